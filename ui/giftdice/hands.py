"""`Who has what`: every parcel with its hint, and after the party, what was inside."""

from collections.abc import Mapping

from engine.giftdice import Gift, PartyView
from engine.giftdice.view import Hand, Over
from engine.table import Reason, Refusal
from service.errors import Refused
from ui.core.click import Click
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import CARD_LIMIT, pages
from ui.core.messages import Card, Message
from ui.core.text import Text, bold, clip, concat, join
from ui.exchange.wording import COLOUR
from ui.giftdice import labels
from ui.giftdice.gift_cards import by_holder

_GIFT_LENGTH = 80

controls = Controls()


def hand_line(context: Context[PartyView], hand: Hand, hints: Mapping[Gift, str] = {}) -> Text:
    gifts = join(", ", (hinted(context, gift, hints) for gift in hand.gifts))
    away = " 💤" if hand.player in context.view.away else ""
    return concat(bold(context.name(hand.player)), away, ": ", gifts or context.say("no-gift"))


def hinted(context: Context[PartyView], gift: Gift, hints: Mapping[Gift, str]) -> Text:
    return join(" ", (labels.parcel(context.say, gift), hints.get(gift, "")))


@controls.add("hands")
async def show(click: Click[PartyView]) -> None:
    context = await (click.onlooker_context() if click.on_table else click.context())
    if not context.view.started:
        raise Refused(Refusal(Reason.NOT_STARTED))
    listed = await (_opened(context) if isinstance(context.game.phase, Over) else _wrapped(context))
    if not listed:
        raise Refused(Refusal(Reason.NOT_NOW))
    for page in pages(listed, CARD_LIMIT):
        await click.reply(Message(cards=[Card(page, COLOUR, context.say.plain("button-hands"))]))


async def _wrapped(context: Context[PartyView]) -> list[Text]:
    party = context.game
    hints = await labels.hints(context, [*party.holders, *party.centre])
    seats = [
        concat(f"{seat}. ", hand_line(context, hand, hints))
        for seat, hand in enumerate(party.hands, 1)
    ]
    centre = [hinted(context, gift, hints) for gift in party.centre]
    return [*seats, "", context.say("hands-centre"), *centre] if centre else seats


async def _opened(context: Context[PartyView]) -> list[Text]:
    reveals = context.game.reveals
    inside = await labels.contents(context, [one.bringer for one in reveals])
    entries = [
        concat(
            bold(context.name(one.holder)),
            f": {clip(inside[one.bringer], _GIFT_LENGTH)}",
            " 🎯" if one.holder == one.chosen_for else "",
        )
        for one in by_holder(context, reveals)
    ]
    found = any(one.holder == one.chosen_for for one in reveals)
    return [*entries, "", context.say("result-found-legend")] if found else entries
