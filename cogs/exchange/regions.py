"""Shipping regions: the host names them, and each guest picks one."""

import re
from zlib import crc32

from bot.render.draft import Row
from bot.render.markup import as_text, one_line
from bot.tables import Refused, Session
from cogs.exchange import limits
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs
from cogs.table.components import option, selects
from cogs.table.control_ids import Control
from cogs.table.layout import lines
from engine.exchange.actions import PickRegion, SetRegions
from engine.exchange.regions import MOST_REGIONS
from engine.exchange.text_keys import REGIONS
from engine.table import NOBODY, Reason, Refusal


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


def name(context: ExchangeContext, region: int) -> str:
    return as_text(names(context)[region - 1])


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
    small = ", ".join(name(context, one) for one in hosting.small_regions)
    return lines(
        *(
            say("region-absorbed", region=name(context, own), other=name(context, other))
            for own, other in hosting.absorbed_regions
        ),
        say("region-small", regions=small) if small and not hosting.small_group else "",
    )


def unpicked(context: ExchangeContext) -> str:
    """For a host who is about to lock the regions."""
    if not (count := len(hosts_affairs(context).without_region)):
        return ""
    return context.say("region-unpicked", number=count, region=name(context, 1))


def _fingerprint(region: str) -> int:
    return crc32(region.casefold().encode())
