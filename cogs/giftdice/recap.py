"""The ending: what has changed hands since the opening, and the evening's awards."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import discord

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from bot.render.markup import as_text, clip
from cogs.art.names import drawn_name
from cogs.giftdice import labels
from cogs.giftdice.gift_cards import GOLD
from cogs.giftdice.pictures import Award, RecapScene, draw_recap
from cogs.table import layout
from engine.giftdice import Gift, PartyView
from engine.giftdice.events import Finished
from engine.giftdice.state import LastMove
from engine.giftdice.view import Over
from engine.table import Player

_GIFT_LENGTH = 80


async def finish(context: Context[PartyView], event: Finished) -> list[Draft]:
    brought = await labels.contents(context, [one.bringer for one in event.reveals])
    inside = {one.gift: clip(brought[one.bringer], _GIFT_LENGTH) for one in event.reveals}
    moves = [_last_move(context, move, inside) for move in event.last_moves]
    title = context.say("last-moves-title")
    changes = [
        Draft(embeds=[discord.Embed(title=title, description=page, colour=GOLD)])
        for page in layout.pages(moves, layout.DESCRIPTION_LIMIT)
    ]
    awards = tuple(awards_of(context, event, inside))
    drawn = tuple(awards_of(context, event, inside, drawn_name))
    return [*changes, _recap(context, awards, drawn)] if awards else changes


def _last_move(context: Context[PartyView], move: LastMove, inside: Mapping[Gift, str]) -> str:
    say = context.say
    gift = as_text(inside[move.gift]) if move.gift in inside else labels.parcel(say, move.gift)
    key = f"last-move-{move.cause}" if move.winner else "last-move-gone"
    return say(key, gift=gift, name=context.name(move.loser), other=context.name(move.winner))


def awards_of(
    context: Context[PartyView],
    event: Finished | Over,
    inside: Mapping[Gift, str],
    name: Callable[[Context[PartyView], Player], str] = Context.label,
) -> Iterator[Award]:
    say, recap = context.say, event.recap
    if stolen := recap.most_stolen:
        detail = say.part("award-stolen", "detail", number=stolen.count)
        yield Award(say("award-stolen"), stolen.gift, inside[stolen.gift], detail)
    won = {one.holder: one.gift for one in event.reveals}
    for key, feat in (("award-took", recap.took_most), ("award-gave", recap.gave_most)):
        if feat:
            detail = say.part(key, "detail", number=feat.count)
            yield Award(say(key), won[feat.player], name(context, feat.player), detail)
    holders = {one.gift: one.holder for one in event.reveals}
    for key, gifts in (("award-found", recap.found_their_person), ("award-home", recap.came_home)):
        if gifts:
            detail = say.part(key, "detail", name=name(context, holders[gifts[0]]))
            yield Award(say(key), gifts[0], inside[gifts[0]], detail)
            return


def _recap(
    context: Context[PartyView], awards: tuple[Award, ...], drawn: tuple[Award, ...]
) -> Draft:
    title = context.say("recap-title")
    told = "\n".join(
        f"🏆 **{award.title}:** {as_text(award.gift)} ({as_text(award.detail)})" for award in awards
    )
    alt = " ".join(f"{award.title}: {award.gift} ({award.detail})." for award in awards)
    picture = Picture("recap.png", alt, partial(draw_recap, RecapScene(title, drawn)))
    embed = discord.Embed(title=title, description=told, colour=GOLD)
    return Draft(embeds=[embed], pictures=[picture])
