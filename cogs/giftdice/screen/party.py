"""Which scene a party shows."""

from collections.abc import Mapping

from bot.render.context import Context
from cogs.exchange import screen as exchange
from cogs.giftdice import labels
from cogs.giftdice.rulebook import timer_range
from cogs.giftdice.screen import gifts, table
from cogs.screen import art
from cogs.screen.scenery import GameScenery
from cogs.screen.scenes import Rule, Scene
from cogs.screen.svg import Drawing
from cogs.screen.text import spans
from engine.giftdice import Mode, PartyView, text_keys, view
from engine.giftdice.state import WRAPPINGS


class PartyScenery(GameScenery[PartyView]):
    async def scene(self, context: Context[PartyView]) -> Scene:
        if not context.view.started:
            wrapped = context.say("invitation-wrapped", number=context.game.exchange.wrapped)
            return exchange.lobby(context, self.how_to_join(context), _rules(context), wrapped)
        match phase := context.game.phase:
            case view.AtSmallTables():
                return table.small_tables(self.presenter, context, phase)
            case view.CalledBack():
                return Scene(table.heading(context))
            case view.Showing():
                return await gifts.show(context, phase)
            case view.Over() | view.EveningOut(show=False):
                return await gifts.gallery(context)
            case view.EveningOut() if context.view.has_rooms:
                return await table.evening_out_at_small_tables(self.presenter, context)
        return await table.table(self.presenter, context)

    async def photo(self, context: Context[PartyView], number: int) -> bytes | None:
        """By the gift's wrapping, and only once the channel has seen it opened."""
        bringers = [one.bringer for one in context.game.reveals if one.gift == number]
        photos = await context.read_photos(text_keys.PHOTO, bringers) if bringers else {}
        return next(iter(photos.values()), None)

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return exchange.BANNERS | art.parcels(WRAPPINGS)


def _rules(context: Context[PartyView]) -> list[Rule]:
    say, options = context.say, context.game.options
    begin = "rules-begin-drawn"
    if context.game.mode is Mode.PILE:
        begin = "rules-begin-quick" if options.quick_collect else "rules-begin"
    swap = say("rules-swap", timer=timer_range(say, options.timer))
    end = "rules-end-not-your-own" if options.not_your_own else "rules-end"
    return [
        Rule("parcel-0", spans(say(begin))),
        Rule("die-5", spans(swap), [labels.face(say, face) for face in options.faces]),
        Rule("bell", spans(say(end))),
    ]
