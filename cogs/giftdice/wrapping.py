"""`Wrap gift`: a guest says what is inside the gift that they bring."""

from bot.tables import Refused
from cogs.exchange import limits, photos
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import own_affairs, read
from cogs.giftdice import controls
from cogs.table.click import Click
from cogs.table.control_ids import bare
from cogs.table.forms import form, photo_field, text_field
from cogs.table.responder import Problem
from engine.exchange import Why
from engine.exchange.actions import Wrap
from engine.exchange.text_keys import Key
from engine.giftdice import PartyView
from engine.giftdice.text_keys import GIFT, LINK, PHOTO
from engine.table import Refusal


async def wrap(click: Click[PartyView]) -> None:
    context = await click.player_context()
    if not own_affairs(context).may_wrap:
        raise Refused(Refusal(Why.WRAPPING_CLOSED))
    say, me = context.say, context.view.viewer
    gift, link = await read(context, Key(me, GIFT)), await read(context, Key(me, LINK))
    fields = [
        text_field(say, "field-gift", GIFT, gift, most=limits.GIFT, required=True),
        text_field(say, "field-link", LINK, link, most=limits.LINK),
        photo_field(say, "field-photo", PHOTO),
    ]
    await click.show_form(
        form(context, controls.WrapSet(), title=say("button-wrap"), fields=fields)
    )


async def wrap_set(click: Click[PartyView]) -> None:
    """The words are saved before the photo is looked at, so a bad photo loses nothing."""
    gift, link = click.typed(GIFT, limits.GIFT), click.typed(LINK, limits.LINK)
    if not gift:
        raise Problem("wrap-empty")
    context = await click.player_context()
    changed = gift != await read(context, Key(context.view.viewer, GIFT))
    await _save_gift(click, {GIFT: gift, LINK: link}, changed)
    note = context.say("wrap-done")
    if attachment := photos.uploaded(click, PHOTO):
        await click.acknowledge()
        try:
            await _save_gift(click, {PHOTO: await photos.fetch(click, attachment)})
        except Problem as problem:
            note = context.say(problem.key, **problem.arguments)
    await show_secret(click, note)


async def no_photo(click: Click[PartyView]) -> None:
    await _save_gift(click, {PHOTO: b""})
    await show_secret(click, (await click.catalogue())("photo-removed"))


async def _save_gift(
    click: Click[PartyView], contents: dict[str, str | bytes], changed: bool = False
) -> None:
    async with click.open() as session:
        me = await click.do(session, Wrap(changed))
        for field, value in contents.items():
            session.write(me, field, value)


ROUTES = (
    bare(controls.Wrap, wrap),
    bare(controls.WrapSet, wrap_set),
    bare(controls.NoPhoto, no_photo),
)
