"""`/giftdice me`."""

from bot.store import lookups
from cogs.giftdice import names
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.secret import show_secret
from cogs.giftdice.organising.wording import PartyClick, PartyContext, own_affairs
from cogs.table.controls import button
from cogs.table.responder import Problem
from engine.giftdice.view import Incoming, Outgoing
from engine.table import Stage

_OTHER_PARTIES = 4


async def show_my_party(click: PartyClick) -> None:
    """The caller's newest party, this channel's first, with a way to the others."""
    parties = []
    for table_id in await lookups.knowing(click.service.database, click.user):
        record = await click.service.tables.get(table_id)
        if (record.guild, record.kind) == (click.guild, click.presenter.kind):
            click.table_id = table_id
            context = await click.context()
            if context.game.mine and not wording.is_called_off(context):
                parties.append(context)
    if not parties:
        raise Problem("secret-no-party")
    shown, *rest = sorted(parties, key=lambda context: context.channel != click.channel)
    others = [
        button(context, "secret", label=f"{number}. {names.plain_title(context)}", emoji="📦")
        for number, context in enumerate(filter(_is_under_way, rest), 1)
    ]
    click.table_id = shown.id
    note = shown.say("secret-others") if others else ""
    await show_secret(click, note, others[:_OTHER_PARTIES])


def _is_under_way(context: PartyContext) -> bool:
    mine = own_affairs(context)
    parcels: list[Outgoing | Incoming] = [*mine.outgoing, *mine.incoming]
    return context.view.stage is not Stage.OVER or not all(one.received for one in parcels)
