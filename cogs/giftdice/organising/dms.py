"""DMs. Each is made from its reader's view as it is when sent, in plain names and no buttons."""

from collections.abc import Sequence
from typing import TypeAlias, assert_never

from bot.render.draft import Draft
from cogs.giftdice import names
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import PartyContext, card
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Kind, events
from engine.giftdice.view import Mine
from engine.table import DirectMessage, Stage

_Body: TypeAlias = tuple[str, Sequence[str]]
"""What the DM says, and the longer passages that follow it."""


async def write(context: PartyContext, dm: DirectMessage) -> Draft | None:
    """None if what the DM was to say no longer holds."""
    if not isinstance(dm, events.PartyDm) or wording.is_called_off(context):
        return None
    if (body := await _body(context, dm)) is None:
        return None
    text, passages = body
    heading = context.say("dm-heading", title=names.title(context))
    key = "dm-footer-host" if isinstance(dm, events.DrawStuck) else "dm-footer"
    footer = context.say(key, link=context.channel_link)
    return Draft(paragraphs(lines(heading, text), footer), [card(one) for one in passages if one])


async def _body(context: PartyContext, dm: events.PartyDm) -> _Body | None:
    if isinstance(dm, events.DrawStuck):
        why = context.game.hosting and context.game.hosting.obstacle
        return (context.say("dm-stuck"), [wording.obstacle(context, why)]) if why else None
    if (mine := context.game.mine) is None:
        return None
    match dm:
        case events.Assigned():
            return await _assignments(context, mine, context.say("dm-assigned"))
        case events.Reassigned(kinds=kinds):
            which = kinds[0].value if len(kinds) == 1 else "both"
            return await _assignments(context, mine, context.say(f"dm-reassigned-{which}"))
        case events.Reminder():
            return _reminder(context, mine, dm)
        case events.WishlistChanged(kind=kind):
            lists = [await wording.wishlist(context, a) for a in mine.assignments if a.kind is kind]
            return (context.say("dm-wishlist"), lists) if lists else None
        case events.NoteChanged(kind=kind):
            notes = [
                await wording.delivery_note(context, p) for p in mine.outgoing if p.kind is kind
            ]
            return (context.say("dm-note"), notes) if notes else None
        case events.Asked(number=number):
            return await _question(context, mine, number)
        case events.Answered(number=number):
            return await _answer(context, mine, number)
        case events.Ship():
            return await _where_to_ship(context, mine)
        case _:
            assert_never(dm)


async def _assignments(context: PartyContext, mine: Mine, opening: str) -> _Body | None:
    if not mine.assignments or context.view.stage is Stage.OVER:
        return None
    names = [wording.assignment(context, its) for its in mine.assignments]
    passages = [await wording.wishlist(context, its) for its in mine.assignments]
    passages += [await wording.delivery_note(context, parcel) for parcel in mine.outgoing]
    return paragraphs(opening, *names, wording.details(context)), passages


def _reminder(context: PartyContext, mine: Mine, dm: events.Reminder) -> _Body | None:
    to_do = lines(
        context.say("dm-remind-read") if dm.read else "",
        context.say("dm-remind-wrap") if dm.wrap and not mine.wrapped else "",
    )
    if not to_do or context.view.started:
        return None
    return paragraphs(to_do, wording.details(context)), ()


async def _question(context: PartyContext, mine: Mine, number: int) -> _Body | None:
    for one in mine.inbox:
        if one.number == number and not (one.answer or mine.muted):
            heading = context.say(f"question-from-{one.kind}")
            return context.say("dm-asked"), [await wording.exchange(context, one, heading)]
    return None


async def _answer(context: PartyContext, mine: Mine, number: int) -> _Body | None:
    for its in mine.assignments:
        for one in its.asked:
            if one.number == number:
                heading = context.say("question-to", name=context.name(its.receiver))
                return context.say("dm-answered"), [await wording.exchange(context, one, heading)]
    return None


async def _where_to_ship(context: PartyContext, mine: Mine) -> _Body:
    say = context.say
    told, notes = [say("ship-nothing")], []
    for parcel in mine.outgoing:
        name = context.name(parcel.to)
        if parcel.kind is Kind.GAG:
            told[0] = say("ship-to", name=name)
        elif parcel.sent or parcel.received:
            continue
        else:
            told.append(say("ship-ordinary", name=name))
        notes.append(await wording.delivery_note(context, parcel))
    if any(not parcel.received for parcel in mine.incoming):
        told.append(say("ship-incoming"))
    return paragraphs(*told), list(dict.fromkeys(notes))
