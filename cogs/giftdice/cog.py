"""`/giftdice`."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.app import PartyBot
from cogs.giftdice import rulebook
from cogs.giftdice.organising import limits
from cogs.giftdice.organising.my_party import show_my_party
from cogs.giftdice.organising.settings import read_date
from cogs.giftdice.presenter import PartyPresenter
from cogs.giftdice.timer import TimerPresenter, start_timer, timer_from_minutes
from cogs.table import host_panel, lookup
from cogs.table.click import Click
from cogs.table.responder import Interaction
from engine.giftdice import PRESETS, Mode, Options, new_party
from engine.giftdice.actions import Configure, SetDate
from engine.giftdice.options import LONGEST_TIMER, MOST_DICE
from engine.table import Action, Pace

_MOST_MINUTES = LONGEST_TIMER // 60
_TURN_LIMIT = Pace().turn_limit

_Handler: TypeAlias = Callable[[Click[Any]], Awaitable[None]]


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
        shortest: Range[int, 1, _MOST_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MOST_MINUTES] | None = None,
        dice: Range[int, 1, MOST_DICE] | None = None,
        quick_collect: bool = False,
        not_your_own: bool = False,
        house_table: Literal["printed", "wuerfelwichteln", "pakkeleg"] = "printed",
        turn_limit: Range[int, 10, 600] = _TURN_LIMIT,
        narrate: bool = False,
        language: str | None = None,
    ) -> None:
        click = Click(interaction, self._party)
        async with click.responding():
            timer = timer_from_minutes(shortest, longest)
            faces = dict(PRESETS)[house_table]
            options = Options(timer, dice, quick_collect, not_your_own, faces)
            actions: list[Action] = [Configure(options)]
            texts = {"title": title.strip(), "kind": kind.strip(), "budget": budget.strip()}
            if date.strip():
                when = read_date(click, date)
                actions.append(SetDate(when.instant))
                texts["date"] = when.spelled
            await lookup.open_table(
                click,
                new_party(Mode(mode)),
                pace=Pace(turn_limit, narrate),
                language=language,
                texts={field: text for field, text in texts.items() if text},
                actions=actions,
            )
            await click.tell("party-opened" if mode == "pile" else "party-opened-draw")

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await self._for_party_or_timer(interaction, lookup.bring_down)

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        await self._for_party(interaction, show_my_party)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self._for_party(interaction, rulebook.show_rules)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self._for_party(interaction, rulebook.roll_for_a_real_table)

    @app_commands.command()
    async def timer(
        self,
        interaction: Interaction,
        shortest: Range[int, 1, _MOST_MINUTES - 1] | None = None,
        longest: Range[int, 2, _MOST_MINUTES] | None = None,
    ) -> None:
        click = Click(interaction, self._timer)
        async with click.responding():
            await start_timer(click, shortest, longest)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await self._for_party_or_timer(interaction, host_panel.end_here)

    async def _for_party(self, interaction: Interaction, handler: _Handler) -> None:
        click = Click(interaction, self._party)
        async with click.responding():
            await handler(click)

    async def _for_party_or_timer(self, interaction: Interaction, handler: _Handler) -> None:
        click: Click[Any] = Click(interaction, self._party)
        async with click.responding():
            timer = Click(interaction, self._timer)
            if not await lookup.find_here(click) and await lookup.find_here(timer):
                click.presenter = self._timer
            await handler(click)


async def setup(bot: PartyBot) -> None:
    party, timer = PartyPresenter(bot), TimerPresenter(bot)
    bot.service.games.add(party)
    bot.service.games.add(timer)
    await bot.add_cog(GiftDiceCog(party, timer))
