"""The note of a gift whose winner has left. It may hold a code that they have used."""

from bot.render.context import Context
from bot.tables import Refused
from cogs.exchange import limits
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import own_affairs, read
from cogs.giftdice import controls
from cogs.table.click import Click
from cogs.table.control_ids import bare, route
from cogs.table.forms import form, text_field
from engine.exchange import Kind, Why
from engine.exchange.actions import ReleaseNote
from engine.exchange.text_keys import Key
from engine.giftdice import PartyView
from engine.giftdice.text_keys import HOLDERS_NOTE
from engine.table import Refusal


async def question(context: Context[PartyView]) -> str:
    """For its bringer, while the note is withheld."""
    mine = context.game.exchange.mine
    parcel = mine.parcel(Kind.PRIZE) if mine else None
    if not (parcel and parcel.note_withheld) or parcel.closed:
        return ""
    has_note = await read(context, Key(context.view.viewer, HOLDERS_NOTE))
    return context.say("note-withheld", name=context.name(parcel.to)) if has_note else ""


async def new_note(click: Click[PartyView]) -> None:
    """The form is empty, so that the old code is not passed on by a slip."""
    context = await click.context()
    say, parcel = context.say, own_affairs(context).parcel(Kind.PRIZE)
    if not (parcel and parcel.note_withheld):
        raise Refused(Refusal(Why.SETTLED))
    field = text_field(say, "field-holders-note", HOLDERS_NOTE, most=limits.HOLDERS_NOTE)
    sending = controls.NewNoteSet(parcel.serial)
    await click.show_form(form(context, sending, title=say("button-new-note"), fields=[field]))


async def new_note_set(click: Click[PartyView], control: controls.NewNoteSet) -> None:
    note = click.typed(HOLDERS_NOTE, limits.HOLDERS_NOTE)
    async with click.open() as session:
        me = await click.do(session, ReleaseNote(control.serial, bool(note)))
        session.write(me, HOLDERS_NOTE, note)
    await show_secret(click, (await click.catalogue())("saved"))


ROUTES = (bare(controls.NewNote, new_note), route(controls.NewNoteSet, new_note_set))
