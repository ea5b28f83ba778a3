"""`/giftdice timer`: just the hidden bell, for a group at a real table."""

from collections.abc import Mapping, Sequence
from typing import Never

from msgspec.structs import replace

from engine.giftdice import Options, Timer, check_timer
from engine.giftdice.standalone_timer import Rang, TimerView
from engine.table import Stage
from engine.table.actions import Start
from service.errors import Problem, Refused
from service.use_cases.opening import open_party
from ui.art import drawings
from ui.art.svg import Drawing
from ui.core import scenes
from ui.core.caller import Caller
from ui.core.click import Click, Game
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import pinging, status
from ui.core.messages import ButtonStyle, Card, Message
from ui.core.panels import Section, host_button, next_in_play
from ui.core.scenes import Caption, Notice, Scene
from ui.exchange.wording import COLOUR
from ui.giftdice import labels
from ui.giftdice.opening import bell_picture
from ui.giftdice.rulebook import timer_range
from ui.giftdice.scenes.table import Bell, bell
from ui.host import in_play
from ui.lobby import opening
from ui.lobby.opening import find_here, new_party, posting_new
from ui.presenter import SHARED_CONTROLS, Presenter

controls = Controls()


def timer_from_minutes(shortest: int | None, longest: int | None) -> tuple[int, int]:
    """One end alone keeps the printed proportion, of two to three."""
    if shortest is None and longest is None:
        return Options().timer
    low = shortest * 60 if shortest else (longest or 0) * 40
    return low, longest * 60 if longest else low * 3 // 2


async def start_timer(caller: Caller, game: Game[TimerView], timer: Timer) -> None:
    if refusal := check_timer(timer.timer):
        raise Refused(refusal)
    if await find_here(caller, game):
        raise Problem("timer-running")
    new = new_party(caller, game, timer)
    async with posting_new(caller, game) as click:
        await open_party(click.actor, new, Start())
    await caller.tell("timer-started")


@controls.instead_of(opening.again)
async def again(click: Click[TimerView]) -> None:
    if await find_here(click.caller, click.presenter):
        raise Problem("timer-running")
    await opening.open_next(click, Start())
    await click.caller.acknowledge()


class Ticking(Scene, frozen=True, tag="timer"):
    text: Caption
    faces: Sequence[str]


class Rung(Scene, frozen=True, tag="rung"):
    bell: Bell
    text: Caption


class TimerPresenter(Presenter[TimerView, Never, Rang, Never]):
    kind = "timer"
    command = "giftdice"
    controls = Controls(SHARED_CONTROLS, controls)

    async def table(self, context: Context[TimerView]) -> Message:
        say = context.say
        if context.view.stage is Stage.OVER:
            text = say("timer-rang" if context.game.rang else "timer-stopped")
            row = [button(context, again(), label=say("button-timer-again"))]
        else:
            text = status(context) or say(
                "timer-ticking", timer=timer_range(say, context.game.timer)
            )
            end = button(context, in_play.end(), style=ButtonStyle.DANGER)
            row = [in_play.pause_button(context), host_button(context), end]
        shown = Message(cards=[Card(text, COLOUR, say.plain("timer-title"))], rows=[row])
        return self.with_host_for_the_screen(context, shown)

    def title(self, context: Context[TimerView]) -> str:
        return context.say.plain("timer-title")

    def host_section(self, context: Context[TimerView]) -> Section:
        return Section(next_in_play(context, "next-timer"))

    async def word_announcement(
        self, context: Context[TimerView], event: Rang
    ) -> Sequence[Message]:
        waiting = dict.fromkeys((context.view.host, *context.view.players))
        ping = pinging(context, waiting, context.say("opening-bell"))
        return [replace(ping, pictures=[bell_picture(context, "opening-bell")])]

    async def scene(self, context: Context[TimerView]) -> Scene:
        say = context.say
        heading = scenes.heading(context, say("giftdice-name"))
        if context.game.rang:
            return Rung(heading, bell(context, rang=True), Caption(say("timer-rang")))
        if context.view.stage is Stage.OVER:
            return Notice(heading, "bell", Caption(say("timer-stopped")))
        text = say("timer-ticking", timer=timer_range(say, context.game.timer))
        return Ticking(heading, Caption(text), [labels.face(say, face) for face in Options().faces])

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return drawings.parcels(5)
