"""`/giftdice timer`: just the hidden bell, for a group at a real table."""

from collections.abc import Sequence
from types import MappingProxyType

import discord
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables.session import Refused
from cogs.giftdice import names
from cogs.giftdice.opening import bell_picture
from cogs.giftdice.rulebook import timer_range
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.controls import button
from cogs.table.lookup import find_here, open_table
from cogs.table.presenter import Presenter
from cogs.table.responder import Problem
from engine.giftdice import HiddenBell, Options, Timer, check_timer
from engine.giftdice.timer import TimerView
from engine.table import Announcement, Line, Pace, Stage
from engine.table.actions import PausePlay, ResumePlay, Start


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
    await open_table(click, timer, pace=Pace(), language=language, actions=[Start()])


async def _again(click: Click[TimerView]) -> None:
    context = await click.context()
    await _start(click, Timer(context.game.timer), context.table_language)
    await click.acknowledge()


async def _pause(click: Click[TimerView]) -> None:
    await click.act(PausePlay())
    await click.show()


async def _resume(click: Click[TimerView]) -> None:
    await click.act(ResumePlay())
    await click.show()


class TimerPresenter(Presenter[TimerView]):
    kind = "timer"
    command = "giftdice"
    opener_plays = True
    rules = HiddenBell()
    verbs = MappingProxyType({"again": _again, "pause": _pause, "resume": _resume})

    async def table(self, context: Context[TimerView]) -> Draft:
        say, view = context.say, context.view
        if view.stage is Stage.OVER:
            text = say("timer-rang" if context.game.rang else "timer-stopped")
            row = [button(context, "again", label=say("button-timer-again"))]
        else:
            ticking = say("timer-ticking", timer=timer_range(say, context.game.timer))
            text = layout.status(context) or ticking
            end = button(context, "end", style=discord.ButtonStyle.danger)
            row = [button(context, "resume" if view.pause else "pause"), end]
        embed = discord.Embed(title=say("timer-title"), description=text, colour=names.COLOUR)
        return Draft(embeds=[embed], rows=[row])

    def tell(self, context: Context[TimerView], line: Line, place: int) -> str:
        raise AssertionError("a timer has no lines of its own")

    async def announce(self, context: Context[TimerView], event: Announcement) -> Sequence[Draft]:
        (ping,) = layout.pinging(context, [context.view.host], context.say("opening-bell"))
        return [replace(ping, pictures=[bell_picture(context, "opening-bell")])]
