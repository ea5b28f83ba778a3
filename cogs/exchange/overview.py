"""`Guests and parcels`: who is behind with what, and picking a volunteer."""

from bot.render.draft import Draft, Row
from cogs.exchange import controls, wording
from cogs.exchange.controls import When
from cogs.exchange.wording import ExchangeClick, hosts_affairs
from cogs.table.components import back_button, button, by_name, person_selects
from cogs.table.control_ids import bare
from cogs.table.layout import lines, paragraphs, roster
from engine.exchange import Progress
from engine.exchange.actions import PickVolunteer

_ROOM_FOR_NAMES = 5400


async def show_overview(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, exchange, hosting = context.say, context.game.exchange, hosts_affairs(context)
    is_open = exchange.progress is Progress.OPEN
    groups = {
        "who-has-not-sent": hosting.unsent or (),
        "who-has-no-address": hosting.without_address,
        "who-has-no-wishlist": hosting.without_wishlist if is_open else (),
        "who-has-no-region": hosting.without_region if is_open else (),
    }
    room_each = _ROOM_FOR_NAMES // max(1, sum(map(len, groups.values())))
    listed = [
        lines(say(key), roster(context, by_name(context, some), room_each * len(some)))
        for key, some in groups.items()
        if some
    ]
    told = [wording.post_by(context, exchange.post_by) if exchange.post_by else ""]
    if hosting.unsent is None and hosting.post:
        told.append(say("overview-counts-only"))
    elif hosting.unsent and hosting.counts_leavers:
        told.append(say("overview-may-owe-nothing"))
    elif not (listed or hosting.lost or hosting.offered):
        told.append(say("overview-nobody"))
    rows: list[Row] = []
    if hosting.lost:
        told.append(say("overview-pick" if hosting.volunteers else "overview-no-volunteer"))
        prompt, willing = say("pick-volunteer"), hosting.volunteers
        rows += person_selects(context, controls.PickVolunteer(), prompt=prompt, players=willing)
    told.append(say("overview-offered") if hosting.offered else "")
    last_day = button(context, controls.Retype(When.POST), label=say("button-post-by"))
    rows.append([button(context, controls.Remind(), emoji="⏰"), last_day, back_button(context)])
    text = paragraphs(note, lines(say("overview-heading"), *told))
    await click.panel(Draft(text, wording.cards(listed), rows))


async def pick_volunteer(click: ExchangeClick) -> None:
    await click.act(PickVolunteer(click.picked))
    await show_overview(click, (await click.catalogue())("saved"))


ROUTES = (bare(controls.Overview, show_overview), bare(controls.PickVolunteer, pick_volunteer))
