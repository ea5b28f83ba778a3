"""`My secret`: a guest's person, their next step, and all that their DMs say."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from math import ceil
from operator import itemgetter
from typing import TypeVar

from msgspec.structs import replace

from engine.exchange import HasExchange, Kind, Progress, Topic
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView, Outgoing
from engine.table import Stage
from service.errors import Problem
from service.use_cases import guests
from ui.core.caller import Caller
from ui.core.click import Click, Game
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message, Row
from ui.core.panels import Entry, Section, entry_buttons
from ui.core.text import Text, lines, paragraphs, split_lines
from ui.exchange import regions, wording
from ui.exchange.draw import unmatched
from ui.exchange.ending import reveal, souvenir
from ui.exchange.expenses import claims
from ui.exchange.invitation import joining, leaving
from ui.exchange.planning import calendars, updates
from ui.exchange.post import codes, lost_parcels, parcels, progress
from ui.exchange.questions import conversations
from ui.exchange.wishes import wishlist
from ui.exchange.wording import ExchangeClick, ExchangeContext, OwnGift, Passage, guest_view, secret
from ui.links import care, own_link

V = TypeVar("V", bound=HasExchange)

_OTHER_PARTIES = 4
_MAX_BESIDE_MORE = 4
_BUTTONS_PER_ROW = 2
_ROWS_UNDER_MORE = 4

controls = Controls()


async def show(
    click: Click[V], own_section: Callable[[Context[V]], Awaitable[Section]], note: Text, more: bool
) -> None:
    context = await click.context()
    exchange = context.game.exchange
    if exchange.mine is None and (why := _why_outside(context)):
        await click.panel(Message(why))
        return
    mine, own_status = guest_view(context), exchange.own_status
    game, unwanted = await own_section(context), await wishlist.unwanted(context)
    arrivals = list(parcels.arrival_entries(context, mine))
    entries = [*game.entries, *arrivals, *_entries(context, mine)]
    entries = sorted([*entries, *wishlist.unwanted_entries(unwanted)], key=partial(_rank, mine))
    first, seldom = entries[:_MAX_BESIDE_MORE], entries[_MAX_BESIDE_MORE:]
    seldom += [*_extras(context, mine), *game.more]
    if more:
        await click.panel(await _more(context, seldom))
        return
    if own_status.unseen or Todo.READ in mine.todo:
        await guests.read_news(click.actor, own_status.news_count)
    region = regions.select(context, joining.pick_region()) if Todo.REGION in mine.todo else []
    has_more = seldom or exchange.updates or (own_status.region and own_status.may_pick_region)
    rows = [*region, *_buttons(context, first, arrivals, bool(has_more)), *game.rows]
    steps = _steps(context, mine, game.next_step)
    heading = context.say("secret-heading", title=wording.title(context))
    text = paragraphs(
        note,
        lines(heading, wording.news(context, own_status.unseen)),
        *(wording.assignment(context, parcel) for parcel in mine.outgoing),
        lines(context.say("todo-next"), steps[0]) if steps else _nothing_to_do(context, mine),
    )
    later = lines(context.say("todo-later"), *steps[1:]) if steps[1:] else ""
    passages: list[Passage] = []
    for parcel in mine.outgoing:
        passages.append(await _parcel(context, parcel))
    passages += await wording.wish_pictures(context, mine.outgoing)
    passages += [(one, None) for one in unwanted[:1]]
    passages.append((game.text, game.picture))
    state = paragraphs(wording.details(context), await _state(context, mine), later)
    await click.panel(wording.illustrated(text, [*passages, (state, None)], rows))


async def show_for_my_party(caller: Caller, *games: Game[HasExchange]) -> None:
    """For the caller's newest party, this channel's first, with a way to the others."""
    guild, user, parties = caller.actor.guild, caller.actor.user, []
    for game in games:
        for record in await caller.service.parties.knowing(guild, game.kind, user):
            click = Click(caller, game, record.id)
            exchange = (context := await click.context()).game.exchange
            if exchange.mine or exchange.own_status.asking or exchange.own_status.unseen:
                elsewhere = context.channel != caller.actor.channel
                parties.append(
                    ((exchange.mine is None, elsewhere, exchange.rehearsal), click, context)
                )
    if not parties:
        raise Problem("secret-no-party", command=games[0].command)
    (_, click, shown), *rest = sorted(parties, key=itemgetter(0))
    under_way = [context for *_, context in rest if _is_under_way(context)][:_OTHER_PARTIES]
    others = [
        button(one, secret(), label=f"{number}. {wording.plain_title(one)}", emoji="📦")
        for number, one in enumerate(under_way, 1)
    ]
    async with click.handling():
        await click.note_presence()
        if others:
            await click.reply(Message(shown.say("secret-others"), rows=[others]))
        await click.show_secret()


def _is_under_way(context: ExchangeContext) -> bool:
    if context.game.exchange.mine is None:
        return False
    mine = guest_view(context)
    awaits = any(not parcel.received for parcel in mine.incoming)
    owes = any(parcel.address or parcel.may_send for parcel in mine.outgoing)
    return context.view.stage is not Stage.OVER or awaits or owes


def _entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    exchange = context.game.exchange
    yield from care.entries(context)
    yield from conversations.entries(context, mine)
    yield from codes.entries(context, mine, seldom=False)
    yield from parcels.sending_entries(context, mine)
    yield from wishlist.entries(context, mine)
    yield from claims.entries(context, mine)
    if mine.offer:
        yield from lost_parcels.answers_to(context, OwnGift.SANTA, mine.offer)
    yield from unmatched.entries(context, mine)
    yield from leaving.entries(context, mine)
    if exchange.own_status.may_keep_longer:
        yield Entry(lost_parcels.keep_longer(), prominent=True)


def _extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    yield from codes.entries(context, mine, seldom=True)
    yield from wishlist.extras(context, mine)
    yield from calendars.extras(context, mine)
    yield from leaving.extras(context, mine)
    for parcel in mine.incoming:
        yield from lost_parcels.report_entries(context, parcel, suggested=False)
    yield from reveal.extras(context, mine)
    yield from lost_parcels.volunteer_entries(context, mine)
    yield from souvenir.extras(context, mine)
    yield from care.extras(context)
    yield from own_link.extras(context)


def _buttons(
    context: ExchangeContext, entries: Sequence[Entry], arrivals: Sequence[Entry], has_more: bool
) -> list[Row]:
    # `Received` erases an address, so it has its own row, where it takes no other button's place.
    groups = [[one for one in entries if (one in arrivals) == kind] for kind in (False, True)]
    main = next((one for one in entries if one.prominent), None)
    if has_more:
        groups[bool(groups[1])].append(Entry(show_extras(), context.say("button-more")))
    styled = (
        [replace(one, style=ButtonStyle.PRIMARY) if one is main else one for one in group]
        for group in groups
    )
    return [row for group in styled for row in entry_buttons(context, group, _BUTTONS_PER_ROW)]


def _rank(mine: GuestView, entry: Entry) -> tuple[bool, bool, int]:
    """What others wait for comes first, and then what is to be done, in its order."""
    places: dict[str, int] = {step: place for place, step in enumerate(mine.todo)}
    place = places.get(entry.step, len(places)) if entry.prominent else 0
    return not entry.awaited, not entry.prominent, place


def _why_outside(context: ExchangeContext) -> Text:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return wording.news(context, [Topic.CALLED_OFF])
    if exchange.own_status.asking:
        return context.say("asked-to-join")
    return wording.news(context, [Topic.REMOVED]) if exchange.own_status.removed else ""


def _steps(context: ExchangeContext, mine: GuestView, in_the_game: Text) -> list[Text]:
    steps = (wording.todo(context, one) for one in mine.todo if one is not Todo.READ)
    return [
        one
        for one in split_lines(lines(in_the_game, *steps, claims.next_step(context, mine)))
        if one
    ]


def _nothing_to_do(context: ExchangeContext, mine: GuestView) -> Text:
    may_do = wording.can_step_in(mine) or context.game.exchange.own_status.may_keep_longer
    may_do |= any(one.sent and one.is_coming for one in mine.incoming)
    may_do |= any(one.received and not one.thanked for one in mine.incoming)
    return "" if may_do else context.say("todo-nothing")


async def _parcel(context: ExchangeContext, parcel: Outgoing) -> Passage:
    heading = context.say("thanks-from", name=context.name(parcel.to))
    about = paragraphs(
        *await wording.about_the_receiver(context, parcel, may_ask=True),
        await progress.outgoing(context, parcel),
        await progress.thanks(context, heading, parcel.thanks) if parcel.thanks else "",
    )
    photo = await progress.photo(context, parcel.thanks) if parcel.thanks else None
    return wording.of_gift(context, parcel.kind, about), photo


async def _state(context: ExchangeContext, mine: GuestView) -> Text:
    """What is coming to the guest, and what the bot has of theirs."""
    say, exchange = context.say, context.game.exchange
    own_status = exchange.own_status
    told = [wording.gaps(context, mine), progress.written_off(context, mine)]
    if exchange.kinds and not exchange.drawn:
        told.append(say("secret-not-drawn"))
    played = exchange.progress is Progress.PLAYED and not mine.withdrawn
    if played and not mine.written_off and all(one.kind is not Kind.PRIZE for one in mine.outgoing):
        told.append(say("ship-nothing"))
    told += [await progress.incoming(context, parcel) for parcel in mine.incoming]
    told.append(say("own-willing") if mine.willing and mine.may_volunteer else "")
    told.append(say("own-offering") if mine.is_offering else "")
    if wording.can_step_in(mine) and Topic.SANTA_WANTED not in own_status.unseen:
        told.append(say("news-santa_wanted"))
    told.append(say("own-wishlist") if mine.has_wishlist and mine.takes_wishes else "")
    if mine.wish_pictures and mine.takes_wishes:
        told.append(say("own-wish-pictures", number=mine.wish_pictures))
    told.append(say("own-address") if mine.has_address else "")
    if exchange.progress is Progress.OPEN:
        told.append(regions.own(context))
        told.append(say("own-excused") if own_status.declined else "")
    told.append(progress.own_warning(context))
    return lines(*told)


@controls.add("extras")
async def show_extras(click: ExchangeClick) -> None:
    await click.presenter.show_own_screen(click, more=True)


async def _more(context: ExchangeContext, seldom: Sequence[Entry]) -> Message:
    """What is seldom needed, so that `My secret` has only what is to be done now."""
    say, may_pick = context.say, context.game.exchange.own_status.may_pick_region
    entries = [*seldom, Entry(secret(), say("button-back"))]
    rows = [
        *(regions.select(context, joining.pick_region()) if may_pick else ()),
        *entry_buttons(
            context, entries, max(_BUTTONS_PER_ROW, ceil(len(entries) / _ROWS_UNDER_MORE))
        ),
    ]
    heading = say("secret-heading", title=wording.title(context))
    if may_pick and context.game.exchange.drawn:
        heading = lines(heading, say("region-move-explained"))
    return Message(heading, wording.cards([await updates.latest(context)]), rows)
