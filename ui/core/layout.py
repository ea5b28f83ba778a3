"""Pieces of text that every table shows, each kept within the room it is given."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from engine.table import Line, Player, Room, Waiting, is_computer
from ui.core.context import Context
from ui.core.messages import Message, Row
from ui.core.text import (
    Style,
    Text,
    Timestamp,
    concat,
    fit,
    inline,
    join,
    lines,
    paragraphs,
    plain,
    size,
    styled,
)

V = TypeVar("V")

# The smallest that a front end allows, by `size`.
TEXT_LIMIT = 2000
CARD_LIMIT = 4096
SECTION_LIMIT = 1024
ALL_CARDS_LIMIT = 6000
_LINE_LIMIT = 600

Narrator: TypeAlias = Callable[[Context[V], Line, int], Text]
"""Words a line. The number is its place in the game, which picks among its phrasings."""


def status(context: Context[object]) -> Text:
    """Why the table is not simply open or in play, if it is not."""
    view = context.view
    if view.pause:
        return context.say("status-blocked" if view.pause.blocked else "status-paused")
    if view.ending and context.say.has(key := f"status-{view.ending.value}"):
        return context.say(key)
    return ""


def standstill(context: Context[object]) -> Text:
    """`status` for a table in play, which in a pause also says who is up."""
    if not (context.view.pause and context.view.waiting):
        return status(context)
    up = roster(context, [one.player for one in context.view.waiting], _LINE_LIMIT)
    return lines(status(context), context.say("paused-up", names=up))


def roll_count(context: Context[object]) -> Text:
    view = context.view
    if view.present is None:
        return ""
    return context.say("roll-count", number=view.present, total=len(view.players))


def room_label(context: Context[object], room: Room) -> str:
    """A name is easier to call out than a number."""
    names = context.say.plain("room-names").splitlines()
    emoji, name = names[(room - 1) % len(names)].split(" ", 1)
    return context.say.plain("room-label", emoji=emoji, number=room, name=name)


def recent(
    narrate: Narrator[V], context: Context[V], leaving_out: tuple[type[Line], ...] = ()
) -> Text:
    """The newest move, under a quote of the few before it."""
    told = [
        _fitted(narrate(context, line, place))
        for place, line in context.view.recent
        if not isinstance(line, leaving_out)
    ]
    earlier = [] if context.view.pace.narrate else told[:-1]
    return paragraphs(styled(Style.QUOTE, lines(*earlier)), *told[-1:])


def call_to_move(context: Context[object], waiting: Waiting, call: Text) -> Text:
    """The `call` with its countdown. Nobody is called for whom the bot is about to move."""
    if waiting.until is None:
        key = "computer-up" if is_computer(waiting.player) else "autopilot-playing"
        return context.say(key, name=context.name(waiting.player))
    if context.view.pause:
        return call
    return lines(call, context.say("autopilot-at", time=Timestamp(waiting.until, "relative")))


def guest_list(context: Context[object], players: Sequence[Player], room: int) -> Text:
    """A `roster` that shows who has come without Discord, since a host could have made them up."""
    say, people = context.say, [one for one in players if not is_computer(one)]
    wards = [one for one in people if context.carer(one)]
    by_link = [one for one in people if context.is_by_link(one) and one not in wards]
    by_link = [] if context.is_standalone else by_link  # a mark on everyone would say nothing
    notes = [say("listed-by-link") if by_link else "", say("listed-in-care") if wards else ""]
    legend = join(" · ", notes)
    room -= size(legend) + bool(legend)

    def listed(name: Callable[[Player], str]) -> str:
        marks = dict.fromkeys(by_link, "\N{NO-BREAK SPACE}🔗")
        marks |= {one: f" (🤝\N{NO-BREAK SPACE}{name(context.carer(one))})" for one in wards}
        return ", ".join(name(one) + marks.get(one, "") for one in players)

    return lines(_shortened(context, listed, room), legend)


def roster(context: Context[object], players: Sequence[Player], room: int) -> str:
    """Everyone. Names are shortened only if they would not fit."""
    return _shortened(context, lambda name: ", ".join(map(name, players)), room)


def _shortened(
    context: Context[object], listed: Callable[[Callable[[Player], str]], str], room: int
) -> str:
    names = listed(context.name)
    for limit in (32, 24, 16, 12, 8, 4):
        if size(names) <= room:
            return names
        names = listed(partial(short_name, context, limit=limit))
    return plain(fit(names, room))


def short_name(context: Context[object], player: Player, limit: int) -> str:
    """Cut in the middle, since it is the end that tells namesakes apart."""
    name = context.name(player)
    if len(name) <= limit:
        return name
    return inline(f"{name[: limit // 2]}…{name[limit // 2 - limit + 1 :]}")


def pages(entries: Iterable[Text], room: int, separator: str = "\n") -> list[Text]:
    """The entries in as few texts as hold them, with no entry split. An empty one is a gap."""
    filled: list[list[Text]] = []
    used = 0
    for entry in entries:
        used += len(separator) + size(entry)
        if filled and used <= room:
            filled[-1] += [separator, entry]
        else:
            filled.append([fit(entry, room)])
            used = size(entry)
    return [concat(*page) for page in filled]


def pinging(
    context: Context[object], players: Iterable[Player], text: Text, rows: Sequence[Row] = ()
) -> Message:
    """A message that notifies these players."""
    users = dict.fromkeys(user for one in players if (user := context.reached_at(one)))
    return Message(text, rows=rows, pings=list(users))


def only_for(
    context: Context[object], players: Iterable[Player], text: Text, rows: Sequence[Row] = ()
) -> Message:
    """As `pinging`, of words that a front end leaves out if it reaches none of these players."""
    return replace(pinging(context, players, text, rows), is_personal=True)


@lru_cache(maxsize=4096)  # a line stays on the table for several moves
def _fitted(line: Text) -> Text:
    return fit(line, _LINE_LIMIT)
