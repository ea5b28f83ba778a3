"""Which scene a party shows."""

from engine.giftdice import Mode, PartyView, view
from ui.core.context import Context
from ui.core.layout import Narrator
from ui.core.scenes import Caption, Rule, Scene
from ui.exchange import scene as exchange
from ui.giftdice import labels
from ui.giftdice.rulebook import timer_range
from ui.giftdice.scenes import gifts, table


async def scene(narrate: Narrator[PartyView], context: Context[PartyView]) -> Scene:
    if not context.view.started:
        wrapped = context.say("invitation-wrapped", number=context.game.exchange.wrapped)
        return exchange.lobby(context, _rules(context), wrapped)
    match phase := context.game.phase:
        case view.AtSmallTables():
            return table.small_tables(narrate, context, phase)
        case view.CalledBack():
            return Scene(table.heading(context))
        case view.Showing():
            return await gifts.show(context, phase)
        case view.Over() | view.EveningOut(show=False):
            return await gifts.gallery(context)
        case view.EveningOut() if context.view.has_rooms:
            return await table.evening_out_at_small_tables(narrate, context)
    return await table.table(narrate, context)


def _rules(context: Context[PartyView]) -> list[Rule]:
    say, options = context.say, context.game.options
    begin = "rules-begin-drawn"
    if context.game.mode is Mode.PILE:
        begin = "rules-begin-quick" if options.quick_collect else "rules-begin"
    swap = say("rules-swap", timer=timer_range(say, options.timer))
    end = "rules-end-not-your-own" if options.not_your_own else "rules-end"
    return [
        Rule("parcel-0", Caption(say(begin))),
        Rule("die-5", Caption(swap), [labels.face(say, face) for face in options.faces]),
        Rule("bell", Caption(say(end))),
    ]
