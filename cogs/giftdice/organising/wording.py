"""Passages that both the private panels and the letters use."""

from collections.abc import Sequence
from typing import TypeAlias

import discord

from bot.markup import as_quote, as_text, clip
from bot.session import Refused
from bot.sight import Sight
from cogs.giftdice.naming import COLOUR
from cogs.giftdice.organising import limits
from cogs.table.click import Click
from cogs.table.layout import lines, paragraphs, roster, short_name, timestamp
from engine.giftdice import Kind, NoDraw, Obstacle, PartyView, Why
from engine.giftdice.texts import Key
from engine.giftdice.views import Assignment, Exchange, Mine, Outgoing
from engine.table import Player, Reason, Refusal, Stage

PartySight: TypeAlias = Sight[PartyView]
PartyClick: TypeAlias = Click[PartyView]

KINDS = (Kind.GAG, Kind.ORDINARY)
"""A control names a gift by its place here."""

_NAMED_IN_AN_OBSTACLE = 15
_PAIRS_TO_RELAX = 4


def card(text: str) -> discord.Embed:
    return discord.Embed(description=text, colour=COLOUR)


def kind_at(click: PartyClick, index: int) -> Kind:
    return KINDS[click.number_in(index, range(len(KINDS)))]


def is_called_off(sight: PartySight) -> bool:
    return sight.view.stage is Stage.OVER and not sight.view.started


def own_affairs(sight: PartySight) -> Mine:
    if is_called_off(sight):
        raise Refused(Refusal(Reason.OVER))
    if sight.game.mine is None:
        raise Refused(Refusal(Reason.NOT_PLAYING))
    return sight.game.mine


async def read(sight: PartySight, key: Key | None) -> str:
    return await sight.read_one(key.field, key.owner) if key else ""


async def quoted(sight: PartySight, key: Key | None, most: int) -> str:
    """Escaping can double a text. Only one of hundreds of tiny lines grows more, and is cut."""
    return clip(as_quote(await read(sight, key)), 2 * most + 20)


def details(sight: PartySight) -> str:
    """The kind of gift, the budget and the date, as far as the host has set them."""
    typed = [
        sight.say(f"detail-{field}", text=as_text(text))
        for field in ("kind", "budget")
        if (text := sight.texts.get(field))
    ]
    if (date := sight.game.date) is not None:
        style = "F" if ":" in sight.texts.get("date", ":") else "D"
        typed.append(
            sight.say("detail-date", date=timestamp(date, style), soon=timestamp(date, "R"))
        )
    return lines(*typed)


def assignment(sight: PartySight, its: Assignment) -> str:
    return sight.say(f"assignment-{its.kind}", name=sight.name(its.receiver))


async def wishlist(sight: PartySight, its: Assignment) -> str:
    name, wishes = sight.name(its.receiver), await quoted(sight, its.wishlist, limits.WISHLIST)
    return lines(sight.say("wishlist-of" if wishes else "wishlist-none", name=name), wishes)


async def delivery_note(sight: PartySight, parcel: Outgoing) -> str:
    name = sight.name(parcel.to)
    if parcel.received:
        return sight.say("parcel-arrived", name=name)
    note = await quoted(sight, parcel.note, limits.NOTE)
    return lines(sight.say("note-of" if note else "note-none", name=name), note)


async def exchange(sight: PartySight, one: Exchange, heading: str) -> str:
    question = await quoted(sight, one.question, limits.QUESTION) or sight.say("question-erased")
    answer = await quoted(sight, one.answer, limits.QUESTION)
    reply = lines(sight.say("answer-is" if answer else "answer-none"), answer)
    return paragraphs(lines(heading, question), reply)


def obstacle(sight: PartySight, why: Obstacle) -> str:
    say = sight.say
    if why.too_few:
        return say("obstacle-too-few", mode=sight.game.mode.value)
    cause = say(
        "obstacle-crowded" if why.receivers else "obstacle-nobody",
        givers=some_names(sight, why.givers, _NAMED_IN_AN_OBSTACLE, 420),
        receivers=some_names(sight, why.receivers, _NAMED_IN_AN_OBSTACLE, 420),
    )
    pairs = [
        say("obstacle-pair", giver=short_name(sight, a, 32), receiver=short_name(sight, b, 32))
        for a, b in why.relax[:_PAIRS_TO_RELAX]
    ]
    return lines(cause, say("obstacle-relax"), *pairs, more(sight, len(why.relax) - len(pairs)))


def some_names(sight: PartySight, players: Sequence[Player], most: int, room: int) -> str:
    names = roster(sight, players[:most], room)
    if len(players) <= most:
        return names
    return sight.say("names-and-more", names=names, number=len(players) - most)


def more(sight: PartySight, left_out: int) -> str:
    return sight.say("list-goes-on", number=left_out) if left_out > 0 else ""


def explain(sight: PartySight, refusal: Refusal) -> str | None:
    """A refusal that needs more than its one sentence."""
    hosting = sight.game.hosting
    why = refusal.obstacle if isinstance(refusal, NoDraw) else None
    if refusal.reason is Why.DRAW_STUCK and hosting:
        why = hosting.obstacle
    return lines(sight.say(f"refused-{refusal.reason}"), obstacle(sight, why)) if why else None
