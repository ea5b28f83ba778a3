"""The game's share of `My secret`: the gift that a guest brought, and those that they hold."""

from bot.render.context import Context
from bot.render.draft import Picture, Row
from bot.render.markup import as_link, as_text, clip
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import own_affairs, read
from cogs.giftdice import controls, labels
from cogs.table.click import Click
from cogs.table.components import OPTIONS_A_SELECT, selects
from cogs.table.control_ids import bare
from cogs.table.layout import lines
from cogs.table.presenter import Entry, Section
from engine.exchange import Kind
from engine.exchange.text_keys import Key
from engine.exchange.todo import Todo
from engine.giftdice import PartyView
from engine.giftdice.actions import Favourite
from engine.giftdice.text_keys import GIFT, LINK, PHOTO
from engine.giftdice.view import EveningOut, Over
from engine.table import Stage

_ROOM_FOR_HELD = 420


async def own_section(context: Context[PartyView]) -> Section:
    mine = own_affairs(context)
    if mine.withdrawn:
        return Section(context.say("own-withdrawn"))
    entries, photo = [], None
    if mine.may_wrap:
        gag = any(parcel.recheck for parcel in mine.outgoing if parcel.kind is Kind.GAG)
        entries.append(Entry(controls.Wrap(), emoji="🎁", prominent=gag or Todo.WRAP in mine.todo))
        # Shown only while it can still be changed.
        if photo := await _own_photo(context):
            entries.append(Entry(controls.NoPhoto()))
    text = lines(await _holding(context), await _own_gift(context))
    return Section(text, entries, _favourites(context), photo)


async def favourite(click: Click[PartyView]) -> None:
    await click.act(Favourite(click.picked))
    await show_secret(click, (await click.catalogue())("saved"))


async def _holding(context: Context[PartyView]) -> str:
    """In a big party, quicker than looking for one's own name."""
    say, game = context.say, context.game
    if not game.held:
        return say("holding-nothing") if context.view.stage is Stage.PLAY else ""
    if not isinstance(game.phase, EveningOut | Over):
        gifts = ", ".join(labels.parcel(say, gift) for gift in game.held)
        return say("holding", gifts=clip(gifts, _ROOM_FOR_HELD))
    bringers = [one.bringer for one in game.phase.reveals if one.holder == game.viewer]
    inside = await labels.contents(context, bringers)
    gifts = ", ".join(map(as_text, inside.values()))
    return say("holding-opened", gifts=clip(gifts, _ROOM_FOR_HELD))


async def _own_gift(context: Context[PartyView]) -> str:
    me = context.view.viewer
    gift, link = await read(context, Key(me, GIFT)), await read(context, Key(me, LINK))
    if gift:
        return lines(context.say("own-gift", gift=as_text(gift)), as_link(link))
    return context.say("own-gift-surprise") if context.view.started else ""


async def _own_photo(context: Context[PartyView]) -> Picture | None:
    me = context.view.viewer
    photo = (await context.read_photos(PHOTO, (me,))).get(me)
    return Picture("gift.jpg", context.say("own-photo-alt"), lambda: photo) if photo else None


def _favourites(context: Context[PartyView]) -> list[Row]:
    if context.view.stage is not Stage.PLAY:
        return []
    say, game = context.say, context.game
    options = [
        labels.parcel_option(say, gift, say("favourite-is") if gift == game.favourite else "")
        for gift in sorted(game.held)[:OPTIONS_A_SELECT]
    ]
    return selects(context, controls.Favourite(), prompt=say("favourite-prompt"), options=options)


ROUTES = (bare(controls.Favourite, favourite),)
