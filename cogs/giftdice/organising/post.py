"""`Sent` and `Received`."""

from bot.tables.session import Refused
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.secret import show_secret
from cogs.giftdice.organising.wording import KINDS, PartyClick, own_affairs
from cogs.table.controls import button
from engine.giftdice import Kind, Why
from engine.giftdice.actions import Received, Sent
from engine.table import Refusal


async def sent(click: PartyClick) -> None:
    outgoing = own_affairs(await click.context()).outgoing
    await _mark(click, Sent, {one.kind: one.sent or one.received for one in outgoing})


async def received(click: PartyClick) -> None:
    incoming = own_affairs(await click.context()).incoming
    await _mark(click, Received, {one.kind: one.received for one in incoming})


async def _mark(click: PartyClick, action: type[Sent | Received], done: dict[Kind, bool]) -> None:
    """The table's own buttons name no parcel, so they mean the gift from the game, if any."""
    if not done:
        raise Refused(Refusal(Why.NO_SUCH_PARCEL))
    say = await click.catalogue()
    meant = [wording.kind_at(click, 0)] if click.numbers else [k for k in done if not done[k]]
    if not click.numbers and meant != [Kind.GAG]:
        await show_secret(click, say("parcel-which" if meant else "parcel-noted-already"))
        return
    await click.act(action(meant[0]))
    if action is Sent:
        await show_secret(click, say("parcel-noted-sent"))
        return
    # A slip of the thumb would otherwise hide the address from its sender for good.
    undo = button(await click.context(), "not-received", KINDS.index(meant[0]))
    await show_secret(click, say("parcel-noted-received"), [undo])


async def not_received(click: PartyClick) -> None:
    await click.act(Received(wording.kind_at(click, 0), arrived=False))
    await show_secret(click, (await click.catalogue())("parcel-awaited-again"))
