"""A plain Secret Santa. Its only message is the invitation, on the big screen too."""

from collections.abc import Mapping
from typing import Never

from engine.secretsanta import SantaView
from ui.art import drawings
from ui.art.svg import Drawing
from ui.core.components import button
from ui.core.context import Context
from ui.core.messages import Message, Row
from ui.core.panels import host_button
from ui.core.scenes import Caption, Rule, Scene
from ui.core.text import Text
from ui.exchange import scene
from ui.exchange.ending import souvenir
from ui.exchange.invitation import leaving
from ui.exchange.invitation.message import invitation, secret_button
from ui.exchange.presenter import ExchangePresenter
from ui.lobby import joining
from ui.lobby.joining import join_button, leave_button


class SantaPresenter(ExchangePresenter[SantaView, Never, Never]):
    kind = "secretsanta"
    command = "secretsanta"
    has_turns = False

    async def table(self, context: Context[SantaView]) -> Message:
        return invitation(context, next_step=_how_it_goes(context), rows=_rows(context))

    async def scene(self, context: Context[SantaView]) -> Scene:
        return scene.lobby(context, [Rule("parcel-0", Caption(_rule(context)))])

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return scene.BANNERS | drawings.parcels(1)


def _rows(context: Context[SantaView]) -> list[Row]:
    exchange, own = context.game.exchange, secret_button(context)
    first = [join_button(context), own]
    if exchange.past_joining:
        first = [own, button(context, souvenir.show())]
    elif exchange.drawn:
        first = [own, button(context, joining.take_seat())]
    elif exchange.invites:
        first.append(button(context, leaving.cant_come()))
    return [first, [leave_button(context), host_button(context)]]


def _how_it_goes(context: Context[SantaView]) -> Text:
    reveals = context.game.exchange.reveals
    return context.say("secretsanta-invitation-reveal" if reveals else "secretsanta-invitation")


def _rule(context: Context[SantaView]) -> Text:
    say, exchange = context.say, context.game.exchange
    if exchange.revealed:
        return say("screen-santas-revealed")
    if exchange.drawn:
        return say("screen-santas-until-reveal" if exchange.reveals else "screen-santas-secret")
    return _how_it_goes(context)
