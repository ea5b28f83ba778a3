"""The game's share of `My secret`: the gift that a guest brought, and those that they hold."""

from bot.render.context import Context
from bot.render.draft import Picture, Row
from bot.render.markup import as_link, as_text
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import own_affairs, quoted, read
from cogs.giftdice import controls, labels, passed_on_note
from cogs.table.click import Click
from cogs.table.components import OPTIONS_A_SELECT, selects
from cogs.table.control_ids import bare
from cogs.table.controls import MyRoom
from cogs.table.layout import lines, paragraphs
from cogs.table.presenter import Entry, Section
from engine.exchange import Kind
from engine.exchange.text_keys import Key
from engine.exchange.todo import Todo
from engine.giftdice import PartyView
from engine.giftdice.actions import Favourite
from engine.giftdice.text_keys import GIFT, HINT, HOLDERS_NOTE, LINK, PHOTO
from engine.giftdice.view import Showing
from engine.table import Stage


async def own_section(context: Context[PartyView]) -> Section:
    mine = own_affairs(context)
    if mine.withdrawn:
        removed = context.game.exchange.standing.removed
        return Section(context.say("own-removed" if removed else "own-withdrawn"))
    entries, photo, steps = [], None, [_turn(context)]
    if mine.may_wrap:
        gag = any(parcel.recheck for parcel in mine.outgoing if parcel.kind is Kind.GAG)
        entries.append(Entry(controls.Wrap(), emoji="🎁", prominent=gag or Todo.WRAP in mine.todo))
        # Shown only while it can still be changed.
        if photo := await _own_photo(context):
            entries.append(Entry(controls.NoPhoto()))
    if context.game.may_describe and not await read(context, Key(context.view.viewer, GIFT)):
        entries.append(Entry(controls.Describe(), emoji="🎁", prominent=True))
        steps.append(context.say("own-gift-undescribed"))
    if withheld := await passed_on_note.question(context):
        entries.append(Entry(controls.NewNote(), emoji="🔒", prominent=True))
        steps.append(context.say("todo-new-note"))
    if context.view.room:
        entries.append(Entry(MyRoom()))
    holding = lines(await _holding(context), _started_with(context), *await holders_notes(context))
    text = paragraphs(holding, await _own_gift(context), withheld)
    return Section(text, entries, await _favourites(context), photo, lines(*steps))


async def favourite(click: Click[PartyView]) -> None:
    await click.act(Favourite(click.picked))
    await show_secret(click, (await click.catalogue())("saved"))


def _turn(context: Context[PartyView]) -> str:
    is_up = context.view.waiting_for(context.view.viewer) and not context.view.pause
    return context.say("own-turn", link=context.link) if is_up else ""


async def _holding(context: Context[PartyView]) -> str:
    """In a big party, quicker than looking for one's own name."""
    say, game = context.say, context.game
    if not game.held:
        return say("holding-nothing") if context.view.stage is Stage.PLAY else ""
    if not game.is_open:
        gifts = ", ".join(labels.parcel(say, gift) for gift in game.held)
        return say("holding", gifts=gifts)
    bringers = [one.bringer for one in game.reveals if one.holder == game.viewer]
    inside = await labels.contents(context, bringers)
    gifts = ", ".join(map(as_text, inside.values()))
    return say("holding-opened", gifts=gifts)


def _started_with(context: Context[PartyView]) -> str:
    say, gift = context.say, context.game.started_with
    if gift is None:
        return ""
    holder, parcel = context.game.holders[gift], labels.parcel(say, gift)
    key = "meant-for-you-held" if holder == context.view.viewer else "meant-for-you-elsewhere"
    return say(key, gift=parcel, name=context.name(holder))


async def holders_notes(context: Context[PartyView]) -> list[str]:
    return [
        lines(context.say("holders-note", name=context.name(bringer)), note)
        for bringer in context.game.notes_from
        if (note := await quoted(context, Key(bringer, HOLDERS_NOTE)))
    ]


async def _own_gift(context: Context[PartyView]) -> str:
    me = context.view.viewer
    gift, link = await read(context, Key(me, GIFT)), await read(context, Key(me, LINK))
    if not gift and context.game.is_open:
        return ""
    if not gift:
        return context.say("own-gift-surprise") if context.view.started else ""
    hint, note = await read(context, Key(me, HINT)), await read(context, Key(me, HOLDERS_NOTE))
    return lines(
        context.say("own-gift", gift=as_text(gift)),
        as_link(link),
        context.say("own-hint", hint=as_text(hint)) if hint else "",
        context.say("own-holders-note") if note else "",
    )


async def _own_photo(context: Context[PartyView]) -> Picture | None:
    me = context.view.viewer
    photo = (await context.read_photos(PHOTO, (me,))).get(me)
    return Picture("gift.jpg", context.say("own-photo-alt"), lambda: photo) if photo else None


async def _favourites(context: Context[PartyView]) -> list[Row]:
    if context.view.stage is not Stage.PLAY or isinstance(context.game.phase, Showing):
        return []
    say, game = context.say, context.game
    about = await labels.hints(context, game.held)
    if game.favourite is not None:
        about[game.favourite] = say("favourite-is")
    options = [
        labels.parcel_option(say, gift, about.get(gift, ""))
        for gift in sorted(game.held)[:OPTIONS_A_SELECT]
    ]
    return selects(context, controls.Favourite(), prompt=say("favourite-prompt"), options=options)


ROUTES = (bare(controls.Favourite, favourite),)
