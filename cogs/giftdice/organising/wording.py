"""Passages that both the private panels and the DMs use."""

from collections.abc import Sequence
from typing import TypeAlias

import discord

from bot.render.context import Context
from bot.render.markup import as_quote, as_text, clip
from bot.tables.session import Refused
from cogs.giftdice.names import COLOUR
from cogs.giftdice.organising import limits
from cogs.table.click import Click
from cogs.table.layout import lines, paragraphs, roster, short_name, timestamp
from engine.giftdice import Kind, NoDraw, Obstacle, PartyView, Why
from engine.giftdice.texts import Key
from engine.giftdice.view import Assignment, Exchange, Mine, Outgoing
from engine.table import Player, Reason, Refusal, Stage

PartyContext: TypeAlias = Context[PartyView]
PartyClick: TypeAlias = Click[PartyView]

KINDS = (Kind.GAG, Kind.ORDINARY)
"""A control names a gift by its place here."""

_NAMED_IN_AN_OBSTACLE = 15
_PAIRS_TO_RELAX = 4


def card(text: str) -> discord.Embed:
    return discord.Embed(description=text, colour=COLOUR)


def kind_at(click: PartyClick, index: int) -> Kind:
    return KINDS[click.number_in(index, range(len(KINDS)))]


def is_called_off(context: PartyContext) -> bool:
    return context.view.stage is Stage.OVER and not context.view.started


def own_affairs(context: PartyContext) -> Mine:
    if is_called_off(context):
        raise Refused(Refusal(Reason.OVER))
    if context.game.mine is None:
        raise Refused(Refusal(Reason.NOT_PLAYING))
    return context.game.mine


async def read(context: PartyContext, key: Key | None) -> str:
    return await context.read_one(key.field, key.owner) if key else ""


async def quoted(context: PartyContext, key: Key | None, most: int) -> str:
    """Escaping can double a text. Only one of hundreds of tiny lines grows more, and is cut."""
    return clip(as_quote(await read(context, key)), 2 * most + 20)


def details(context: PartyContext) -> str:
    """The kind of gift, the budget and the date, as far as the host has set them."""
    typed = [
        context.say(f"detail-{field}", text=as_text(text))
        for field in ("kind", "budget")
        if (text := context.texts.get(field))
    ]
    if (date := context.game.date) is not None:
        style = "F" if ":" in context.texts.get("date", ":") else "D"
        typed.append(
            context.say("detail-date", date=timestamp(date, style), soon=timestamp(date, "R"))
        )
    return lines(*typed)


def assignment(context: PartyContext, its: Assignment) -> str:
    return context.say(f"assignment-{its.kind}", name=context.name(its.receiver))


async def wishlist(context: PartyContext, its: Assignment) -> str:
    name, wishes = context.name(its.receiver), await quoted(context, its.wishlist, limits.WISHLIST)
    return lines(context.say("wishlist-of" if wishes else "wishlist-none", name=name), wishes)


async def delivery_note(context: PartyContext, parcel: Outgoing) -> str:
    name = context.name(parcel.to)
    if parcel.received:
        return context.say("parcel-arrived", name=name)
    note = await quoted(context, parcel.note, limits.NOTE)
    return lines(context.say("note-of" if note else "note-none", name=name), note)


async def exchange(context: PartyContext, one: Exchange, heading: str) -> str:
    question = await quoted(context, one.question, limits.QUESTION) or context.say(
        "question-erased"
    )
    answer = await quoted(context, one.answer, limits.QUESTION)
    reply = lines(context.say("answer-is" if answer else "answer-none"), answer)
    return paragraphs(lines(heading, question), reply)


def obstacle(context: PartyContext, why: Obstacle) -> str:
    say = context.say
    if why.too_few:
        return say("obstacle-too-few", mode=context.game.mode.value)
    cause = say(
        "obstacle-crowded" if why.receivers else "obstacle-nobody",
        givers=some_names(context, why.givers, _NAMED_IN_AN_OBSTACLE, 420),
        receivers=some_names(context, why.receivers, _NAMED_IN_AN_OBSTACLE, 420),
    )
    pairs = [
        say("obstacle-pair", giver=short_name(context, a, 32), receiver=short_name(context, b, 32))
        for a, b in why.relax[:_PAIRS_TO_RELAX]
    ]
    return lines(cause, say("obstacle-relax"), *pairs, more(context, len(why.relax) - len(pairs)))


def some_names(context: PartyContext, players: Sequence[Player], most: int, room: int) -> str:
    names = roster(context, players[:most], room)
    if len(players) <= most:
        return names
    return context.say("names-and-more", names=names, number=len(players) - most)


def more(context: PartyContext, left_out: int) -> str:
    return context.say("list-goes-on", number=left_out) if left_out > 0 else ""


def explain(context: PartyContext, refusal: Refusal) -> str | None:
    """A refusal that needs more than its one sentence."""
    hosting = context.game.hosting
    why = refusal.obstacle if isinstance(refusal, NoDraw) else None
    if refusal.reason is Why.DRAW_STUCK and hosting:
        why = hosting.obstacle
    return lines(context.say(f"refused-{refusal.reason}"), obstacle(context, why)) if why else None
