"""`/giftdice timer`: just the hidden bell, for a group at a real table."""

from collections.abc import Sequence
from typing import Never

import discord
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange.wording import COLOUR
from cogs.giftdice.opening import bell_picture
from cogs.giftdice.rulebook import timer_range
from cogs.table import controls, layout, play_again
from cogs.table.click import Click
from cogs.table.components import button, host_button
from cogs.table.control_ids import bare
from cogs.table.host_panel import next_in_play
from cogs.table.lookup import PresenterOf, find_here, open_table
from cogs.table.presenter import Presenter, Section
from cogs.table.responder import Problem, Responder
from engine.giftdice import HiddenBell, Options, Timer, check_timer
from engine.giftdice.standalone_timer import Rang, TimerView
from engine.table import Stage
from engine.table.actions import Start


def timer_from_minutes(shortest: int | None, longest: int | None) -> tuple[int, int]:
    """One end alone keeps the printed proportion, of two to three."""
    if shortest is None and longest is None:
        return Options().timer
    low = shortest * 60 if shortest else (longest or 0) * 40
    return low, longest * 60 if longest else low * 3 // 2


async def start_timer(
    responder: Responder, presenter: PresenterOf[TimerView], timer: Timer
) -> None:
    if refusal := check_timer(timer.timer):
        raise Refused(refusal)
    if await find_here(responder, presenter):
        raise Problem("timer-running")
    async with open_table(responder, presenter, timer) as (click, session):
        await click.do(session, Start())


async def _again(click: Click[TimerView]) -> None:
    if await find_here(click, click.presenter):
        raise Problem("timer-running")
    await play_again.open_next(click, lambda _, session: session.act_as_bot(Start()))
    await click.acknowledge()


class TimerPresenter(Presenter[TimerView, Never, Rang, Never]):
    kind = "timer"
    command = "giftdice"
    opener_plays = True
    rules_type = HiddenBell
    routes = (bare(controls.Again, _again),)

    async def table(self, context: Context[TimerView]) -> Draft:
        say, view = context.say, context.view
        if view.stage is Stage.OVER:
            text = say("timer-rang" if context.game.rang else "timer-stopped")
            row = [button(context, controls.Again(), label=say("button-timer-again"))]
        else:
            ticking = say("timer-ticking", timer=timer_range(say, context.game.timer))
            text = layout.status(context) or ticking
            end = button(context, controls.End(), style=discord.ButtonStyle.danger)
            row = [
                button(context, controls.Resume() if view.pause else controls.Pause()),
                host_button(context),
                end,
            ]
        embed = discord.Embed(title=say("timer-title"), description=text, colour=COLOUR)
        return self.with_host_for_the_screen(context, Draft(embeds=[embed], rows=[row]))

    def host_section(self, context: Context[TimerView]) -> Section:
        return Section(next_in_play(context, "next-timer"))

    async def word_announcement(self, context: Context[TimerView], event: Rang) -> Sequence[Draft]:
        waiting = dict.fromkeys((context.view.host, *context.view.players))
        (ping,) = layout.pinging(context, waiting, context.say("opening-bell"))
        return [replace(ping, pictures=[bell_picture(context, "opening-bell")])]
