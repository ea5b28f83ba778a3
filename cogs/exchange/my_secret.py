"""`My secret`: what a guest still has to do, all that their DMs say, and all that they can do."""

from collections.abc import Sequence

from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.draft import Draft, Row
from cogs.exchange import (
    cannot_receive,
    controls,
    post_wording,
    regions,
    secret_entries,
    updates,
    wording,
)
from cogs.exchange.wording import ExchangeClick, ExchangeContext, own_affairs
from cogs.table.host_panel import entry_buttons
from cogs.table.layout import lines, paragraphs
from cogs.table.presenter import Entry
from engine.exchange import Kind, Progress, Topic
from engine.exchange.actions import Read
from engine.exchange.todo import Todo
from engine.exchange.view import Mine, Outgoing
from engine.table import Request

_MOST_ROWS = 5
_WIDEST_ROW = 5


async def show_secret(click: ExchangeClick, note: str = "", extra: Row = ()) -> None:
    """`note` is a sentence on what the guest has just done."""
    context = await click.context()
    exchange = context.game.exchange
    if exchange.mine is None and (why := _why_outside(context)):
        await click.panel(Draft(why))
        return
    mine, standing = own_affairs(context), exchange.standing
    if standing.unseen or Todo.READ in mine.todo:
        # Not `click.act`: an assignment can be read even where the bot may no longer post.
        async with click.open() as session:
            await session.act(Request(context.view.viewer, Read(standing.news_count)))
    game = await click.presenter.own_section(context)
    cards = [await _parcel(context, one) for one in mine.outgoing] + [await _state(context, mine)]
    unwanted = await cannot_receive.listed(context)
    cards[len(mine.outgoing) : len(mine.outgoing)] = unwanted[:1]
    # A picture goes into the first embed.
    cards = [game.text, *cards] if game.picture else [*cards, game.text]
    pictures = [game.picture] if game.picture else []
    for place, parcel in enumerate(mine.outgoing, len(pictures)):
        pictures += await post_wording.photo(context, parcel.thanks, place) if parcel.thanks else []
    region = regions.select(context, controls.Region()) if Todo.REGION in mine.todo else []
    others = [row for row in (*game.rows, extra) if row]
    own = [*game.entries, *cannot_receive.entries(unwanted)]
    rows = _buttons(context, mine, own, _MOST_ROWS - len(region) - len(others))
    heading = context.say("secret-heading", title=wording.title(context))
    news = wording.news(context, standing.unseen)
    to_do = _todo(context, mine, game.next_step)
    text = paragraphs(note, lines(heading, news), to_do, wording.details(context))
    await click.panel(Draft(text, wording.cards(cards), [*region, *rows, *others], pictures))


def _buttons(context: ExchangeContext, mine: Mine, own: Sequence[Entry], room: int) -> list[Row]:
    entries = sorted([*own, *secret_entries.main(context, mine)], key=_rank)
    # `Received` erases an address, so it has its own row, where it takes no other button's place.
    groups = [entries, list(secret_entries.arrivals(context, mine))]
    first = min(
        (one for group in groups for one in group if one.prominent), key=_rank, default=None
    )
    groups = [
        [replace(one, style=ButtonStyle.primary) if one is first else one for one in group]
        for group in groups
    ]
    rows = [row for group in groups for row in entry_buttons(context, group)]
    if len(rows) <= room:
        return rows
    return [row for group in groups for row in entry_buttons(context, group, _WIDEST_ROW)][:room]


def _rank(entry: Entry) -> tuple[bool, bool]:
    """An answer about a lost parcel comes first, since it is awaited for only a few days."""
    awaited = isinstance(entry.control, controls.AnswerReport | controls.AnswerOffer)
    return not awaited, not entry.prominent


def _why_outside(context: ExchangeContext) -> str:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return wording.news(context, [Topic.CALLED_OFF])
    if exchange.standing.asking:
        return context.say("asked-to-join")
    return wording.news(context, [Topic.REMOVED]) if exchange.standing.removed else ""


def _todo(context: ExchangeContext, mine: Mine, in_the_game: str) -> str:
    steps = [wording.todo(context, one) for one in mine.todo if one is not Todo.READ]
    if told := lines(in_the_game, *steps):
        return lines(context.say("todo-heading"), told)
    may_do = wording.can_step_in(mine) or context.game.exchange.standing.may_keep_longer
    may_do |= any(one.sent and one.is_coming for one in mine.incoming)
    may_do |= any(one.received and not one.thanked for one in mine.incoming)
    return "" if may_do else context.say("todo-nothing")


async def _parcel(context: ExchangeContext, parcel: Outgoing) -> str:
    heading = context.say("thanks-from", name=context.name(parcel.to))
    return paragraphs(
        wording.assignment(context, parcel),
        *await wording.about_the_receiver(context, parcel, may_ask=True),
        await post_wording.outgoing(context, parcel),
        await post_wording.thanks(context, heading, parcel.thanks) if parcel.thanks else "",
    )


async def _state(context: ExchangeContext, mine: Mine) -> str:
    """What is coming to the guest, and what the bot has of theirs."""
    say, exchange = context.say, context.game.exchange
    standing = exchange.standing
    told = [wording.gaps(context, mine), post_wording.written_off(context, mine)]
    if exchange.kinds and not exchange.drawn:
        told.append(say("secret-not-drawn"))
    played = exchange.progress is Progress.PLAYED and not mine.withdrawn
    if played and not mine.written_off and all(one.kind is not Kind.PRIZE for one in mine.outgoing):
        told.append(say("ship-nothing"))
    told += [await post_wording.incoming(context, parcel) for parcel in mine.incoming]
    told.append(say("own-willing") if mine.willing and mine.may_volunteer else "")
    told.append(say("own-offering") if mine.is_offering else "")
    if wording.can_step_in(mine) and Topic.SANTA_WANTED not in standing.unseen:
        told.append(say("news-santa_wanted"))
    told.append(say("own-wishlist") if mine.has_wishlist and mine.takes_wishes else "")
    told.append(say("own-note") if mine.has_address else "")
    if exchange.progress is Progress.OPEN:
        told.append(regions.own(context))
        told.append(say("own-excused") if standing.declined else "")
    told.append(post_wording.own_warning(context))
    return lines(*told)


async def show_extras(click: ExchangeClick) -> None:
    """What is seldom needed, so that `My secret` has only what is to be done now."""
    context = await click.context()
    say, mine = context.say, own_affairs(context)
    may_pick = context.game.exchange.standing.may_pick_region
    entries = [*secret_entries.extras(context, mine), Entry(controls.Secret(), say("button-back"))]
    rows = [
        *(regions.select(context, controls.Region()) if may_pick else ()),
        *entry_buttons(context, entries),
    ]
    heading = say("secret-heading", title=wording.title(context))
    if may_pick and context.game.exchange.drawn:
        heading = lines(heading, say("region-move-explained"))
    await click.panel(Draft(heading, wording.cards([await updates.latest(context)]), rows))
