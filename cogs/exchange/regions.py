"""Shipping regions: the host names them, and each guest picks one."""

import re
from zlib import crc32

from bot.render.draft import Row
from bot.render.markup import as_text, one_line
from bot.tables import Refused, Session
from cogs.exchange import limits
from cogs.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    hosts_affairs,
    region_name,
    some_names,
)
from cogs.table.components import option, selects
from cogs.table.control_ids import Control
from cogs.table.layout import lines
from engine.exchange.actions import PickRegion, SetRegions
from engine.exchange.regions import MOST_REGIONS
from engine.exchange.text_keys import REGIONS
from engine.table import NOBODY, Reason, Refusal

_REQUESTS_SHOWN = 4


def parse(typed: str) -> list[str]:
    found: dict[str, str] = {}
    storable = typed.encode(errors="replace").decode()  # or two names might become one when saved
    for piece in re.split("[,;\n\uff0c\u3001]", storable):
        if name := one_line(piece):
            found.setdefault(name.casefold(), name)
    return list(found.values())


def is_usable(typed: str) -> bool:
    """No regions at all is fine too."""
    named = parse(typed)
    fits = all(len(name) <= limits.REGION for name in named)
    return fits and len(named) != 1 and len(named) <= MOST_REGIONS


def complaint(context: ExchangeContext, typed: str) -> str:
    if is_usable(typed):
        return ""
    return context.say(
        "regions-unusable", text=as_text(typed), most=MOST_REGIONS, number=limits.REGION
    )


async def save(session: Session, typed: str) -> None:
    """For a host. A guest's pick follows its region's name, wherever that now stands."""
    named = parse(typed)
    old = parse(session.record.texts.get(REGIONS, ""))
    numbers = {name.casefold(): number for number, name in enumerate(old, 1)}
    await session.act_as_bot(SetRegions(tuple(numbers.get(name.casefold(), 0) for name in named)))
    session.write(NOBODY, REGIONS, ", ".join(named))


def names(context: ExchangeContext) -> list[str]:
    return parse(context.texts.get(REGIONS, ""))


def on_the_invitation(context: ExchangeContext) -> str:
    sizes = zip(names(context), context.game.exchange.region_sizes, strict=True)
    listed = " · ".join(as_text(one) + (f" ({size})" if size else "") for one, size in sizes)
    return context.say("detail-regions", text=listed) if listed else ""


def select(context: ExchangeContext, control: Control) -> list[Row]:
    options = [option(one, _fingerprint(one)) for one in names(context)]
    for number, each in enumerate(options, 1):
        each.default = number == context.game.exchange.standing.region
    return selects(context, control, prompt=context.say("pick-region"), options=options)


async def pick(click: ExchangeClick) -> None:
    """By its name, since the host may have changed the list since it was shown."""
    async with click.open() as session:
        known = list(map(_fingerprint, parse(session.record.texts.get(REGIONS, ""))))
        if click.picked not in known:
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        await click.do(session, PickRegion(known.index(click.picked) + 1))


def warnings(context: ExchangeContext) -> str:
    """For a host."""
    say, hosting = context.say, hosts_affairs(context)
    small = ", ".join(region_name(context, one) for one in hosting.small_regions)
    placed = some_names(context, hosting.placed, 10, 400)
    return lines(
        *(
            say(
                "region-absorbed",
                region=region_name(context, own),
                other=region_name(context, other),
            )
            for own, other in hosting.absorbed_regions
        ),
        say("region-small", regions=small) if small and not hosting.small_group else "",
        say("region-placed", names=placed) if placed else "",
    )


def requests(context: ExchangeContext) -> str:
    """For a host: who asks for another region."""
    return lines(
        *(
            context.say("region-request", name=context.name(one), region=region_name(context, to))
            for one, to in hosts_affairs(context).moving[:_REQUESTS_SHOWN]
        )
    )


def unpicked(context: ExchangeContext) -> str:
    """For a host who is about to lock the regions."""
    hosting = hosts_affairs(context)
    if not hosting.without_region:
        return ""
    largest = region_name(context, hosting.largest_region)
    return context.say("region-unpicked", number=len(hosting.without_region), region=largest)


def own(context: ExchangeContext) -> str:
    """For a guest: their region, and what has become of it."""
    say, standing = context.say, context.game.exchange.standing
    numbers = {
        "own-region": standing.region,
        "own-region-joins": standing.drawn_with,
        "own-region-asked": standing.moving_to,
    }
    return lines(
        *(say(key, region=region_name(context, one)) for key, one in numbers.items() if one)
    )


def _fingerprint(region: str) -> int:
    return crc32(region.casefold().encode())
