"""A Secret Santa on the big screen, where it is an invitation to put up in the office."""

from collections.abc import Mapping

from bot.render.context import Context
from cogs.exchange import screen
from cogs.screen import art
from cogs.screen.scenery import GameScenery
from cogs.screen.scenes import Rule, Scene
from cogs.screen.svg import Drawing
from cogs.screen.text import spans
from engine.secretsanta import SantaView


class SantaScenery(GameScenery[SantaView]):
    async def scene(self, context: Context[SantaView]) -> Scene:
        rules = [Rule("parcel-0", spans(_rule(context)))]
        return screen.lobby(context, self.how_to_join(context), rules)

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return screen.BANNERS | art.parcels(1)


def _rule(context: Context[SantaView]) -> str:
    say, exchange = context.say, context.game.exchange
    if exchange.revealed:
        return say("screen-santas-revealed")
    if exchange.drawn:
        return say("screen-santas-until-reveal" if exchange.reveals else "screen-santas-secret")
    return say("secretsanta-invitation-reveal" if exchange.reveals else "secretsanta-invitation")
