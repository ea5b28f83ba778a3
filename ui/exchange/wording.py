"""Passages that the features share, and the way to `My secret`."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import IntEnum
from functools import partial
from typing import TypeAlias

from babel.dates import format_date
from msgspec.structs import replace

from engine.exchange import Date, Handover, HasExchange, Kind, Obstacle, Progress, Topic
from engine.exchange.state import Status
from engine.exchange.text_keys import BUDGETS, CALL, REGIONS, Key
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView, HostView, Incoming, Outgoing
from engine.table import Action, Player, Reason, Refusal
from service.errors import Refused
from service.limits import one_line
from service.use_cases.guests import parse_regions
from service.use_cases.planning import parse_budgets
from service.use_cases.writing import require_guest
from ui.core.catalogue import Catalogue
from ui.core.click import Click
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roster, short_name
from ui.core.messages import Button, Card, Message, Picture, Row
from ui.core.panels import back_button
from ui.core.text import Text, Timestamp, concat, inline, lines, link_to, plain, quote

ExchangeContext: TypeAlias = Context[HasExchange]
ExchangeClick: TypeAlias = Click[HasExchange]

Passage: TypeAlias = tuple[Text, Picture | None]

COLOUR = 0xC8374B

_NAMED_IN_AN_OBSTACLE = 15
_PAIRS_TO_RELAX = 4
_MAX_WISH_PICTURES = 6
"""Those of two people. A message holds ten files."""
_OF_A_GIVER = {Topic.GIVER: Kind.ORDINARY, Topic.GAG_GIVER: Kind.GAG}


controls = Controls()


class OwnGift(IntEnum):
    """One of a guest's gifts, in a control's id."""

    GAME = 0
    """Before play the gag gift, and after it the gift that was won."""
    SANTA = 1
    PRIZE = 2
    """For a question or a code, which must not reach a winner if it was typed before play."""

    @classmethod
    def of(cls, kind: Kind) -> "OwnGift":
        return cls.SANTA if kind is Kind.ORDINARY else cls.GAME

    @classmethod
    def exactly(cls, kind: Kind) -> "OwnGift":
        return next(one for one in cls if one.kind is kind)

    @property
    def kind(self) -> Kind:
        """Where a gag gift and a prize are told apart."""
        return (Kind.GAG, Kind.ORDINARY, Kind.PRIZE)[self]

    @property
    def posted(self) -> Kind:
        return Kind.ORDINARY if self is OwnGift.SANTA else Kind.PRIZE


@controls.add("secret")
async def secret(click: ExchangeClick) -> None:
    await click.show_secret()


def back_to_secret(context: ExchangeContext) -> Button:
    return back_button(context, secret())


async def act_and_show_secret(click: ExchangeClick, action: Action, key: str = "saved") -> None:
    await click.act(action)
    await click.show_secret(await click.say(key))


def card(text: Text) -> Card:
    return Card(text, COLOUR)


def cards(texts: Iterable[Text]) -> list[Card]:
    return [card(text) for text in texts if text]


def illustrated(text: Text, passages: Iterable[Passage], rows: Sequence[Row]) -> Message:
    """A card for each passage, with its picture."""
    shown = [one for one in passages if one[0]]
    pictures = [replace(one, card=place) for place, (_, one) in enumerate(shown) if one]
    return Message(text, [card(words) for words, _ in shown], rows, pictures)


def title(context: ExchangeContext) -> str:
    return _titled(context, inline(context.texts.get("title", "")))


def plain_title(context: ExchangeContext) -> str:
    return _titled(context, one_line(context.texts.get("title", "")))


def _titled(context: ExchangeContext, typed: str) -> str:
    name = typed or context.say.plain(f"{context.kind}-name")
    return (
        context.say.plain("rehearsal-title", title=name)
        if context.game.exchange.rehearsal
        else name
    )


def guest_view(context: ExchangeContext) -> GuestView:
    return require_guest(context.game.exchange)


def host_view(context: ExchangeContext) -> HostView:
    if context.game.exchange.hosting is None:
        raise Refused(Refusal(Reason.HOSTS_ONLY))
    return context.game.exchange.hosting


async def read(context: ExchangeContext, key: Key | None) -> str:
    return await context.read_one(key.field, key.owner) if key else ""


async def quoted(context: ExchangeContext, key: Key | None) -> Text:
    return quote(await read(context, key))


def details(context: ExchangeContext, *, with_call: bool = True) -> Text:
    """The kind of gift, the budget, the dates and the call, as far as the host has set them."""
    say, exchange, told = context.say, context.game.exchange, about_the_gifts(context)
    is_open = exchange.progress is Progress.OPEN
    if exchange.draw_at:
        key = "detail-draw-at" if exchange.kinds else "detail-signup-until"
        told.append(say(key, date=spell_date(say, exchange.draw_at)))
    if exchange.date:
        told.append(say("detail-date", date=spell_date(say, exchange.date)))
    call = context.texts.get(CALL) if with_call else None
    if call and (is_open or exchange.progress is Progress.PLAYING):
        told.append(say("detail-call", link=link_to(call)))
    # Before a game, a day that only follows from its date would be one date too many.
    if exchange.post_by and (exchange.own_post_by or not exchange.has_game):
        told.append(post_by(context, exchange.post_by))
    return lines(*told)


def about_the_gifts(context: ExchangeContext) -> list[Text]:
    say, exchange = context.say, context.game.exchange
    typed = {"kind": context.texts.get("kind"), "budget": budget(context)}
    told = [say(f"detail-{field}", text=inline(text)) for field, text in typed.items() if text]
    if exchange.has_expenses:
        told.append(say("detail-expenses"))
    if exchange.handover is not Handover.POST:
        told.append(say(f"detail-{exchange.handover}"))
    return told


def budget(context: ExchangeContext) -> str:
    """That of the viewer's region. Without one, every region's."""
    general, own = context.texts.get("budget", ""), context.game.exchange.own_status.region
    named = parse_regions(context.texts.get(REGIONS, ""))
    budgets, _ = parse_budgets(context.texts.get(BUDGETS, ""), named)
    if own or not budgets:
        return budgets.get(named[own - 1], general) if own else general
    return " · ".join(f"{one} {text}" for one in named if (text := budgets.get(one, general)))


def post_by(context: ExchangeContext, day: Date) -> Text:
    return context.say("detail-post-by", date=spell_date(context.say, day))


def will_reveal(context: ExchangeContext) -> Text:
    exchange = context.game.exchange
    return context.say("detail-reveal") if exchange.reveals and not exchange.revealed else ""


def about(context: ExchangeContext, label: Text, parcel: Incoming | Outgoing) -> Text:
    """A button's label, with the gift that it is about if the guest has several."""
    if isinstance(parcel, Outgoing) and parcel.stand_in:
        return context.say("about-extra" if parcel.extra else "about-replacement", label=label)
    two_gifts = len(context.game.exchange.kinds) > 1
    return context.say(f"about-{parcel.kind}", label=label) if two_gifts else label


