"""`My secret`: all that a guest's letters say, and all they can do besides play."""

from discord import ButtonStyle

from bot.markup import as_link, as_text, clip
from bot.screen import Picture, Row, Screen
from cogs.giftdice import naming
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import KINDS, PartyClick, PartySight, card, own_affairs, read
from cogs.table.controls import button, selects
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Kind, Mode
from engine.giftdice.deeds import Favourite, Read
from engine.giftdice.texts import GIFT, LINK, NOTE, PHOTO, WISHLIST, Key
from engine.giftdice.views import EveningOut, Mine, Outgoing, Over
from engine.table import Action, Stage

_FAVOURITES_OFFERED = 50
_ROOM_FOR_HELD = 420


async def show_secret(click: PartyClick, note: str = "", extra: Row = ()) -> None:
    """`note` is a sentence on what the guest has just done."""
    sight = await click.sight()
    if own_affairs(sight).assignments and sight.view.stage is Stage.LOBBY:
        # Not `click.act`: an assignment can be read even where the bot may no longer post.
        async with click.open() as session:
            await session.act(Action(sight.view.viewer, Read()))
        sight = await click.sight()
    mine = own_affairs(sight)
    photo = await _own_photo(sight)
    heading = sight.say("secret-heading", title=naming.title(sight))
    own = lines(await _own_gift(sight, mine), *await _own_notes(sight))
    cards = [await _holding(sight), *await _gifts_to_give(sight, mine), _arrivals(sight, mine)]
    # A picture goes into the first embed.
    cards = [own, *cards] if photo else [*cards, own]
    await click.panel(
        Screen(
            paragraphs(note, heading),
            embeds=[card(text) for text in cards if text],
            rows=[*_rows(sight, mine, bool(photo)), extra],
            pictures=photo,
        )
    )


async def favourite(click: PartyClick) -> None:
    await click.act(Favourite(click.picked))
    await show_secret(click, (await click.voice())("saved"))


async def _holding(sight: PartySight) -> str:
    """In a big party, quicker than looking for one's own name."""
    say, game = sight.say, sight.game
    if not game.held:
        return say("holding-nothing") if sight.view.started else ""
    if not isinstance(game.phase, EveningOut | Over):
        gifts = ", ".join(naming.parcel(say, gift) for gift in game.held)
        return say("holding", gifts=clip(gifts, _ROOM_FOR_HELD))
    bringers = [one.bringer for one in game.phase.reveals if one.holder == game.viewer]
    inside = await naming.contents(sight, bringers)
    return say(
        "holding-opened", gifts=clip(", ".join(map(as_text, inside.values())), _ROOM_FOR_HELD)
    )


async def _gifts_to_give(sight: PartySight, mine: Mine) -> list[str]:
    say, over = sight.say, sight.view.stage is Stage.OVER
    outgoing = {parcel.kind: parcel for parcel in mine.outgoing}
    cards = []
    if over:
        parcel = outgoing.get(Kind.GAG)
        where = say("ship-to", name=sight.name(parcel.to)) if parcel else say("ship-nothing")
        cards.append(paragraphs(where, await _post(sight, parcel)))
    elif waiting := _still_to_come(sight, mine):
        cards.append(say(waiting))
    for its in mine.assignments:
        if not (over and its.kind is Kind.GAG):
            wishes = await wording.wishlist(sight, its)
            post = await _post(sight, outgoing.get(its.kind))
            cards.append(paragraphs(wording.assignment(sight, its), wishes, post))
    return cards


def _still_to_come(sight: PartySight, mine: Mine) -> str | None:
    game = sight.game
    if game.mode is Mode.PILE or sight.view.started:
        return None
    if not game.drawn:
        return "secret-not-drawn"
    names = 2 if game.mode is Mode.DOUBLE else 1
    return "secret-on-hold" if len(mine.assignments) < names else None


async def _post(sight: PartySight, parcel: Outgoing | None) -> str:
    if parcel is None:
        return ""
    on_its_way = sight.say("parcel-on-its-way") if parcel.sent and not parcel.received else ""
    return paragraphs(await wording.delivery_note(sight, parcel), on_its_way)


def _arrivals(sight: PartySight, mine: Mine) -> str:
    told = []
    for parcel in mine.incoming:
        state = "received" if parcel.received else "sent" if parcel.sent else "awaited"
        name = sight.name(parcel.sender) if parcel.sender else ""
        told.append(sight.say(f"incoming-{parcel.kind}-{state}", name=name))
    return lines(*told)


async def _own_gift(sight: PartySight, mine: Mine) -> str:
    me = sight.view.viewer
    gift, link = await read(sight, Key(me, GIFT)), await read(sight, Key(me, LINK))
    if gift:
        return lines(sight.say("own-gift", gift=as_text(gift)), as_link(link))
    return sight.say("own-gift-unwrapped" if mine.may_wrap else "own-gift-surprise")


async def _own_notes(sight: PartySight) -> list[str]:
    me, keys = sight.view.viewer, {WISHLIST: "own-wishlist", NOTE: "own-note"}
    return [sight.say(key) for field, key in keys.items() if await read(sight, Key(me, field))]


async def _own_photo(sight: PartySight) -> list[Picture]:
    """Shown only while it can still be changed."""
    me = sight.view.viewer
    if not own_affairs(sight).may_wrap:
        return []
    photo = (await sight.read_photos(PHOTO, (me,))).get(me)
    return [Picture("gift.jpg", sight.say("own-photo-alt"), lambda: photo)] if photo else []


def _rows(sight: PartySight, mine: Mine, has_photo: bool) -> list[Row]:
    if sight.view.viewer not in sight.view.players:  # they left after the opening
        return [_post_buttons(sight, mine)]
    own = [button(sight, "wrap", emoji="🎁")] if mine.may_wrap else []
    if has_photo:
        own.append(button(sight, "no-photo"))
    if mine.needs_note:
        key = "button-wishes" if takes_wishes(sight) else "button-note"
        own.append(button(sight, "wishes", label=sight.say(key), emoji="📝"))
    if sight.game.drawn and (mine.assignments or mine.inbox):
        own.append(button(sight, "questions", emoji="💬"))
    return [own, _post_buttons(sight, mine), *_favourites(sight, mine)]


def takes_wishes(sight: PartySight) -> bool:
    return sight.game.mode is not Mode.PILE and sight.view.stage is not Stage.OVER


def _post_buttons(sight: PartySight, mine: Mine) -> Row:
    open_parcels = [("sent", one.kind) for one in mine.outgoing if not (one.sent or one.received)]
    open_parcels += [("received", one.kind) for one in mine.incoming if not one.received]
    two_gifts = sight.game.mode is Mode.DOUBLE
    return [
        button(
            sight,
            verb,
            KINDS.index(kind),
            label=sight.say(f"button-{verb}-{kind}") if two_gifts else None,
            style=ButtonStyle.primary if sight.view.ending else ButtonStyle.secondary,
        )
        for verb, kind in open_parcels
    ]


def _favourites(sight: PartySight, mine: Mine) -> list[Row]:
    if sight.view.stage is not Stage.PLAY:
        return []
    options = []
    for gift in sorted(sight.game.held)[:_FAVOURITES_OFFERED]:
        hint = sight.say("favourite-is") if gift == mine.favourite else ""
        options.append(naming.parcel_option(sight.say, gift, hint))
    return selects(sight, "favourite", prompt=sight.say("favourite-prompt"), options=options)
