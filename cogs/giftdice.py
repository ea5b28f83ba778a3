"""`/giftdice`."""

from typing import Literal

from discord import Role, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import PartyBot
from bot.responder import Interaction, responding
from engine.giftdice import PRESETS, Mode, Options, Timer, new_party
from engine.giftdice.actions import Configure
from engine.giftdice.options import LONGEST_TIMER, MAX_DICE
from engine.table import Pace
from service import limits
from ui.exchange import my_secret
from ui.exchange.planning.details import Plan, open_exchange
from ui.general import here
from ui.giftdice import rulebook
from ui.giftdice.timer import start_timer, timer_from_minutes

_MAX_MINUTES = LONGEST_TIMER // 60
_TURN_LIMIT = Pace().turn_limit


class GiftDiceCog(commands.GroupCog, group_name="giftdice"):
    def __init__(self, bot: PartyBot) -> None:
        games = bot.ui.presenters
        self._party, self._timer, self._santa = (
            games["giftdice"],
            games["timer"],
            games["secretsanta"],
        )

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        mode: Literal["pile", "draw", "double"] = "pile",
        title: Range[str, 1, limits.TITLE] = "",
        kind: Range[str, 1, limits.KIND] = "",
        budget: Range[str, 1, limits.BUDGET] = "",
        date: Range[str, 1, limits.DATE] = "",
        handover: Literal["post", "in_person", "digital"] | None = None,
        draw_at: Range[str, 1, limits.DATE] = "",
        role: Role | None = None,
        regions: Range[str, 1, limits.REGIONS] = "",
        shortest: Range[int, 1, _MAX_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MAX_MINUTES] | None = None,
        dice: Range[int, 1, MAX_DICE] | None = None,
        quick_collect: bool = False,
        not_your_own: bool = True,
        house_table: Literal["printed", "wuerfelwichteln", "pakkeleg"] = "printed",
        turn_limit: Range[int, 10, 600] = _TURN_LIMIT,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        timer = timer_from_minutes(shortest, longest)
        options = Options(timer, dice, quick_collect, not_your_own, dict(PRESETS)[house_table])
        invited, pace = role.id if role else None, Pace(turn_limit, narrate)
        plan = Plan(title, kind, budget, date, draw_at, regions, invited, language, pace, handover)
        async with responding(interaction, self._party) as caller:
            await open_exchange(
                caller, self._party, new_party(Mode(mode)), plan, Configure(options)
            )

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        async with responding(interaction, self._party) as caller:
            await here.bring_down(caller, self._party, self._timer)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        async with responding(interaction, self._party) as caller:
            await my_secret.show_for_my_party(caller, self._party, self._santa)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await rulebook.show_rules(caller, self._party)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        async with responding(interaction) as caller:
            await rulebook.roll_for_a_real_table(caller, self._party)

    @app_commands.command()
    async def timer(
        self,
        interaction: Interaction,
        shortest: Range[int, 1, _MAX_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MAX_MINUTES] | None = None,
    ) -> None:
        async with responding(interaction) as caller:
            await start_timer(caller, self._timer, Timer(timer_from_minutes(shortest, longest)))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        async with responding(interaction, self._party) as caller:
            await here.end(caller, self._party, self._timer)