def of_gift(context: ExchangeContext, kind: Kind, text: Text) -> Text:
    """A passage under the name of the gift that it is about, if the party has two."""
    two_gifts = len(context.game.exchange.kinds) > 1
    return lines(context.say(f"gift-{kind}"), text) if text and two_gifts else text


def region_name(context: ExchangeContext, region: int) -> str:
    """The names are stored with a comma and a space between them, and hold no comma."""
    return inline(context.texts[REGIONS].split(", ")[region - 1])


def spell_date(say: Catalogue, when: Date) -> Text:
    """A timestamp is shown in each reader's zone, which would move a bare day for some."""
    if when.day:
        return spell_day(say, date.fromisoformat(when.day))
    return concat(Timestamp(when.instant, "full"), " (", Timestamp(when.instant, "relative"), ")")


def spell_day(say: Catalogue, day: date) -> str:
    return format_date(day, "full", locale=say.language.replace("-", "_"))


def news(context: ExchangeContext, topics: Sequence[Topic]) -> Text:
    """A sentence for each change. What holds now stands below it."""
    mine = context.game.exchange.mine
    keys = []
    for topic in topics:
        key = f"news-{topic}"
        if topic in (Topic.GAG, Topic.ORDINARY, Topic.PRIZE):
            if Topic.REDRAWN in topics:
                continue
            parcel = mine.parcel(Kind(topic.value)) if mine else None
            key = key if parcel else f"news-{topic}-gone"
        elif topic is Topic.GIVER and mine and mine.offer:
            key = "news-giver-offered"
        elif topic in _OF_A_GIVER and mine and _OF_A_GIVER[topic] not in mine.without_giver:
            key = f"{key}-found"
        elif topic is Topic.SANTA_WANTED and not (mine and can_step_in(mine)):
            continue  # someone else has been quicker
        elif topic is Topic.PLACED and context.game.exchange.own_status.may_pick_region:
            key = "news-placed-movable"
        elif topic is Topic.REGIONS and not (mine and Todo.REGION in mine.todo):
            continue
        elif topic is Topic.WINNINGS and mine:
            coming = any(one.kind is Kind.PRIZE and not one.trouble for one in mine.incoming)
            key = key if coming else "news-winnings-gone"
        elif topic is Topic.REMOVED and mine:
            key = "news-removed-from-game"
        elif topic is Topic.DATE and context.game.exchange.date is None:
            key = "news-date-gone"
        elif topic is Topic.INCOMING and not (mine and any(map(is_newsworthy, mine.incoming))):
            continue  # its sender took the mark back before they had heard of it
        keys.append(key)
    return lines(*map(context.say, keys))


