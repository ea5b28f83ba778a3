"""The forms in which guests say what is in their gift, what they wish for and where they live."""

from bot.tables.session import Refused
from cogs.giftdice.organising import limits, photos
from cogs.giftdice.organising.secret import show_secret, takes_wishes
from cogs.giftdice.organising.wording import PartyClick, own_affairs, read
from cogs.table.forms import answers, form, photo_field, text_field
from cogs.table.responder import Problem
from engine.giftdice import Why
from engine.giftdice.actions import Wrap, Write
from engine.giftdice.texts import GIFT, LINK, NOTE, PHOTO, WISHLIST, Key
from engine.table import Refusal


async def wrap(click: PartyClick) -> None:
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
    await click.show_form(form(context, "wrap-set", title=say("button-wrap"), fields=fields))


async def wrap_set(click: PartyClick) -> None:
    """The words are saved before the photo is looked at, so a bad photo loses nothing."""
    gift, link = click.typed(GIFT, limits.GIFT), click.typed(LINK, limits.LINK)
    if not gift:
        raise Problem("wrap-empty")
    await _save_gift(click, {GIFT: gift, LINK: link})
    say = await click.catalogue()
    note = say("wrap-done")
    if attachment := photos.uploaded(click, PHOTO):
        await click.acknowledge()
        try:
            await _save_gift(click, {PHOTO: await photos.fetch(click, attachment)})
        except Problem as problem:
            note = say(problem.key, **problem.arguments)
    await show_secret(click, note)


async def no_photo(click: PartyClick) -> None:
    await _save_gift(click, {PHOTO: b""})
    await show_secret(click, (await click.catalogue())("photo-removed"))


async def _save_gift(click: PartyClick, contents: dict[str, str | bytes]) -> None:
    async with click.open() as session:
        me = await click.do(session, Wrap())
        for field, value in contents.items():
            session.write(me, field, value)


async def wishes(click: PartyClick) -> None:
    context = await click.player_context()
    if not own_affairs(context).needs_note:
        raise Refused(Refusal(Why.NOTE_NOT_NEEDED))
    say, me = context.say, context.view.viewer
    wishlist, note = await read(context, Key(me, WISHLIST)), await read(context, Key(me, NOTE))
    key = f"field-note-{context.game.mode}"
    fields = [text_field(say, key, NOTE, note, most=limits.NOTE, long=True)]
    if takes_wishes(context):
        most = limits.WISHLIST
        fields.insert(
            0, text_field(say, "field-wishlist", WISHLIST, wishlist, most=most, long=True)
        )
    title = say("button-wishes" if takes_wishes(context) else "button-note")
    await click.show_form(form(context, "wishes-set", title=title, fields=fields))


async def wishes_set(click: PartyClick) -> None:
    """Only what really changed is saved, since each change is a DM to somebody."""
    context = await click.player_context()
    in_form = dict(answers(click.data.get("components", ())))
    changes = {}
    for field, most in ((WISHLIST, limits.WISHLIST), (NOTE, limits.NOTE)):
        text = click.typed(field, most)
        if field in in_form and text != await read(context, Key(context.view.viewer, field)):
            changes[field] = text
    async with click.open() as session:
        me = await click.do(session, Write(WISHLIST in changes, NOTE in changes))
        for field, text in changes.items():
            session.write(me, field, text)
    await show_secret(click, context.say("saved"))
