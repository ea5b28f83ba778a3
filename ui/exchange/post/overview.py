"""`Guests and parcels`: who is behind with what, reminding them, and picking a volunteer."""

from engine.exchange import Progress
from engine.exchange.actions import PickVolunteer, Remind
from service.use_cases.planning import When
from ui.core.components import button, by_name, person_selects
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import Message, Row
from ui.core.panels import back_button
from ui.core.text import Text, lines, paragraphs
from ui.exchange import wording
from ui.exchange.planning import date_questions
from ui.exchange.wording import ExchangeClick, host_view
from ui.links import join_link

_ROOM_FOR_NAMES = 5400

controls = Controls()


@controls.add("overview")
async def show(click: ExchangeClick, *, note: Text = "") -> None:
    context = await click.host_context()
    say, exchange, hosting = context.say, context.game.exchange, host_view(context)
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
    told: list[Text] = [wording.post_by(context, exchange.post_by) if exchange.post_by else ""]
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
        rows += person_selects(context, pick_volunteer(), prompt=prompt, players=willing)
    told.append(say("overview-offered") if hosting.offered else "")
    last_day = button(context, date_questions.retype(When.POST), label=say("button-post-by"))
    rows.append([button(context, remind(), emoji="⏰"), last_day, back_button(context)])
    text = paragraphs(note, lines(say("overview-heading"), *told))
    await click.panel(Message(text, wording.cards(listed), rows))


@controls.add("pick-volunteer")
async def pick_volunteer(click: ExchangeClick) -> None:
    await click.act(PickVolunteer(click.inputs.picked))
    await show.handle(click, note=await click.say("saved"))


@controls.add("remind")
async def remind(click: ExchangeClick) -> None:
    await click.act(Remind())
    context = await click.context()
    pass_on = join_link.to_pass_on(context, wording.title(context))
    await click.show_panel(paragraphs(context.say("reminded"), pass_on))
