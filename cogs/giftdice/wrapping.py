"""`Wrap gift`: a guest says what is inside the gift that they bring."""

from collections.abc import Mapping
from typing import Any

from discord.ui import Label

from bot.render.catalogue import Catalogue
from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import limits, photos
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import own_affairs, read
from cogs.giftdice import controls, gift_cards
from cogs.table.click import Click
from cogs.table.components import confirmation
from cogs.table.control_ids import bare
from cogs.table.forms import form, photo_field, text_field
from cogs.table.responder import Problem
from engine.exchange import Why
from engine.exchange.actions import Wrap
from engine.exchange.text_keys import Key
from engine.giftdice import PartyView
from engine.giftdice.actions import Describe
from engine.giftdice.events import Described
from engine.giftdice.refusals import Why as GameWhy
from engine.giftdice.text_keys import GIFT, HINT, HOLDERS_NOTE, LINK, PHOTO
from engine.table import Action, Refusal

_LIMITS = {
    GIFT: limits.GIFT,
    HINT: limits.HINT,
    LINK: limits.LINK,
    HOLDERS_NOTE: limits.HOLDERS_NOTE,
}


async def wrap(click: Click[PartyView]) -> None:
    context = await click.player_context()
    if not own_affairs(context).may_wrap:
        raise Refused(Refusal(Why.WRAPPING_CLOSED))
    say, me = context.say, context.view.viewer
    kept = {name: await read(context, Key(me, name)) for name in _LIMITS}
    fields = [
        text_field(say, "field-gift", GIFT, kept[GIFT], most=limits.GIFT, required=True),
        text_field(say, "field-hint", HINT, kept[HINT], most=limits.HINT),
        text_field(say, "field-link", LINK, kept[LINK], most=limits.LINK),
        photo_field(say, "field-photo", PHOTO),
        _holders_note(say, kept[HOLDERS_NOTE]),
    ]
    await click.show_form(
        form(context, controls.WrapSet(), title=say("button-wrap"), fields=fields)
    )


async def wrap_set(click: Click[PartyView]) -> None:
    """The words are saved before the photo is looked at, so a bad photo loses nothing."""
    typed = _typed(click)
    context = await click.player_context()
    changed = typed[GIFT] != await read(context, Key(context.view.viewer, GIFT))
    await _save_gift(click, typed, Wrap(changed))
    note = context.say("wrap-done")
    if attachment := photos.uploaded(click, PHOTO):
        await click.acknowledge()
        try:
            await _save_gift(
                click, {PHOTO: await photos.fetch(click, attachment)}, Wrap(changed=False)
            )
        except Problem as problem:
            note = context.say(problem.key, **problem.arguments)
    await show_secret(click, note)


async def no_photo(click: Click[PartyView]) -> None:
    context = await click.player_context()
    question, label = context.say("no-photo-sure"), context.say("button-no-photo")
    await click.panel(confirmation(context, question, controls.NoPhotoNow(), label))


async def no_photo_now(click: Click[PartyView]) -> None:
    await _save_gift(click, {PHOTO: b""}, Wrap(changed=False))
    await show_secret(click, (await click.catalogue())("photo-removed"))


async def describe(click: Click[PartyView]) -> None:
    context = await click.context()
    if not context.game.may_describe:
        raise Refused(Refusal(GameWhy.NOTHING_TO_DESCRIBE))
    # Someone who was removed and let in again counts as unwrapped, and still has their texts.
    say, me = context.say, context.view.viewer
    gift, note = await read(context, Key(me, GIFT)), await read(context, Key(me, HOLDERS_NOTE))
    inside = text_field(say, "field-described", GIFT, gift, most=limits.GIFT, required=True)
    fields = [inside, _holders_note(say, note)]
    await click.show_form(
        form(context, controls.DescribeSet(), title=say("button-describe"), fields=fields)
    )


async def describe_set(click: Click[PartyView]) -> None:
    typed = {name: text for name, text in _typed(click).items() if name in (GIFT, HOLDERS_NOTE)}
    await _save_gift(click, typed, Describe(with_a_note=bool(typed.get(HOLDERS_NOTE))))
    await click.tell("saved")


async def described(context: Context[PartyView], event: Described) -> list[Draft]:
    (gift,) = await gift_cards.open_gifts(context, [event.reveal])
    bringer, holder = map(context.name, (event.reveal.bringer, event.reveal.holder))
    text = context.say("described", bringer=bringer, name=holder, gift=gift.inside)
    return [Draft(text)] if gift.inside else []


def _holders_note(say: Catalogue, note: str) -> Label[Any]:
    return text_field(say, "field-holders-note", HOLDERS_NOTE, note, most=limits.HOLDERS_NOTE)


def _typed(click: Click[PartyView]) -> dict[str, str]:
    """A field that the form did not have is left as it is."""
    if not click.typed(GIFT, limits.GIFT):
        raise Problem("wrap-empty")
    return {
        name: click.typed(name, most) for name, most in _LIMITS.items() if click.has_field(name)
    }


async def _save_gift(
    click: Click[PartyView], contents: Mapping[str, str | bytes], action: Action
) -> None:
    """The texts come first, since wrapping during play copies the hint. A refusal saves neither."""
    async with click.open() as session:
        if me := session.record.player_of(click.user):
            for field, value in contents.items():
                session.write(me, field, value)
        await click.do(session, action)


ROUTES = (
    bare(controls.Wrap, wrap),
    bare(controls.WrapSet, wrap_set),
    bare(controls.NoPhoto, no_photo),
    bare(controls.NoPhotoNow, no_photo_now),
    bare(controls.Describe, describe),
    bare(controls.DescribeSet, describe_set),
)
