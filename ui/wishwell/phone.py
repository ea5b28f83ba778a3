"""A race on a guest's page: their turn, and their wishes."""

from collections.abc import Sequence

from engine.wishwell import RaceView
from engine.wishwell.state import FirstWishes, Laying, Taking
from ui.core.context import Context
from ui.core.messages import Message
from ui.core.text import Text, lines
from ui.phone import Held, Phone
from ui.wishwell import moves, wishes
from ui.wishwell.labels import card


class RacePhone(Phone[RaceView]):
    def preview(self, context: Context[RaceView]) -> Text:
        say, host = context.say, context.name(context.view.host)
        return lines(say("invitation-host", name=host), say("wishwell-in-short"))

    async def turn(self, context: Context[RaceView]) -> Message:
        pickers, buttons = moves.for_the_turn(context)
        choice = wishes.which(context)
        return Message(_prompt(context, bool(choice)), rows=[*pickers, *choice, buttons])

    async def held(self, context: Context[RaceView]) -> Sequence[Held]:
        by_value = sorted(enumerate(context.game.own_wishes), key=lambda wish: wish[1])
        return [Held(place, card(context.say, value)) for place, value in by_value]

    def stamp(self, context: Context[RaceView]) -> object:
        return [(token.player, token.wish_count) for token in context.game.tokens]


def _prompt(context: Context[RaceView], may_lay: bool) -> Text:
    match context.game.phase:
        case FirstWishes():
            return context.say("phone-take", number=1)
        case Taking(_, owed):
            return context.say("phone-take", number=owed)
        case Laying():
            return context.say("phone-lay")
    return context.say("phone-double") if may_lay else ""
