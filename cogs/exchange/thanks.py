"""A thank-you: to the giver, and to the channel if the receiver wants."""

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls, limits, photos, post_wording
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, own_affairs, read
from cogs.table.control_ids import route
from cogs.table.forms import form, photo_field, switch_field, text_field
from cogs.table.responder import Problem
from engine.exchange import Kind, Why, events
from engine.exchange.actions import Thank
from engine.exchange.text_keys import ThanksKeys, thanks_keys
from engine.table import Refusal


async def thank(click: ExchangeClick, control: controls.Thank) -> None:
    context = await click.context()
    say, keys = context.say, _keys(context, control.which.posted)
    words, gift = await read(context, keys.words), await read(context, keys.gift)
    fields = [
        text_field(
            say, "field-thanks", "text", words, most=limits.THANKS, long=True, required=True
        ),
        text_field(say, "field-thanked-gift", "gift", gift, most=limits.THANKED_GIFT),
        photo_field(say, "field-thanks-photo", "photo"),
        switch_field(say, "field-thanks-shared", "shared", False),
    ]
    sending = controls.ThankSet(control.which)
    await click.show_form(form(context, sending, title=say("button-thank"), fields=fields))


async def thank_set(click: ExchangeClick, control: controls.ThankSet) -> None:
    """With a photo that cannot be used nothing is sent, and the words are kept for another try."""
    context, kind = await click.context(), control.which.posted
    say, keys = context.say, _keys(context, kind)
    words, gift = click.typed("text", limits.THANKS), click.typed("gift", limits.THANKED_GIFT)
    if not words:
        raise Problem("question-empty")
    photo, note, shared = b"", "", click.switched("shared", False)
    if attachment := photos.uploaded(click, "photo"):
        await click.acknowledge()
        try:
            photo = await photos.fetch(click, attachment)
        except Problem as refusal:
            note = say("thanks-photo-failed", **refusal.arguments)
    async with click.open() as session:
        _keys(await click.context(), kind)  # much can happen during a download
        if not note:
            await click.do(session, Thank(kind, shared))
        session.write(*keys.words, words)
        session.write(*keys.gift, gift)
        session.write(*keys.photo, photo)
    await show_secret(click, note or say("thanks-sent"))


def _keys(context: ExchangeContext, kind: Kind) -> ThanksKeys:
    parcel = own_affairs(context).arrival(kind)
    if parcel is None or not parcel.received:
        raise Refused(Refusal(Why.NO_SUCH_PARCEL))
    if parcel.thanked:
        raise Refused(Refusal(Why.ALREADY_THANKED))
    return thanks_keys(context.view.viewer, kind)


async def shared(context: ExchangeContext, event: events.ThanksShared) -> list[Draft]:
    for one in context.game.exchange.shared_thanks:
        if (one.player, one.kind) == (event.player, event.kind):
            heading = context.say(f"thanks-for-{one.kind}", name=context.name(one.player))
            text = await post_wording.thanks(context, heading, one.texts)
            return [
                Draft(embeds=[card(text)], pictures=await post_wording.photo(context, one.texts))
            ]
    return []


ROUTES = (route(controls.Thank, thank), route(controls.ThankSet, thank_set))
