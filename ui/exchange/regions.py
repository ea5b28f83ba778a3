"""Regions: the host names them, and each guest picks one."""

from engine.exchange.regions import MAX_REGIONS
from engine.exchange.text_keys import REGIONS
from service import limits
from service.use_cases.guests import parse_regions, region_fingerprint
from service.use_cases.planning import are_usable_regions
from ui.core.components import selects
from ui.core.controls import Press
from ui.core.messages import Option, Row
from ui.core.text import Text, inline, lines
from ui.exchange.wording import ExchangeContext, host_view, region_name, some_names

_REQUESTS_SHOWN = 4


def complaint(context: ExchangeContext, typed: str) -> Text:
    if are_usable_regions(typed):
        return ""
    return context.say(
        "regions-unusable", text=inline(typed), most=MAX_REGIONS, number=limits.REGION
    )


def names(context: ExchangeContext) -> list[str]:
    return parse_regions(context.texts.get(REGIONS, ""))


def on_the_invitation(context: ExchangeContext) -> Text:
    sizes = zip(names(context), context.game.exchange.region_sizes, strict=True)
    listed = " · ".join(inline(one) + (f" ({size})" if size else "") for one, size in sizes)
    return context.say("detail-regions", text=listed) if listed else ""


def select(
    context: ExchangeContext, press: Press, current: int | None = None, prompt: Text = ""
) -> list[Row]:
    """By default it is for the viewer's own."""
    current = context.game.exchange.own_status.region if current is None else current
    options = [
        Option(name, str(region_fingerprint(name)), chosen=number == current)
        for number, name in enumerate(names(context), 1)
    ]
    return selects(context, press, prompt=prompt or context.say("pick-region"), options=options)


def warnings(context: ExchangeContext) -> Text:
    """For a host."""
    say, hosting = context.say, host_view(context)
    too_small = ", ".join(region_name(context, one) for one in hosting.small_regions)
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
        say("region-small", regions=too_small) if too_small and not hosting.small_group else "",
        say("region-placed", names=placed) if placed else "",
    )


def requests(context: ExchangeContext) -> Text:
    """For a host: who asks for another region."""
    return lines(
        *(
            context.say("region-request", name=context.name(one), region=region_name(context, to))
            for one, to in host_view(context).moving[:_REQUESTS_SHOWN]
        )
    )


def unpicked(context: ExchangeContext) -> Text:
    """For a host who is about to lock the regions."""
    hosting = host_view(context)
    if not hosting.without_region:
        return ""
    largest = region_name(context, hosting.largest_region)
    return context.say("region-unpicked", number=len(hosting.without_region), region=largest)


def own(context: ExchangeContext) -> Text:
    """For a guest: their region, and what has become of it."""
    say, own_status = context.say, context.game.exchange.own_status
    numbers = {
        "own-region": own_status.region,
        "own-region-joins": own_status.drawn_with,
        "own-region-asked": own_status.moving_to,
    }
    return lines(
        *(say(key, region=region_name(context, one)) for key, one in numbers.items() if one)
    )
