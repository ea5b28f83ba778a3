"""`My secret`: all that a guest's DMs say, and all they can do besides play."""

from discord import ButtonStyle

from bot.render.draft import Draft, Picture, Row
from bot.render.markup import as_link, as_text, clip
from cogs.giftdice import names
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import (
    KINDS,
    PartyClick,
    PartyContext,
    card,
    own_affairs,
    read,
)
from cogs.table.controls import button, selects
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Kind, Mode
from engine.giftdice.actions import Favourite, Read
from engine.giftdice.texts import GIFT, LINK, NOTE, PHOTO, WISHLIST, Key
from engine.giftdice.view import EveningOut, Mine, Outgoing, Over
from engine.table import Request, Stage

_FAVOURITES_OFFERED = 50
_ROOM_FOR_HELD = 420


async def show_secret(click: PartyClick, note: str = "", extra: Row = ()) -> None:
    """`note` is a sentence on what the guest has just done."""
    context = await click.context()
    if own_affairs(context).assignments and context.view.stage is Stage.LOBBY:
        # Not `click.act`: an assignment can be read even where the bot may no longer post.
        async with click.open() as session:
            await session.act(Request(context.view.viewer, Read()))
        context = await click.context()
    mine = own_affairs(context)
    photo = await _own_photo(context)
    heading = context.say("secret-heading", title=names.title(context))
    own = lines(await _own_gift(context, mine), *await _own_notes(context))
    cards = [
        await _holding(context),
        *await _gifts_to_give(context, mine),
        _arrivals(context, mine),
    ]
    # A picture goes into the first embed.
    cards = [own, *cards] if photo else [*cards, own]
    await click.panel(
        Draft(
            paragraphs(note, heading),
            embeds=[card(text) for text in cards if text],
            rows=[*_rows(context, mine, bool(photo)), extra],
            pictures=photo,
        )
    )


async def favourite(click: PartyClick) -> None:
    await click.act(Favourite(click.picked))
    await show_secret(click, (await click.catalogue())("saved"))


async def _holding(context: PartyContext) -> str:
    """In a big party, quicker than looking for one's own name."""
    say, game = context.say, context.game
    if not game.held:
        return say("holding-nothing") if context.view.started else ""
    if not isinstance(game.phase, EveningOut | Over):
        gifts = ", ".join(names.parcel(say, gift) for gift in game.held)
        return say("holding", gifts=clip(gifts, _ROOM_FOR_HELD))
    bringers = [one.bringer for one in game.phase.reveals if one.holder == game.viewer]
    inside = await names.contents(context, bringers)
    return say(
        "holding-opened", gifts=clip(", ".join(map(as_text, inside.values())), _ROOM_FOR_HELD)
    )


async def _gifts_to_give(context: PartyContext, mine: Mine) -> list[str]:
    say, over = context.say, context.view.stage is Stage.OVER
    outgoing = {parcel.kind: parcel for parcel in mine.outgoing}
    cards = []
    if over:
        parcel = outgoing.get(Kind.GAG)
        where = say("ship-to", name=context.name(parcel.to)) if parcel else say("ship-nothing")
        cards.append(paragraphs(where, await _post(context, parcel)))
    elif waiting := _still_to_come(context, mine):
        cards.append(say(waiting))
    for its in mine.assignments:
        if not (over and its.kind is Kind.GAG):
            wishes = await wording.wishlist(context, its)
            post = await _post(context, outgoing.get(its.kind))
            cards.append(paragraphs(wording.assignment(context, its), wishes, post))
    return cards


def _still_to_come(context: PartyContext, mine: Mine) -> str | None:
    game = context.game
    if game.mode is Mode.PILE or context.view.started:
        return None
    if not game.drawn:
        return "secret-not-drawn"
    names = 2 if game.mode is Mode.DOUBLE else 1
    return "secret-on-hold" if len(mine.assignments) < names else None


async def _post(context: PartyContext, parcel: Outgoing | None) -> str:
    if parcel is None:
        return ""
    on_its_way = context.say("parcel-on-its-way") if parcel.sent and not parcel.received else ""
    return paragraphs(await wording.delivery_note(context, parcel), on_its_way)


def _arrivals(context: PartyContext, mine: Mine) -> str:
    told = []
    for parcel in mine.incoming:
        state = "received" if parcel.received else "sent" if parcel.sent else "awaited"
        name = context.name(parcel.sender) if parcel.sender else ""
        told.append(context.say(f"incoming-{parcel.kind}-{state}", name=name))
    return lines(*told)


async def _own_gift(context: PartyContext, mine: Mine) -> str:
    me = context.view.viewer
    gift, link = await read(context, Key(me, GIFT)), await read(context, Key(me, LINK))
    if gift:
        return lines(context.say("own-gift", gift=as_text(gift)), as_link(link))
    return context.say("own-gift-unwrapped" if mine.may_wrap else "own-gift-surprise")


async def _own_notes(context: PartyContext) -> list[str]:
    me, keys = context.view.viewer, {WISHLIST: "own-wishlist", NOTE: "own-note"}
    return [context.say(key) for field, key in keys.items() if await read(context, Key(me, field))]


async def _own_photo(context: PartyContext) -> list[Picture]:
    """Shown only while it can still be changed."""
    me = context.view.viewer
    if not own_affairs(context).may_wrap:
        return []
    photo = (await context.read_photos(PHOTO, (me,))).get(me)
    return [Picture("gift.jpg", context.say("own-photo-alt"), lambda: photo)] if photo else []


def _rows(context: PartyContext, mine: Mine, has_photo: bool) -> list[Row]:
    if context.view.viewer not in context.view.players:  # they left after the opening
        return [_post_buttons(context, mine)]
    own = [button(context, "wrap", emoji="🎁")] if mine.may_wrap else []
    if has_photo:
        own.append(button(context, "no-photo"))
    if mine.needs_note:
        key = "button-wishes" if takes_wishes(context) else "button-note"
        own.append(button(context, "wishes", label=context.say(key), emoji="📝"))
    if context.game.drawn and (mine.assignments or mine.inbox):
        own.append(button(context, "questions", emoji="💬"))
    return [own, _post_buttons(context, mine), *_favourites(context, mine)]


def takes_wishes(context: PartyContext) -> bool:
    return context.game.mode is not Mode.PILE and context.view.stage is not Stage.OVER


def _post_buttons(context: PartyContext, mine: Mine) -> Row:
    open_parcels = [("sent", one.kind) for one in mine.outgoing if not (one.sent or one.received)]
    open_parcels += [("received", one.kind) for one in mine.incoming if not one.received]
    two_gifts = context.game.mode is Mode.DOUBLE
    return [
        button(
            context,
            verb,
            KINDS.index(kind),
            label=context.say(f"button-{verb}-{kind}") if two_gifts else None,
            style=ButtonStyle.primary if context.view.ending else ButtonStyle.secondary,
        )
        for verb, kind in open_parcels
    ]


def _favourites(context: PartyContext, mine: Mine) -> list[Row]:
    if context.view.stage is not Stage.PLAY:
        return []
    options = []
    for gift in sorted(context.game.held)[:_FAVOURITES_OFFERED]:
        hint = context.say("favourite-is") if gift == mine.favourite else ""
        options.append(names.parcel_option(context.say, gift, hint))
    return selects(context, "favourite", prompt=context.say("favourite-prompt"), options=options)
