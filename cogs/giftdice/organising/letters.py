"""DMs. Each is made from its reader's view as it is when sent, in plain names and no buttons."""

from collections.abc import Sequence
from typing import TypeAlias, assert_never

from bot.screen import Screen
from cogs.giftdice import naming
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import PartySight, card
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Kind, events
from engine.giftdice.views import Mine
from engine.table import Letter, Stage

_Body: TypeAlias = tuple[str, Sequence[str]]
"""What the letter says, and the longer passages that follow it."""


async def write(sight: PartySight, letter: Letter) -> Screen | None:
    """None if what the letter was to say no longer holds."""
    if not isinstance(letter, events.PartyLetter) or wording.is_called_off(sight):
        return None
    if (body := await _body(sight, letter)) is None:
        return None
    text, passages = body
    heading = sight.say("letter-heading", title=naming.title(sight))
    key = "letter-footer-host" if isinstance(letter, events.DrawStuck) else "letter-footer"
    footer = sight.say(key, link=sight.channel_link)
    return Screen(paragraphs(lines(heading, text), footer), [card(one) for one in passages if one])


async def _body(sight: PartySight, letter: events.PartyLetter) -> _Body | None:
    if isinstance(letter, events.DrawStuck):
        why = sight.game.hosting and sight.game.hosting.obstacle
        return (sight.say("letter-stuck"), [wording.obstacle(sight, why)]) if why else None
    if (mine := sight.game.mine) is None:
        return None
    match letter:
        case events.Assigned():
            return await _assignments(sight, mine, sight.say("letter-assigned"))
        case events.Reassigned(kinds=kinds):
            which = kinds[0].value if len(kinds) == 1 else "both"
            return await _assignments(sight, mine, sight.say(f"letter-reassigned-{which}"))
        case events.Reminder():
            return _reminder(sight, mine, letter)
        case events.WishlistChanged(kind=kind):
            lists = [await wording.wishlist(sight, a) for a in mine.assignments if a.kind is kind]
            return (sight.say("letter-wishlist"), lists) if lists else None
        case events.NoteChanged(kind=kind):
            notes = [await wording.delivery_note(sight, p) for p in mine.outgoing if p.kind is kind]
            return (sight.say("letter-note"), notes) if notes else None
        case events.Asked(number=number):
            return await _question(sight, mine, number)
        case events.Answered(number=number):
            return await _answer(sight, mine, number)
        case events.Ship():
            return await _where_to_ship(sight, mine)
        case _:
            assert_never(letter)


async def _assignments(sight: PartySight, mine: Mine, opening: str) -> _Body | None:
    if not mine.assignments or sight.view.stage is Stage.OVER:
        return None
    names = [wording.assignment(sight, its) for its in mine.assignments]
    passages = [await wording.wishlist(sight, its) for its in mine.assignments]
    passages += [await wording.delivery_note(sight, parcel) for parcel in mine.outgoing]
    return paragraphs(opening, *names, wording.details(sight)), passages


def _reminder(sight: PartySight, mine: Mine, letter: events.Reminder) -> _Body | None:
    to_do = lines(
        sight.say("letter-remind-read") if letter.read else "",
        sight.say("letter-remind-wrap") if letter.wrap and not mine.wrapped else "",
    )
    if not to_do or sight.view.started:
        return None
    return paragraphs(to_do, wording.details(sight)), ()


async def _question(sight: PartySight, mine: Mine, number: int) -> _Body | None:
    for one in mine.inbox:
        if one.number == number and not (one.answer or mine.muted):
            heading = sight.say(f"question-from-{one.kind}")
            return sight.say("letter-asked"), [await wording.exchange(sight, one, heading)]
    return None


async def _answer(sight: PartySight, mine: Mine, number: int) -> _Body | None:
    for its in mine.assignments:
        for one in its.asked:
            if one.number == number:
                heading = sight.say("question-to", name=sight.name(its.receiver))
                return sight.say("letter-answered"), [await wording.exchange(sight, one, heading)]
    return None


async def _where_to_ship(sight: PartySight, mine: Mine) -> _Body:
    say = sight.say
    told, notes = [say("ship-nothing")], []
    for parcel in mine.outgoing:
        name = sight.name(parcel.to)
        if parcel.kind is Kind.GAG:
            told[0] = say("ship-to", name=name)
        elif parcel.sent or parcel.received:
            continue
        else:
            told.append(say("ship-ordinary", name=name))
        notes.append(await wording.delivery_note(sight, parcel))
    if any(not parcel.received for parcel in mine.incoming):
        told.append(say("ship-incoming"))
    return paragraphs(*told), list(dict.fromkeys(notes))
