"""Pieces of text that every table shows, each kept within the room it is given."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.render.markup import as_text, clip
from bot.tables import Game
from engine.table import Line, Player, Room, Waiting, is_computer

V = TypeVar("V")

DESCRIPTION_LIMIT = 4096
FIELD_LIMIT = 1024
EMBEDS_LIMIT = 6000

_PINGS_A_MESSAGE = 50
_PINGS_IN_FULL_SIZE = 4
_LINE_LIMIT = 600


def status(context: Context[object]) -> str:
    """Why the table is not simply open or in play, if it is not."""
    view = context.view
    if view.pause:
        return context.say("status-blocked" if view.pause.blocked else "status-paused")
    if view.ending and context.say.has(key := f"status-{view.ending.value}"):
        return context.say(key)
    return ""


def standstill(context: Context[object]) -> str:
    """`status` for a table in play, which in a pause also says who is up."""
    up = roster(context, [one.player for one in context.view.waiting], _LINE_LIMIT)
    paused_on = context.say("paused-up", names=up) if context.view.pause and up else ""
    return lines(status(context), paused_on)


def room_label(context: Context[object], room: Room) -> str:
    """A name is easier to call out than a number."""
    names = context.say("room-names").splitlines()
    emoji, name = names[(room - 1) % len(names)].split(" ", 1)
    return context.say("room-label", emoji=emoji, number=room, name=name)


def recent(game: Game[V], context: Context[V], leaving_out: tuple[type[Line], ...] = ()) -> str:
    """The newest move, under a quote of the few before it."""
    told = [
        clip(game.line(context, line, place), _LINE_LIMIT)
        for place, line in context.view.recent
        if not isinstance(line, leaving_out)
    ]
    earlier = [] if context.view.pace.narrate else told[:-1]
    return paragraphs(lines(*(f"> {line}" for line in earlier)), *told[-1:])


def call_to_move(context: Context[object], waiting: Waiting, call: str) -> str:
    """The `call` with its countdown. Nobody is called for whom the bot is about to move."""
    if waiting.until is None:
        key = "computer-up" if is_computer(waiting.player) else "autopilot-playing"
        return context.say(key, name=context.name(waiting.player))
    if context.view.pause:
        return call
    return lines(call, context.say("autopilot-at", time=timestamp(waiting.until, "R")))


def timestamp(instant: float, style: str) -> str:
    """Shown in each reader's own time zone and language."""
    return f"<t:{round(instant)}:{style}>"


def roster(context: Context[object], players: Sequence[Player], room: int) -> str:
    """Everyone. Names are shortened only if they would not fit."""
    listed = ", ".join(map(context.name, players))
    for most in (32, 24, 16, 12, 8, 4):
        if len(listed) <= room:
            break
        listed = ", ".join(short_name(context, player, most) for player in players)
    return clip(listed, room)


def short_name(context: Context[object], player: Player, most: int) -> str:
    """Cut in the middle, since it is the end that tells namesakes apart."""
    label = context.label(player)
    if len(label) <= most:
        return context.name(player)
    return as_text(f"{label[: most // 2]}…{label[most // 2 - most + 1 :]}")


def paragraphs(*pieces: str) -> str:
    return "\n\n".join(piece for piece in pieces if piece)


def lines(*pieces: str) -> str:
    return "\n".join(piece for piece in pieces if piece)


def pages(entries: Iterable[str], room: int, separator: str = "\n") -> list[str]:
    """The entries in as few texts as hold them, with no entry split."""
    filled: list[str] = []
    for entry in entries:
        if filled and len(filled[-1]) + len(separator) + len(entry) <= room:
            filled[-1] += separator + entry
        else:
            filled.append(clip(entry, room))
    return filled


def pinging(
    context: Context[object], players: Iterable[Player], text: str, rows: Sequence[Row] = ()
) -> list[Draft]:
    """Messages that notify these players. The last one ends with the text and the rows."""
    users = [user for player in players if (user := context.user(player))]
    groups = [users[at : at + _PINGS_A_MESSAGE] for at in range(0, len(users), _PINGS_A_MESSAGE)]
    groups = groups or [[]]
    drafts = []
    for group in groups:
        mentions = " ".join(f"<@{user}>" for user in group)
        if len(users) > _PINGS_IN_FULL_SIZE:
            mentions = f"-# {mentions}"
        drafts.append(Draft(mentions, pings=group))
    return [*drafts[:-1], Draft(lines(drafts[-1].content, text), rows=rows, pings=groups[-1])]
