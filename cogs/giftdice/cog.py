"""`/giftdice`."""

from typing import Any, Literal

from discord import Role, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.app import PartyBot
from cogs.exchange import limits
from cogs.exchange.details import open_party
from cogs.exchange.me_command import show_my_party
from cogs.giftdice import rulebook, show
from cogs.giftdice.presenter import PartyPresenter
from cogs.giftdice.screen import PartyScenery, TimerScenery
from cogs.giftdice.standalone_timer import TimerPresenter, start_timer, timer_from_minutes
from cogs.table import host_panel, lookup
from cogs.table.click import Click
from cogs.table.responder import Interaction, Responder
from engine.giftdice import PRESETS, Mode, Options, Timer, new_party
from engine.giftdice.actions import Configure
from engine.giftdice.options import LONGEST_TIMER, MOST_DICE
from engine.table import Pace

_MOST_MINUTES = LONGEST_TIMER // 60
_TURN_LIMIT = Pace().turn_limit


class GiftDiceCog(commands.GroupCog, group_name="giftdice"):
    def __init__(self, party: PartyPresenter, timer: TimerPresenter) -> None:
        self._party = party
        self._timer = timer

    @app_commands.command()
    async def new(
        self,
        interaction: Interaction,
        mode: Literal["pile", "draw", "double"] = "pile",
        title: Range[str, 1, limits.TITLE] = "",
        kind: Range[str, 1, limits.KIND] = "",
        budget: Range[str, 1, limits.BUDGET] = "",
        date: Range[str, 1, limits.DATE] = "",
        draw_at: Range[str, 1, limits.DATE] = "",
        role: Role | None = None,
        regions: Range[str, 1, limits.REGIONS] = "",
        shortest: Range[int, 1, _MOST_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MOST_MINUTES] | None = None,
        dice: Range[int, 1, MOST_DICE] | None = None,
        quick_collect: bool = False,
        not_your_own: bool = True,
        house_table: Literal["printed", "wuerfelwichteln", "pakkeleg"] = "printed",
        turn_limit: Range[int, 10, 600] = _TURN_LIMIT,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        async with Responder(interaction).responding() as responder:
            timer = timer_from_minutes(shortest, longest)
            options = Options(timer, dice, quick_collect, not_your_own, dict(PRESETS)[house_table])
            await open_party(
                responder,
                self._party,
                new_party(Mode(mode)),
                {
                    "title": title,
                    "kind": kind,
                    "budget": budget,
                    "date": date,
                    "draw_at": draw_at,
                    "regions": regions,
                },
                opened="party-opened" if mode == "pile" else "party-opened-draw",
                pace=Pace(turn_limit, narrate),
                language=language,
                role=role,
                actions=[Configure(options)],
            )

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await lookup.bring_down(interaction, self._party, self._timer)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        await show_my_party(interaction, self._party)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            await rulebook.show_rules(responder, self._party)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        async with Responder(interaction).responding() as responder:
            await rulebook.roll_for_a_real_table(responder, self._party)

    @app_commands.command()
    async def timer(
        self,
        interaction: Interaction,
        shortest: Range[int, 1, _MOST_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MOST_MINUTES] | None = None,
    ) -> None:
        async with Responder(interaction).responding() as responder:
            await start_timer(responder, self._timer, Timer(timer_from_minutes(shortest, longest)))
            await responder.tell("timer-started")

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await lookup.run_here(interaction, self._end, self._party, self._timer)

    async def _end(self, click: Click[Any]) -> None:
        await (show.end if click.presenter is self._party else host_panel.end)(click)


async def setup(bot: PartyBot) -> None:
    party, timer = PartyPresenter(bot), TimerPresenter(bot)
    bot.service.games.add(party)
    bot.service.games.add(timer)
    PartyScenery(bot, party).register()
    TimerScenery(bot, timer).register()
    await bot.add_cog(GiftDiceCog(party, timer))
