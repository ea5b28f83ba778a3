"""`My secret`: all that a guest's letters say, and all they can do besides play."""

from discord import ButtonStyle

from bot.markup import as_link, as_text, clip
from bot.screen import Picture, Row, Screen
from bot.session import Refused
from bot.store import lookups
from cogs.giftdice import naming
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import KINDS, PartyClick, PartySight, card, own_affairs, read
from cogs.table.caller import Problem
from cogs.table.controls import button, selects
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Kind, Mode, Why
from engine.giftdice.deeds import Favourite, Read, Received, Sent
from engine.giftdice.texts import GIFT, LINK, PHOTO, Key
from engine.giftdice.views import EveningOut, Incoming, Mine, Outgoing, Over
from engine.table import Action, Refusal, Stage

_FAVOURITES_OFFERED = 50
_OTHER_PARTIES = 4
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
    own = await _own_gift(sight, mine)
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


async def show_my_party(click: PartyClick) -> None:
    """`/giftdice me`: the caller's newest party, this channel's first, with a way to the others."""
    parties = []
    for table_id in await lookups.knowing(click.service.database, click.user):
        record = await click.service.tables.get(table_id)
        if (record.guild, record.kind) == (click.guild, click.presenter.kind):
            click.table_id = table_id
            sight = await click.sight()
            if sight.game.mine and not wording.is_called_off(sight):
                parties.append(sight)
    if not parties:
        raise Problem("secret-no-party")
    shown, *rest = sorted(parties, key=lambda sight: sight.channel != click.channel)
    others = [
        button(sight, "secret", label=f"{number}. {naming.plain_title(sight)}", emoji="📦")
        for number, sight in enumerate(filter(_is_under_way, rest), 1)
    ]
    click.table_id = shown.id
    note = shown.say("secret-others") if others else ""
    await show_secret(click, note, others[:_OTHER_PARTIES])


async def favourite(click: PartyClick) -> None:
    await click.act(Favourite(click.picked))
    await show_secret(click, (await click.voice())("saved"))


async def sent(click: PartyClick) -> None:
    outgoing = own_affairs(await click.sight()).outgoing
    await _mark(click, Sent, {one.kind: one.sent or one.received for one in outgoing})


async def received(click: PartyClick) -> None:
    incoming = own_affairs(await click.sight()).incoming
    await _mark(click, Received, {one.kind: one.received for one in incoming})


async def _mark(click: PartyClick, deed: type[Sent | Received], done: dict[Kind, bool]) -> None:
    """The table's own buttons name no parcel, so they mean the only one that is open."""
    if not done:
        raise Refused(Refusal(Why.NO_SUCH_PARCEL))
    say = await click.voice()
    meant = [wording.kind_at(click, 0)] if click.numbers else [k for k in done if not done[k]]
    if len(meant) != 1:
        await show_secret(click, say("parcel-which" if meant else "parcel-noted-already"))
        return
    await click.act(deed(meant[0]))
    if deed is Sent:
        await show_secret(click, say("parcel-noted-sent"))
        return
    # A slip of the thumb would otherwise hide the address from its sender for good.
    undo = button(await click.sight(), "not-received", KINDS.index(meant[0]))
    await show_secret(click, say("parcel-noted-received"), [undo])


async def not_received(click: PartyClick) -> None:
    await click.act(Received(wording.kind_at(click, 0), arrived=False))
    await show_secret(click, (await click.voice())("parcel-awaited-again"))


def _is_under_way(sight: PartySight) -> bool:
    mine = own_affairs(sight)
    parcels: list[Outgoing | Incoming] = [*mine.outgoing, *mine.incoming]
    return sight.view.stage is not Stage.OVER or not all(one.received for one in parcels)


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


async def _own_photo(sight: PartySight) -> list[Picture]:
    """Shown only while it can still be changed."""
    me = sight.view.viewer
    if not own_affairs(sight).may_wrap:
        return []
    photo = (await sight.read_photos(PHOTO, (me,))).get(me)
    return [Picture("gift.jpg", sight.say("own-photo-alt"), lambda: photo)] if photo else []


def _rows(sight: PartySight, mine: Mine, has_photo: bool) -> list[Row]:
    if sight.view.viewer not in sight.view.players:  # they left after the opening
        return []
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
            style=ButtonStyle.primary,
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
