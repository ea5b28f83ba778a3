"""A thank-you: to the giver, and to the channel if the receiver wants."""

from collections.abc import Iterator

from engine.exchange import events
from engine.exchange.text_keys import thanks_keys
from engine.exchange.view import Incoming
from service import limits
from service.use_cases import writing
from ui.core.caller import explain
from ui.core.components import form, photo_field, switch_field, text_field
from ui.core.controls import Controls
from ui.core.messages import Message
from ui.core.panels import Entry
from ui.exchange.post import progress
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    OwnGift,
    about,
    guest_view,
    illustrated,
    read,
)

controls = Controls()


def entries(context: ExchangeContext, parcel: Incoming) -> Iterator[Entry]:
    if not parcel.thanked:
        label = about(context, context.say("button-thank"), parcel)
        yield Entry(thank(OwnGift.of(parcel.kind)), label, "💌", prominent=True)


@controls.add("thank")
async def thank(click: ExchangeClick, which: OwnGift) -> None:
    context = await click.context()
    writing.require_unthanked(guest_view(context), which.posted)
    say, keys = context.say, thanks_keys(context.view.viewer, which.posted)
    words, gift = await read(context, keys.words), await read(context, keys.gift)
    fields = [
        text_field(
            say, "field-thanks", "text", words, limit=limits.THANKS, long=True, required=True
        ),
        text_field(say, "field-thanked-gift", "gift", gift, limit=limits.THANKED_GIFT),
        photo_field(say, "field-thanks-photo", "photo"),
        switch_field(say, "field-thanks-shared", "shared", False),
    ]
    await click.show_form(form(context, send(which), title=say("button-thank"), fields=fields))


@controls.add("thank-set", form=True)
async def send(click: ExchangeClick, which: OwnGift) -> None:
    inputs, say = click.inputs, await click.catalogue()
    words, gift, photo = inputs.typed("text"), inputs.typed("gift"), inputs.upload("photo")
    shared = inputs.switched("shared", False)
    if photo:
        await click.caller.acknowledge()
    problem = await writing.thank(
        click.actor, which.posted, words, gift, shared=shared, photo=photo
    )
    failed = problem and say("thanks-photo-failed", problem=explain(say, problem) or "")
    await click.show_secret(failed or say("thanks-sent"))


async def announcement(context: ExchangeContext, event: events.ThanksShared) -> list[Message]:
    for one in context.game.exchange.shared_thanks:
        if (one.player, one.kind) == (event.player, event.kind):
            heading = context.say(f"thanks-for-{one.kind}", name=context.name(one.player))
            text = await progress.thanks(context, heading, one.texts)
            return [illustrated("", [(text, await progress.photo(context, one.texts))], ())]
    return []
