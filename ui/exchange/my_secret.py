"""`My secret`: what a guest still has to do, all that their DMs say, and each feature's entries."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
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
from ui.core.text import Text, lines, paragraphs
from ui.exchange import regions, wording
from ui.exchange.draw import unmatched
from ui.exchange.ending import reveal, souvenir
from ui.exchange.invitation import joining, leaving
from ui.exchange.planning import calendars, updates
from ui.exchange.post import lost_parcels, parcels, progress
from ui.exchange.questions import conversations
from ui.exchange.wishes import wishlist
from ui.exchange.wording import ExchangeClick, ExchangeContext, OwnGift, guest_view, secret
from ui.links import care, own_link

V = TypeVar("V", bound=HasExchange)

_OTHER_PARTIES = 4
_MAX_ROWS = 5
_WIDEST_ROW = 5

controls = Controls()


async def show(
    click: Click[V], own_section: Callable[[Context[V]], Awaitable[Section]], note: Text, extra: Row
) -> None:
    context = await click.context()
    exchange = context.game.exchange
    if exchange.mine is None and (why := _why_outside(context)):
        await click.panel(Message(why))
        return
    mine, own_status = guest_view(context), exchange.own_status
    if own_status.unseen or Todo.READ in mine.todo:
        await guests.read_news(click.actor, own_status.news_count)
    game = await own_section(context)
    cards = [await _parcel(context, one) for one in mine.outgoing] + [await _state(context, mine)]
    unwanted = await wishlist.unwanted(context)
    cards[len(mine.outgoing) : len(mine.outgoing)] = unwanted[:1]
    # A picture goes into the first card.
    cards = [game.text, *cards] if game.picture else [*cards, game.text]
    pictures = [game.picture] if game.picture else []
    for place, parcel in enumerate(mine.outgoing, len(pictures)):
        pictures += await progress.photo(context, parcel.thanks, place) if parcel.thanks else []
    region = regions.select(context, joining.pick_region()) if Todo.REGION in mine.todo else []
    others = [row for row in (*game.rows, extra) if row]
    own = [*game.entries, *wishlist.unwanted_entries(unwanted)]
    rows = _buttons(context, mine, own, _MAX_ROWS - len(region) - len(others))
    heading = context.say("secret-heading", title=wording.title(context))
    news = wording.news(context, own_status.unseen)
    to_do = _todo(context, mine, game.next_step)
    text = paragraphs(note, lines(heading, news), to_do, wording.details(context))
    await click.panel(Message(text, wording.cards(cards), [*region, *rows, *others], pictures))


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
        note = shown.say("secret-others") if others else ""
        await click.presenter.show_own_screen(click, note, others)


def _is_under_way(context: ExchangeContext) -> bool:
    if context.game.exchange.mine is None:
        return False
    mine = guest_view(context)
    awaits = any(not parcel.received for parcel in mine.incoming)
    owes = any(parcel.address for parcel in mine.outgoing)
    return context.view.stage is not Stage.OVER or awaits or owes


def _entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    exchange = context.game.exchange
    yield from conversations.entries(context, mine)
    yield from wishlist.entries(context, mine)
    yield from parcels.sending_entries(context, mine)
    if mine.offer:
        yield from lost_parcels.answers_to(context, OwnGift.SANTA, mine.offer)
    yield from unmatched.entries(context, mine)
    yield from leaving.entries(context, mine)
    if exchange.own_status.may_keep_longer:
        yield Entry(lost_parcels.keep_longer(), prominent=True)
    yield from care.entries(context)
    may_change_region = exchange.own_status.region and exchange.own_status.may_pick_region
    if exchange.updates or may_change_region or any(_extras(context, mine)):
        yield Entry(show_extras(), context.say("button-more"))


def _extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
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
    context: ExchangeContext, mine: GuestView, own: Sequence[Entry], room: int
) -> list[Row]:
    entries = sorted([*own, *_entries(context, mine)], key=_rank)
    # `Received` erases an address, so it has its own row, where it takes no other button's place.
    groups = [entries, list(parcels.arrival_entries(context, mine))]
    first = min(
        (one for group in groups for one in group if one.prominent), key=_rank, default=None
    )
    groups = [
        [replace(one, style=ButtonStyle.PRIMARY) if one is first else one for one in group]
        for group in groups
    ]
    rows = [row for group in groups for row in entry_buttons(context, group)]
    if len(rows) <= room:
        return rows
    return [row for group in groups for row in entry_buttons(context, group, _WIDEST_ROW)][:room]


def _rank(entry: Entry) -> tuple[bool, bool]:
    return not entry.awaited, not entry.prominent


def _why_outside(context: ExchangeContext) -> Text:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return wording.news(context, [Topic.CALLED_OFF])
    if exchange.own_status.asking:
        return context.say("asked-to-join")
    return wording.news(context, [Topic.REMOVED]) if exchange.own_status.removed else ""


def _todo(context: ExchangeContext, mine: GuestView, in_the_game: Text) -> Text:
    steps = [wording.todo(context, one) for one in mine.todo if one is not Todo.READ]
    if told := lines(in_the_game, *steps):
        return lines(context.say("todo-heading"), told)
    may_do = wording.can_step_in(mine) or context.game.exchange.own_status.may_keep_longer
    may_do |= any(one.sent and one.is_coming for one in mine.incoming)
    may_do |= any(one.received and not one.thanked for one in mine.incoming)
    return "" if may_do else context.say("todo-nothing")


async def _parcel(context: ExchangeContext, parcel: Outgoing) -> Text:
    heading = context.say("thanks-from", name=context.name(parcel.to))
    return paragraphs(
        wording.assignment(context, parcel),
        *await wording.about_the_receiver(context, parcel, may_ask=True),
        await progress.outgoing(context, parcel),
        await progress.thanks(context, heading, parcel.thanks) if parcel.thanks else "",
    )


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
    told.append(say("own-address") if mine.has_address else "")
    if exchange.progress is Progress.OPEN:
        told.append(regions.own(context))
        told.append(say("own-excused") if own_status.declined else "")
    told.append(progress.own_warning(context))
    return lines(*told)


@controls.add("extras")
async def show_extras(click: ExchangeClick) -> None:
    """What is seldom needed, so that `My secret` has only what is to be done now."""
    context = await click.context()
    say, mine = context.say, guest_view(context)
    may_pick = context.game.exchange.own_status.may_pick_region
    entries = [*_extras(context, mine), Entry(secret(), say("button-back"))]
    rows = [
        *(regions.select(context, joining.pick_region()) if may_pick else ()),
        *entry_buttons(context, entries),
    ]
    heading = say("secret-heading", title=wording.title(context))
    if may_pick and context.game.exchange.drawn:
        heading = lines(heading, say("region-move-explained"))
    await click.panel(Message(heading, wording.cards([await updates.latest(context)]), rows))
