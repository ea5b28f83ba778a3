"""After evening out: who takes what home, and the evening's awards."""

from collections.abc import Iterator, Mapping
from functools import partial

import discord

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from bot.render.markup import as_text, clip
from cogs.giftdice import labels
from cogs.giftdice.opening import GOLD, by_holder
from cogs.giftdice.pictures import Award, RecapScene, draw_recap
from cogs.table import layout
from engine.giftdice import Gift, PartyView
from engine.giftdice.events import Finished

_GIFT_LENGTH = 80


async def finish(context: Context[PartyView], event: Finished) -> list[Draft]:
    brought = await labels.contents(context, [one.bringer for one in event.reveals])
    inside = {one.gift: clip(brought[one.bringer], _GIFT_LENGTH) for one in event.reveals}
    entries = [
        f"**{context.name(one.holder)}**: {as_text(inside[one.gift])}"
        + (" 🎯" if one.holder == one.chosen_for else "")
        for one in by_holder(context, event.reveals)
    ]
    if event.recap.found_their_person:
        entries.append(f"\n{context.say('result-found-legend')}")
    title = context.say("result-title")
    results = [
        Draft(embeds=[discord.Embed(title=title, description=page, colour=GOLD)])
        for page in layout.pages(entries, layout.DESCRIPTION_LIMIT)
    ]
    awards = tuple(_awards(context, event, inside))
    return [*results, _recap(context, awards)] if awards else results


def _awards(
    context: Context[PartyView], event: Finished, inside: Mapping[Gift, str]
) -> Iterator[Award]:
    say, recap = context.say, event.recap
    for key, record in (
        ("award-stolen", recap.most_stolen),
        ("award-journey", recap.longest_journey),
    ):
        if record:
            detail = say.part(key, "detail", number=record.count)
            yield Award(say(key), record.gift, inside[record.gift], detail)
    holders = {one.gift: one.holder for one in event.reveals}
    for key, gifts in (("award-home", recap.came_home), ("award-found", recap.found_their_person)):
        if gifts:
            detail = say.part(key, "detail", name=context.label(holders[gifts[0]]))
            yield Award(say(key), gifts[0], inside[gifts[0]], detail)
            return


def _recap(context: Context[PartyView], awards: tuple[Award, ...]) -> Draft:
    title = context.say("recap-title")
    told = "\n".join(
        f"🏆 **{award.title}:** {as_text(award.gift)} ({as_text(award.detail)})" for award in awards
    )
    alt = " ".join(f"{award.title}: {award.gift} ({award.detail})." for award in awards)
    picture = Picture("recap.png", alt, partial(draw_recap, RecapScene(title, awards)))
    embed = discord.Embed(title=title, description=told, colour=GOLD)
    return Draft(embeds=[embed], pictures=[picture])
