"""The game's share of `My secret`: the gift that a guest brought, and those that they hold."""

from engine.exchange import Handover, Kind
from engine.exchange.text_keys import Key
from engine.exchange.todo import Todo
from engine.giftdice import PartyView
from engine.giftdice.actions import Favourite
from engine.giftdice.text_keys import GIFT, HINT, HOLDERS_NOTE, LINK, PHOTO
from engine.giftdice.view import Showing
from engine.table import Stage
from ui.core.click import Click
from ui.core.components import OPTIONS_PER_SELECT, selects
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.messages import Picture, Row
from ui.core.panels import Entry, Section
from ui.core.text import Text, inline, join, lines, link_to, paragraphs
from ui.exchange.post import codes
from ui.exchange.wording import act_and_show_secret, guest_view, quoted, read
from ui.giftdice import labels, wrapping
from ui.lobby import narration
from ui.lobby.rooms import my_room

controls = Controls()


async def own_section(context: Context[PartyView]) -> Section:
    mine = guest_view(context)
    if mine.withdrawn:
        removed = context.game.exchange.own_status.removed
        return Section(context.say("own-removed" if removed else "own-withdrawn"))
    entries, photo, steps, more = [], None, [_turn(context)], [*narration.extras(context)]
    if mine.may_wrap:
        gag = any(parcel.recheck for parcel in mine.outgoing if parcel.kind is Kind.GAG)
        step = Todo.RECHECK if gag else Todo.WRAP
        entries.append(Entry(wrapping.wrap(), emoji="🎁", prominent=step in mine.todo, step=step))
        if mine.wrapped and context.game.exchange.handover is Handover.POST:
            more.append(codes.entry(context, Kind.GAG, 0, has_code=mine.brings_code))
        # Shown only while it can still be changed.
        if photo := await _own_photo(context):
            more.append(Entry(wrapping.no_photo()))
    if context.game.may_describe and not await read(context, Key(context.view.viewer, GIFT)):
        entries.append(Entry(wrapping.describe(), emoji="🎁", prominent=True))
        steps.append(context.say("own-gift-undescribed"))
    if withheld := await withheld_note(context):
        entries.append(Entry(wrapping.new_note(), emoji="🔒", prominent=True))
        steps.append(context.say("todo-new-note"))
    if context.view.room and not context.say.in_browser:
        entries.append(Entry(my_room()))
    held = lines(await holding(context), _started_with(context), *await holders_notes(context))
    text = paragraphs(held, await _own_gift(context), withheld)
    return Section(text, entries, await _favourites(context), photo, lines(*steps), more=more)


@controls.add("favourite")
async def favourite(click: Click[PartyView]) -> None:
    await act_and_show_secret(click, Favourite(click.inputs.picked))


async def withheld_note(context: Context[PartyView]) -> Text:
    """For the bringer of a gift whose winner has left, and may have used the code in its note."""
    mine = context.game.exchange.mine
    parcel = mine.parcel(Kind.PRIZE) if mine else None
    if not (parcel and parcel.note_withheld) or parcel.closed:
        return ""
    has_note = await read(context, Key(context.view.viewer, HOLDERS_NOTE))
    return context.say("note-withheld", name=context.name(parcel.to)) if has_note else ""


def _turn(context: Context[PartyView]) -> Text:
    is_up = context.view.waiting_for(context.view.viewer) and not context.view.pause
    return context.say("own-turn", link=context.link) if is_up else ""


async def holding(context: Context[PartyView]) -> Text:
    """In a big party, quicker than looking for one's own name."""
    say, game = context.say, context.game
    if not game.held:
        return say("holding-nothing") if context.view.stage is Stage.PLAY else ""
    if not game.is_open:
        gifts = join(", ", (labels.parcel(say, gift) for gift in game.held))
        return say("holding", gifts=gifts)
    bringers = [one.bringer for one in game.reveals if one.holder == game.viewer]
    inside = await labels.contents(context, bringers)
    gifts = ", ".join(inside.values())
    return say("holding-opened", gifts=gifts)


def _started_with(context: Context[PartyView]) -> Text:
    say, gift = context.say, context.game.started_with
    if gift is None:
        return ""
    holder, parcel = context.game.holders[gift], labels.parcel(say, gift)
    key = "meant-for-you-held" if holder == context.view.viewer else "meant-for-you-elsewhere"
    return say(key, gift=parcel, name=context.name(holder))


async def holders_notes(context: Context[PartyView]) -> list[Text]:
    return [
        lines(context.say("holders-note", name=context.name(bringer)), note)
        for bringer in context.game.notes_from
        if (note := await quoted(context, Key(bringer, HOLDERS_NOTE)))
    ]


async def _own_gift(context: Context[PartyView]) -> Text:
    me = context.view.viewer
    gift, link = await read(context, Key(me, GIFT)), await read(context, Key(me, LINK))
    if not gift and context.game.is_open:
        return ""
    if not gift:
        return context.say("own-gift-surprise") if context.view.started else ""
    hint, note = await read(context, Key(me, HINT)), await read(context, Key(me, HOLDERS_NOTE))
    is_voucher = guest_view(context).brings_code
    return lines(
        context.say("own-gift", gift=inline(gift)),
        link_to(link),
        context.say("own-hint", hint=inline(hint)) if hint else "",
        context.say("own-voucher" if is_voucher else "own-holders-note") if note else "",
    )


async def _own_photo(context: Context[PartyView]) -> Picture | None:
    me = context.view.viewer
    photo = (await context.read_photos(PHOTO, (me,))).get(me)
    return Picture("gift.jpg", context.say.plain("own-photo-alt"), lambda: photo) if photo else None


async def _favourites(context: Context[PartyView]) -> list[Row]:
    if context.view.stage is not Stage.PLAY or isinstance(context.game.phase, Showing):
        return []
    say, game = context.say, context.game
    about = await labels.hints(context, game.held)
    if game.favourite is not None:
        about[game.favourite] = say.plain("favourite-is")
    options = [
        labels.parcel_option(say, gift, about.get(gift, ""))
        for gift in sorted(game.held)[:OPTIONS_PER_SELECT]
    ]
    return selects(context, favourite(), prompt=say("favourite-prompt"), options=options)
