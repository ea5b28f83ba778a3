"""Taking over an earlier party's households, regions and settings."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from discord import ButtonStyle

from bot.delivery import CallFailed
from bot.render.draft import Draft
from bot.render.markup import as_text, clip
from bot.tables import Person, Record, Refused, Session, Setup, Unreadable
from cogs.exchange import controls, regions
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table import controls as table_controls
from cogs.table import joining
from cogs.table.components import button
from cogs.table.control_ids import bare
from cogs.table.host_panel import show_panel
from cogs.table.responder import Problem
from engine.exchange import ExchangeRules, Household, Progress, Topic, Why, setup
from engine.exchange.actions import ChangeDetails, KeepOpen, PickRegion, TakeOverHouseholds
from engine.exchange.text_keys import KEPT_TO_PLAY_AGAIN, REGIONS
from engine.table import NOBODY, Action, Pace, Refusal, Request
from engine.table.actions import SetPace


async def offer(click: ExchangeClick) -> Draft | None:
    """None if the last party has nothing that this one lacks."""
    context = await click.context()
    exchange, say = context.game.exchange, context.say
    if exchange.drawn or exchange.rehearsal or exchange.progress is not Progress.OPEN:
        return None
    last = await click.service.tables.last_setup(click.guild, context.kind)
    if last is None or not (parts := list(_parts(click, context, await click.record(), last))):
        return None
    take = button(context, controls.Reuse(), style=ButtonStyle.primary, emoji="♻️")
    return Draft(say("reuse-offer", text=" · ".join(parts)), rows=[[take]])


def _parts(
    click: ExchangeClick, context: ExchangeContext, record: Record, last: Setup
) -> Iterator[str]:
    say, hosting = context.say, context.game.exchange.hosting
    if (
        last.households
        and hosting
        and not any(isinstance(one, Household) for one in hosting.exclusions)
    ):
        yield say("reuse-households", number=len(last.households))
    for field, text in last.texts.items():
        if field not in context.texts:
            yield f"{say(f'field-{field}')}: {clip(as_text(text), 80)}"
    if _settings(click, record, last):
        yield say("reuse-settings")


async def reuse(click: ExchangeClick) -> None:
    """Whatever the host has set for this party already stays."""
    context = await click.host_context()
    if context.game.exchange.drawn:
        raise Refused(Refusal(Why.ALREADY_DRAWN))
    if (last := await click.service.tables.last_setup(click.guild, context.kind)) is None:
        raise Problem("reuse-gone")
    users = sorted({user for one in last.households for user in one})
    try:
        people = {one.user: one for one in await click.service.delivery.people(click.guild, users)}
    except CallFailed:
        raise Problem("problem-members") from None
    async with click.open() as session:
        await click.do(session, KeepOpen())  # refused unless the lobby is open
        for action in _settings(click, session.record, last):
            await click.do(session, action)
        lacking = {
            field: text for field, text in last.texts.items() if field not in session.record.texts
        }
        if named := lacking.pop(REGIONS, ""):
            await regions.save(session, named)
        for field, text in lacking.items():
            session.write(NOBODY, field, text)
        await click.do(session, ChangeDetails(tuple(map(Topic, lacking))))
        await _exclude(
            session, ([people[u] for u in one if u in people] for one in last.households)
        )
    await show_panel(click, context.say("reused"))


def _settings(click: ExchangeClick, record: Record, last: Setup) -> list[Action]:
    rules = click.presenter.rules
    assert isinstance(rules, ExchangeRules)
    if last.kind == record.kind and last.state:
        with suppress(Unreadable):
            then = click.service.games.decode_table(last.kind, last.state)
            chosen = set(map(type, rules.settings(record.table.game)))
            actions = [one for one in rules.settings(then.game) if type(one) not in chosen]
            return (
                [*actions, SetPace(then.pace)]
                if record.table.pace == Pace() != then.pace
                else actions
            )
    return []


async def again(click: ExchangeClick) -> None:
    await joining.again(click, _set_up_again)


async def _set_up_again(last: Record, session: Session) -> None:
    assert isinstance(session.rules, ExchangeRules)
    for field in session.record.texts.keys() - KEPT_TO_PLAY_AGAIN:
        session.write(NOBODY, field, "")
    exchange = session.rules.exchange(last.table.game)
    for guest in exchange.people:
        person = last.people.get(guest.player)
        if guest.present and guest.region and not guest.placed and person and person.user:
            await session.act(Request(session.register(person), PickRegion(guest.region)))
    households = setup.households(exchange)
    await _exclude(session, ([last.people[player] for player in one] for one in households))


async def _exclude(session: Session, households: Iterable[list[Person]]) -> None:
    """Those who have been forgotten, or have left the server, are left out."""
    known = ([person for person in one if person.user] for one in households)
    kept = tuple(Household(tuple(map(session.register, one))) for one in known if len(one) > 1)
    if kept:
        await session.act_as_bot(TakeOverHouseholds(kept))


ROUTES = (bare(controls.Reuse, reuse), bare(table_controls.Again, again))
