"""After evening out: who takes what home, and the evening's awards."""

from collections.abc import Iterator, Mapping
from functools import partial

import discord

from bot.markup import as_text, clip
from bot.screen import Picture, Screen
from bot.sight import Sight
from cogs.giftdice import naming
from cogs.giftdice.pictures import Award, RecapScene, draw_recap
from cogs.giftdice.reveal import GOLD, by_holder
from cogs.table import layout
from engine.giftdice import Gift, PartyView
from engine.giftdice.events import Finished

_GIFT_LENGTH = 80


async def finish(sight: Sight[PartyView], event: Finished) -> list[Screen]:
    brought = await naming.contents(sight, [one.bringer for one in event.reveals])
    inside = {one.gift: clip(brought[one.bringer], _GIFT_LENGTH) for one in event.reveals}
    entries = [
        f"**{sight.name(one.holder)}**: {as_text(inside[one.gift])}"
        + (" 🎯" if one.holder == one.chosen_for else "")
        for one in by_holder(sight, event.reveals)
    ]
    if event.recap.found_their_person:
        entries.append(f"\n{sight.say('result-found-legend')}")
    title = sight.say("result-title")
    results = [
        Screen(embeds=[discord.Embed(title=title, description=page, colour=GOLD)])
        for page in layout.pages(entries, layout.DESCRIPTION_LIMIT)
    ]
    awards = tuple(_awards(sight, event, inside))
    return [*results, _recap(sight, awards)] if awards else results


def _awards(
    sight: Sight[PartyView], event: Finished, inside: Mapping[Gift, str]
) -> Iterator[Award]:
    say, recap = sight.say, event.recap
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
            detail = say.part(key, "detail", name=sight.label(holders[gifts[0]]))
            yield Award(say(key), gifts[0], inside[gifts[0]], detail)
            return


def _recap(sight: Sight[PartyView], awards: tuple[Award, ...]) -> Screen:
    title = sight.say("recap-title")
    told = "\n".join(
        f"🏆 **{award.title}:** {as_text(award.gift)} ({as_text(award.detail)})" for award in awards
    )
    alt = " ".join(f"{award.title}: {award.gift} ({award.detail})." for award in awards)
    picture = Picture("recap.png", alt, partial(draw_recap, RecapScene(title, awards)))
    embed = discord.Embed(title=title, description=told, colour=GOLD)
    return Screen(embeds=[embed], pictures=[picture])
