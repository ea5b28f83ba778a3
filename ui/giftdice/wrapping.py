"""`Wrap gift`: a guest says what is inside the gift that they bring."""

from engine.exchange import Kind, RefusalReason
from engine.exchange.text_keys import Key
from engine.giftdice import PartyView
from engine.giftdice.actions import RefusalReason as GameReason
from engine.giftdice.text_keys import GIFT, HINT, HOLDERS_NOTE, LINK, PHOTO
from engine.table import Refusal
from service import limits
from service.errors import Problem, Refused
from service.use_cases import writing
from ui.core.caller import explain
from ui.core.catalogue import Catalogue
from ui.core.click import Click
from ui.core.components import form, photo_field, text_field
from ui.core.controls import Controls
from ui.core.messages import Field
from ui.core.panels import confirmation
from ui.exchange.wording import guest_view, read

controls = Controls()


@controls.add("wrap")
async def wrap(click: Click[PartyView]) -> None:
    context = await click.player_context()
    if not guest_view(context).may_wrap:
        raise Refused(Refusal(RefusalReason.WRAPPING_CLOSED))
    say, me = context.say, context.view.viewer
    kept = {name: await read(context, Key(me, name)) for name in writing.ABOUT_A_GIFT}
    fields = [
        text_field(say, "field-gift", GIFT, kept[GIFT], limit=limits.GIFT, required=True),
        text_field(say, "field-hint", HINT, kept[HINT], limit=limits.HINT),
        text_field(say, "field-link", LINK, kept[LINK], limit=limits.LINK),
        photo_field(say, "field-photo", PHOTO),
        _holders_note(say, kept[HOLDERS_NOTE]),
    ]
    await click.show_form(form(context, wrap_set(), title=say("button-wrap"), fields=fields))


@controls.add("wrap-set", form=True)
async def wrap_set(click: Click[PartyView]) -> None:
    """The words are saved before the photo is looked at, so a bad photo loses nothing."""
    await writing.wrap_gift(click.actor, click.inputs.typed_of(writing.ABOUT_A_GIFT))
    say = await click.catalogue()
    note = say("wrap-done")
    if photo := click.inputs.upload(PHOTO):
        await click.caller.acknowledge()
        try:
            await writing.set_gift_photo(click.actor, photo)
        except Problem as problem:
            note = say("wrap-photo-refused", problem=explain(say, problem) or "")
    await click.show_secret(note)


@controls.add("no-photo")
async def no_photo(click: Click[PartyView]) -> None:
    context = await click.player_context()
    question, label = context.say("no-photo-sure"), context.say("button-no-photo")
    await click.panel(confirmation(context, question, no_photo_now(), label))


@controls.add("no-photo-now")
async def no_photo_now(click: Click[PartyView]) -> None:
    await writing.set_gift_photo(click.actor, None)
    await click.show_secret(await click.say("photo-removed"))


@controls.add("describe")
async def describe(click: Click[PartyView]) -> None:
    context = await click.context()
    if not context.game.may_describe:
        raise Refused(Refusal(GameReason.NOTHING_TO_DESCRIBE))
    # Someone who was removed and let in again counts as unwrapped, and still has their texts.
    say, me = context.say, context.view.viewer
    gift, note = await read(context, Key(me, GIFT)), await read(context, Key(me, HOLDERS_NOTE))
    inside = text_field(say, "field-described", GIFT, gift, limit=limits.GIFT, required=True)
    fields = [inside, _holders_note(say, note)]
    await click.show_form(
        form(context, describe_set(), title=say("button-describe"), fields=fields)
    )


@controls.add("describe-set", form=True)
async def describe_set(click: Click[PartyView]) -> None:
    await writing.describe_gift(click.actor, click.inputs.typed_of(writing.ABOUT_A_GIFT))
    await click.tell("saved")


@controls.add("new-note")
async def new_note(click: Click[PartyView]) -> None:
    """The form is empty, so that a code which was seen is not passed on by a slip."""
    context = await click.context()
    say, parcel = context.say, guest_view(context).parcel(Kind.PRIZE)
    if not (parcel and parcel.note_withheld):
        raise Refused(Refusal(RefusalReason.SETTLED))
    sending, fields = new_note_set(parcel.serial), [_holders_note(say, "")]
    await click.show_form(form(context, sending, title=say("button-new-note"), fields=fields))


@controls.add("new-note-set", form=True)
async def new_note_set(click: Click[PartyView], serial: int) -> None:
    await writing.renew_holders_note(click.actor, serial, click.inputs.typed(HOLDERS_NOTE))
    await click.show_secret(await click.say("saved"))


def _holders_note(say: Catalogue, note: str) -> Field:
    return text_field(say, "field-holders-note", HOLDERS_NOTE, note, limit=limits.HOLDERS_NOTE)
