"""`Who has what`: every parcel with its hint, and after the party, what was inside."""

from collections.abc import Mapping

import discord

from bot.render.context import Context
from bot.render.draft import Draft
from bot.render.markup import as_text, clip
from bot.tables import Refused
from cogs.exchange.wording import COLOUR
from cogs.giftdice import controls, labels
from cogs.giftdice.gift_cards import by_holder
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.control_ids import bare
from engine.giftdice import Gift, PartyView
from engine.giftdice.view import Hand, Over
from engine.table import Reason, Refusal

_GIFT_LENGTH = 80


def hand_line(context: Context[PartyView], hand: Hand, hints: Mapping[Gift, str] = {}) -> str:
    gifts = ", ".join(hinted(context, gift, hints) for gift in hand.gifts)
    away = " 💤" if hand.player in context.view.away else ""
    return f"**{context.name(hand.player)}**{away}: {gifts or context.say('no-gift')}"


def hinted(context: Context[PartyView], gift: Gift, hints: Mapping[Gift, str]) -> str:
    parcel = labels.parcel(context.say, gift)
    return f"{parcel} {as_text(hints[gift])}" if gift in hints else parcel


async def hands(click: Click[PartyView]) -> None:
    context = await (click.onlooker_context() if click.on_table else click.context())
    if not context.view.started:
        raise Refused(Refusal(Reason.NOT_STARTED))
    listed = await (_opened(context) if isinstance(context.game.phase, Over) else _wrapped(context))
    if not listed:
        raise Refused(Refusal(Reason.NOT_NOW))
    for page in layout.pages(listed, layout.DESCRIPTION_LIMIT):
        embed = discord.Embed(title=context.say("button-hands"), description=page, colour=COLOUR)
        await click.reply(Draft(embeds=[embed]))


async def _wrapped(context: Context[PartyView]) -> list[str]:
    party = context.game
    hints = await labels.hints(context, [*party.holders, *party.centre])
    seats = [
        f"{seat}\\. {hand_line(context, hand, hints)}" for seat, hand in enumerate(party.hands, 1)
    ]
    centre = [hinted(context, gift, hints) for gift in party.centre]
    return [*seats, "", context.say("hands-centre"), *centre] if centre else seats


async def _opened(context: Context[PartyView]) -> list[str]:
    reveals = context.game.reveals
    inside = await labels.contents(context, [one.bringer for one in reveals])
    entries = [
        f"**{context.name(one.holder)}**: {as_text(clip(inside[one.bringer], _GIFT_LENGTH))}"
        + (" 🎯" if one.holder == one.chosen_for else "")
        for one in by_holder(context, reveals)
    ]
    found = any(one.holder == one.chosen_for for one in reveals)
    return [*entries, "", context.say("result-found-legend")] if found else entries


ROUTES = (bare(controls.Hands, hands),)
