"""Gift Dice on a guest's page: their turn, and the gifts that they open."""

from collections.abc import Iterator, Sequence

from engine.exchange.todo import Todo
from engine.giftdice import PartyView, Task
from ui.core.components import button
from ui.core.context import Context
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry
from ui.core.text import Text, bold, lines, paragraphs, plain
from ui.exchange.phone import ExchangePhone
from ui.exchange.wording import guest_view
from ui.giftdice import gift_cards, labels, moves, wrapping
from ui.giftdice.rulebook import short_rules
from ui.phone import Held


class DicePhone(ExchangePhone[PartyView]):
    banner = "banner-dice"

    def how_it_goes(self, context: Context[PartyView]) -> Text:
        say, game = context.say, context.game
        must_ask = game.exchange.drawn and not context.view.started
        step = say("preview-drawn") if must_ask else ""
        return paragraphs(short_rules(say, game.mode, game.options), step)

    def shortcuts(self, context: Context[PartyView]) -> Iterator[Entry]:
        if Todo.WRAP in guest_view(context).todo:
            yield Entry(wrapping.wrap(), emoji="🎁")
        yield from super().shortcuts(context)

    def entries(self, context: Context[PartyView]) -> Iterator[Entry]:
        yield from super().entries(context)
        if context.game.may_describe:
            yield Entry(wrapping.describe(), emoji="🎁")

    async def turn(self, context: Context[PartyView]) -> Message:
        turn, decision = context.view.waiting_for(context.view.viewer), context.game.decision
        if turn is None or decision is None:
            return Message()
        if decision.task is Task.ROLL:
            roll = button(context, moves.roll(turn.number), style=ButtonStyle.PRIMARY, emoji="🎲")
            return Message(rows=[[roll]])
        prompt, rows = await moves.picker(context, turn, decision.task)
        rolled = context.say("you-rolled", roll=str(decision.roll)) if decision.roll else ""
        text = lines(rolled, bold(plain(prompt)))
        return Message(text, rows=[*rows, [moves.any_button(context, turn)]])

    async def held(self, context: Context[PartyView]) -> Sequence[Held]:
        """Who brought them is left for the show."""
        party, say = context.game, context.say
        own = [one for one in party.reveals if one.holder == party.viewer]
        return [
            Held(
                gift.reveal.gift,
                labels.parcel_label(say, gift.reveal.gift),
                Message(
                    lines(bold(gift.inside) or say("mine-undescribed"), gift.link),
                    pictures=[gift.photo] if gift.photo else [],
                ),
            )
            for gift in (await gift_cards.open_gifts(context, own) if own else ())
        ]

    def stamp(self, context: Context[PartyView]) -> object:
        party = context.game
        return type(party.phase), party.hands if party.is_open else None
