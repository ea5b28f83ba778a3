"""`Guests` on the host's panel: who has answered, what each lacks, and helping them on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from engine.exchange import Handover, Progress
from engine.exchange.actions import PickVolunteer, Remind
from engine.table import Player, Reason, Refusal, is_computer
from service.errors import Refused
from service.use_cases import draw
from ui.core.click import Page
from ui.core.components import by_name, option, person_selects, selects
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import Message
from ui.core.panels import act_and_show_panel, back_button
from ui.core.text import Text, bold, lines, paragraphs
from ui.exchange import regions, wording
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view, region_name
from ui.links import join_link

_ROOM_FOR_NAMES = 3600

controls = Controls()


def lacks(context: ExchangeContext) -> dict[str, Sequence[Player]]:
    """Who lacks each thing that applies now, by its name in the message `lack`."""
    exchange, hosting = context.game.exchange, host_view(context)
    is_open = exchange.progress is Progress.OPEN
    found: dict[str, Sequence[Player]] = {}
    if context.not_yet_come:
        found["opening"] = context.not_yet_come
    if is_open and exchange.region_sizes:
        found["region"] = hosting.without_region
    if is_open and exchange.kinds:
        found["wishlist"] = hosting.without_wishlist
    if exchange.handover is not Handover.IN_PERSON:
        found["address"] = hosting.without_address
    if is_open and exchange.has_game:
        found["wrapping"] = hosting.unwrapped
    if hosting.unsent is not None and hosting.post:
        found["sending"] = hosting.unsent
    return found


def others(context: ExchangeContext) -> dict[str, Sequence[Player]]:
    """Those who are no guests, by their name in the message `answer`."""
    hosting, guests = host_view(context), context.game.exchange.guests
    groups = {
        "asking": hosting.asking,
        "declined": hosting.declined,
        "left": hosting.dropped_out,
        "none": (*hosting.unanswered, *context.not_yet_come),
    }
    found = {one: name for name, some in reversed(groups.items()) for one in some}
    return {
        name: [one for one in some if found[one] == name and one not in guests]
        for name, some in groups.items()
    }


def passages(context: ExchangeContext) -> list[Text]:
    """Each guest stands once, with all who lack the same."""
    say, exchange, hosting = context.say, context.game.exchange, host_view(context)
    lacking, by_lack = lacks(context), defaultdict(list)
    for guest in by_name(context, exchange.guests):
        by_lack[tuple(name for name, some in lacking.items() if guest in some)].append(guest)
    joined = {_lacking(context, names): by_lack[names] for names in sorted(by_lack, key=len)}
    rest = {say.part("answer", name): some for name, some in others(context).items()}
    rest[say.part("answer", "excused")] = [
        one for one in hosting.declined if one in exchange.guests
    ]
    room_each = _ROOM_FOR_NAMES // max(1, sum(map(len, (*joined.values(), *rest.values()))))

    def listed(groups: Mapping[str, Sequence[Player]]) -> Iterator[Text]:
        for heading, some in groups.items():
            if some:
                names = roster(context, by_name(context, some), room_each * len(some))
                yield lines(bold(f"{heading} ({len(some)})"), names)

    note: Text = ""
    if hosting.unsent is None and hosting.post:
        note = say("overview-counts-only")
    elif hosting.unsent and hosting.counts_leavers:
        note = say("overview-may-owe-nothing")
    count = say("invitation-guests", number=len(exchange.guests))
    return [paragraphs(count, *listed(joined), note), paragraphs(*listed(rest))]


def _lacking(context: ExchangeContext, names: Sequence[str]) -> str:
    things = ", ".join(context.say.part("lack", name) for name in names)
    return (
        context.say.plain("roster-lacking", text=things)
        if names
        else context.say.plain("roster-ready")
    )


@controls.add("remind")
async def remind(click: ExchangeClick) -> None:
    await click.act(Remind())
    context = await click.context()
    pass_on = join_link.to_pass_on(context, wording.title(context))
    await click.show_panel(paragraphs(context.say("reminded"), pass_on))


@controls.add("volunteers")
async def volunteers(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, willing = context.say, host_view(context).volunteers
    rows = person_selects(context, pick_volunteer(), prompt=say("pick-volunteer"), players=willing)
    text = say("overview-pick" if willing else "overview-no-volunteer")
    await click.panel(Message(text, rows=[*rows, [back_button(context)]]))


@controls.add("pick-volunteer")
async def pick_volunteer(click: ExchangeClick) -> None:
    await act_and_show_panel(click, PickVolunteer(click.inputs.picked))


@controls.add("correct-region")
async def correct_region(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, picked = context.say, dict(host_view(context).regions)
    options = [
        option(context.name(one), one, region_name(context, picked[one]) if one in picked else "")
        for one in by_name(context, context.game.exchange.guests)
        if not is_computer(one)
    ]
    rows = selects(context, correct_whose(), prompt=say("pick-whose-region"), options=options)
    back = back_button(context, Page.GUESTS)
    await click.panel(Message(say("correct-region"), rows=[*rows, [back]]))


@controls.add("correct-whose")
async def correct_whose(click: ExchangeClick) -> None:
    context, player = await click.host_context(), click.inputs.picked
    if player not in context.game.exchange.guests:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    say, current = context.say, dict(host_view(context).regions).get(player, 0)
    rows = regions.select(context, correct_to(player), current, say("pick-their-region"))
    repairs = say("correct-region-repairs") if context.game.exchange.drawn else ""
    text = lines(say("correct-region-of", name=context.name(player)), repairs)
    await click.panel(Message(text, rows=[*rows, [back_button(context, Page.GUESTS)]]))


@controls.add("correct-to")
async def correct_to(click: ExchangeClick, player: Player) -> None:
    await draw.correct_region(click.actor, player, click.inputs.picked)
    await click.show_panel(await click.say("saved"), Page.GUESTS)
