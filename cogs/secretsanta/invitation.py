"""The invitation, which is a Secret Santa's only message."""

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from cogs.exchange import controls
from cogs.exchange import invitation as shared
from cogs.table.components import button, host_button, join_button
from cogs.table.controls import Join, Leave
from engine.secretsanta import SantaView


def invitation(context: Context[SantaView]) -> Draft:
    return shared.invitation(
        context,
        next_step=context.say(
            "secretsanta-invitation-reveal"
            if context.game.exchange.reveals
            else "secretsanta-invitation"
        ),
        rows=_rows(context),
    )


def _rows(context: Context[SantaView]) -> list[Row]:
    rest = [button(context, Leave()), host_button(context)]
    if context.game.exchange.past_joining:
        return [shared.post_row(context), [button(context, controls.Souvenir()), *rest]]
    if context.game.exchange.drawn:
        # `Join` takes the place of `Draw names`, where a second tap does no harm.
        return [shared.post_row(context), [button(context, Join()), *rest]]
    draw = button(context, controls.Draw(), style=ButtonStyle.primary)
    return [[join_button(context), shared.secret_button(context)], [draw, *rest]]