def can_step_in(mine: GuestView) -> bool:
    """For a guest who has no Secret Santa."""
    return mine.may_offer or mine.releasable is not None


def is_newsworthy(parcel: Incoming) -> bool:
    if parcel.received:
        return parcel.santa is not None
    return bool(
        parcel.not_sent_after_all
        or parcel.sent
        or parcel.trouble
        or parcel.replacement
        or parcel.santa
    )


def todo(context: ExchangeContext, step: Todo) -> Text:
    """With a game it says which gift to send, since a gag gift must wait for the dice."""
    exchange = context.game.exchange
    if step is Todo.SEND and exchange.has_game and exchange.mine:
        owed = {one.kind for one in exchange.mine.outgoing if one.may_send}
        return lines(*(context.say(f"todo-send-{kind}") for kind in sorted(owed)))
    return context.say(f"todo-{step}")


def gaps(context: ExchangeContext, mine: GuestView) -> Text:
    """Why a guest has no name, or no giver."""
    say, giving = context.say, {parcel.kind for parcel in mine.outgoing}
    unserved = [kind for kind in mine.without_giver if kind is Kind.GAG or not mine.offer]
    return lines(
        *(say(f"no-name-{kind}") for kind in mine.without_name if kind not in giving),
        *(say(f"no-giver-{kind}") for kind in unserved),
        say("santa-offered", name=context.name(mine.offer)) if mine.offer else "",
    )


def assignment(context: ExchangeContext, parcel: Outgoing) -> Text:
    if parcel.closed:
        return of_gift(context, parcel.kind, context.say("parcel-closed"))
    exchange = context.game.exchange
    key = "assignment-replacement" if parcel.replacement else f"assignment-{parcel.kind}"
    if _is_posted(parcel) and (parcel.replacement or parcel.kind is Kind.PRIZE):
        key = "assignment-replacement-sent" if parcel.replacement else "assignment-prize-sent"
    if parcel.extra:
        key = "assignment-extra-sent" if _is_posted(parcel) else "assignment-extra"
    told = [context.say(key, name=context.name(parcel.to))]
    if parcel.replacement and not parcel.extra:
        told = [of_gift(context, parcel.kind, told[0])]
    if parcel.abroad and not _is_posted(parcel):
        told.append(context.say("assignment-abroad", region=region_name(context, parcel.abroad)))
    told.append(context.say("assignment-recheck") if parcel.recheck else "")
    among_details = not exchange.has_game or (exchange.own_post_by and parcel.kind is Kind.ORDINARY)
    is_due = not exchange.has_game or exchange.progress is not Progress.OPEN
    if parcel.post_by and is_due and not (among_details and parcel.post_by == exchange.post_by):
        told.append(context.say("parcel-post-by", date=spell_date(context.say, parcel.post_by)))
    return lines(*told)


