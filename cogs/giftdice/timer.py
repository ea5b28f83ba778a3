"""`/giftdice timer`: just the hidden bell, for a group at a real table."""

from collections.abc import Sequence
from types import MappingProxyType

import discord
from msgspec.structs import replace

from bot.screen import Screen
from bot.session import Refused
from bot.sight import Sight
from cogs.giftdice import naming
from cogs.giftdice.reveal import bell_picture
from cogs.giftdice.rulebook import timer_range
from cogs.table import layout
from cogs.table.caller import Problem
from cogs.table.click import Click
from cogs.table.controls import button
from cogs.table.placing import find_here, open_table
from cogs.table.presenter import Presenter
from engine.giftdice import HiddenBell, Options, Timer, check_timer
from engine.giftdice.timer import TimerView
from engine.table import Announcement, Line, Pace, Stage
from engine.table.deeds import Hold, Resume, Start


async def start_timer(click: Click[TimerView], shortest: int | None, longest: int | None) -> None:
    """The range is in minutes."""
    await _start(click, Timer(timer_from_minutes(shortest, longest)))
    await click.tell("timer-started")


def timer_from_minutes(shortest: int | None, longest: int | None) -> tuple[int, int]:
    """One end alone keeps the printed proportion, of two to three."""
    if shortest is None and longest is None:
        return Options().timer
    low = shortest * 60 if shortest else (longest or 0) * 40
    return low, longest * 60 if longest else low * 3 // 2


async def _start(click: Click[TimerView], timer: Timer, language: str | None = None) -> None:
    if refusal := check_timer(timer.timer):
        raise Refused(refusal)
    if await find_here(click):
        raise Problem("timer-running")
    await open_table(click, timer, pace=Pace(), language=language, deeds=[Start()])


async def _again(click: Click[TimerView]) -> None:
    sight = await click.sight()
    await _start(click, Timer(sight.game.timer), sight.table_language)
    await click.acknowledge()


async def _pause(click: Click[TimerView]) -> None:
    await click.act(Hold())
    await click.show()


async def _resume(click: Click[TimerView]) -> None:
    await click.act(Resume())
    await click.show()


class TimerPresenter(Presenter[TimerView]):
    kind = "timer"
    command = "giftdice"
    opener_plays = True
    rules = HiddenBell()
    verbs = MappingProxyType({"again": _again, "pause": _pause, "resume": _resume})

    async def table(self, sight: Sight[TimerView]) -> Screen:
        say, view = sight.say, sight.view
        if view.stage is Stage.OVER:
            text = say("timer-rang" if sight.game.rang else "timer-stopped")
            row = [button(sight, "again", label=say("button-timer-again"))]
        else:
            ticking = say("timer-ticking", timer=timer_range(say, sight.game.timer))
            text = layout.status(sight) or ticking
            end = button(sight, "end", style=discord.ButtonStyle.danger)
            row = [button(sight, "resume" if view.pause else "pause"), end]
        embed = discord.Embed(title=say("timer-title"), description=text, colour=naming.COLOUR)
        return Screen(embeds=[embed], rows=[row])

    def tell(self, sight: Sight[TimerView], line: Line, place: int) -> str:
        raise AssertionError("a timer has no lines of its own")

    async def announce(self, sight: Sight[TimerView], event: Announcement) -> Sequence[Screen]:
        (ping,) = layout.pinging(sight, [sight.view.host], sight.say("opening-bell"))
        return [replace(ping, pictures=[bell_picture(sight, "opening-bell")])]
