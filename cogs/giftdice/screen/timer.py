"""The hidden timer on the TV beside a real table."""

from collections.abc import Mapping, Sequence

from bot.render.context import Context
from cogs.giftdice import labels
from cogs.giftdice.rulebook import timer_range
from cogs.giftdice.screen.bell import Bell, bell
from cogs.screen import art, scenes
from cogs.screen.scenery import GameScenery
from cogs.screen.scenes import Notice, Scene
from cogs.screen.svg import Drawing
from cogs.screen.text import Text, spans
from engine.giftdice import Options
from engine.giftdice.standalone_timer import TimerView
from engine.table import Stage


class Ticking(Scene, frozen=True, tag="timer"):
    text: Text
    faces: Sequence[str]


class Rung(Scene, frozen=True, tag="rung"):
    bell: Bell
    text: Text


class TimerScenery(GameScenery[TimerView]):
    async def scene(self, context: Context[TimerView]) -> Scene:
        say = context.say
        heading = scenes.heading(context, say("giftdice-name"))
        if context.game.rang:
            return Rung(heading, bell(context, rang=True), spans(say("timer-rang")))
        if context.view.stage is Stage.OVER:
            return Notice(heading, "bell", spans(say("timer-stopped")))
        text = say("timer-ticking", timer=timer_range(say, context.game.timer))
        return Ticking(heading, spans(text), [labels.face(say, face) for face in Options().faces])

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return art.parcels(5)