def _is_posted(parcel: Outgoing) -> bool:
    return parcel.status in (Status.SENT, Status.RECEIVED)


async def wishlist(context: ExchangeContext, parcel: Outgoing) -> Text:
    if parcel.wishlist is None or _is_posted(parcel):
        return ""
    name, wishes = context.name(parcel.to), await quoted(context, parcel.wishlist)
    if parcel.wish_pictures and not wishes:
        return ""
    return lines(context.say("wishlist-of" if wishes else "wishlist-none", name=name), wishes)


async def wish_pictures(context: ExchangeContext, parcels: Iterable[Outgoing]) -> list[Passage]:
    found: list[Passage] = []
    for owner, field in (key for parcel in parcels for key in parcel.wish_pictures):
        if photo := (await context.read_photos(field, [owner])).get(owner):
            caption = context.say("wish-picture", name=context.name(owner))
            picture = Picture(f"wish-{len(found)}.jpg", plain(caption), partial(bytes, photo))
            found.append((caption, picture))
    return found[:_MAX_WISH_PICTURES]


async def address(context: ExchangeContext, parcel: Outgoing, *, may_ask: bool = False) -> Text:
    """`may_ask` is for `My secret`, which has the button for that."""
    name, note = context.name(parcel.to), await quoted(context, parcel.address)
    if note or parcel.address is None or _is_posted(parcel):
        return lines(context.say("address-of", name=name), note) if note else ""
    ask = context.say("address-ask") if may_ask and not parcel.cannot_ask else ""
    return lines(context.say("address-none", name=name), ask)


async def restrictions(context: ExchangeContext, parcel: Outgoing) -> Text:
    unwanted = await quoted(context, parcel.restrictions)
    heading = context.say("restrictions-of", name=context.name(parcel.to))
    return lines(heading, unwanted) if unwanted and not _is_posted(parcel) else ""


async def about_the_receiver(
    context: ExchangeContext, parcel: Outgoing, *, may_ask: bool = False
) -> list[Text]:
    return [
        await wishlist(context, parcel),
        await restrictions(context, parcel),
        await address(context, parcel, may_ask=may_ask),
    ]


def obstacle(context: ExchangeContext, why: Obstacle) -> Text:
    say = context.say
    if why.too_few:
        return say("obstacle-too-few", names=len(context.game.exchange.kinds))
    cause = say(
        "obstacle-crowded" if why.receivers else "obstacle-nobody",
        givers=some_names(context, why.givers, _NAMED_IN_AN_OBSTACLE, 420),
        receivers=some_names(context, why.receivers, _NAMED_IN_AN_OBSTACLE, 420),
    )
    pairs = [
        say("obstacle-pair", giver=short_name(context, a, 32), receiver=short_name(context, b, 32))
        for a, b in why.relax[:_PAIRS_TO_RELAX]
    ]
    return lines(cause, say("obstacle-relax"), *pairs, more(context, len(why.relax) - len(pairs)))


def some_names(context: ExchangeContext, players: Sequence[Player], most: int, room: int) -> str:
    names = roster(context, players[:most], room)
    if len(players) <= most:
        return names
    return context.say.plain("names-and-more", names=names, number=len(players) - most)


def more(context: ExchangeContext, left_out: int) -> Text:
    return context.say("list-goes-on", number=left_out) if left_out > 0 else ""
