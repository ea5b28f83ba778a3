"""The Wishing Well at a table."""

from collections.abc import Mapping, Sequence
from typing import Never

from engine.table import Pace, Stage
from engine.wishwell import RaceView
from engine.wishwell.events import RaceLine, WinnerAnnounced
from engine.wishwell.rules import MAX_PLAYERS
from service.use_cases.opening import open_party
from ui.art.svg import Drawing
from ui.core.caller import Caller
from ui.core.click import Game
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import recent
from ui.core.messages import Message
from ui.core.panels import Section, next_in_play
from ui.core.scenes import Scene
from ui.core.text import Text, paragraphs
from ui.lobby import rooms
from ui.lobby.opening import new_party, posting_new
from ui.presenter import SHARED_CONTROLS, Presenter
from ui.wishwell import board, extra_table, invitation, moves, narration, scenes, wishes
from ui.wishwell.phone import RacePhone


async def open_race(
    caller: Caller, game: Game[RaceView], state: object, pace: Pace, language: str | None
) -> None:
    new = new_party(caller, game, state, language, pace=pace)
    async with posting_new(caller, game) as click:
        await open_party(click.actor, new)
    context = await click.context()
    # A tournament's host should hear of this now, and not with everyone waiting for the start.
    obstacle = rooms.obstacle(click, context) if game.rules.max_players > MAX_PLAYERS else ""
    await click.reply(Message(paragraphs(context.say(f"{game.kind}-opened"), obstacle)))


class RacePresenter(Presenter[RaceView, RaceLine, WinnerAnnounced, Never]):
    kind = "wishwell"
    command = "wishwell"
    phone = RacePhone()
    controls = Controls(
        SHARED_CONTROLS, invitation.controls, moves.controls, wishes.controls, extra_table.controls
    )

    async def table(self, context: Context[RaceView]) -> Message:
        if context.view.started:
            table = board.board(context, recent(self.line, context))
        else:
            table = invitation.invitation(context)
        return self.with_host_for_the_screen(context, table)

    def title(self, context: Context[RaceView]) -> str:
        return context.say.plain("wishwell-title")

    def word_line(self, context: Context[RaceView], line: RaceLine, place: int) -> Text:
        return narration.tell(context, line, place)

    async def word_announcement(
        self, context: Context[RaceView], event: WinnerAnnounced
    ) -> Sequence[Message]:
        return board.announce_winner(context, event.player, "wishwell-winner")

    def host_section(self, context: Context[RaceView]) -> Section:
        if context.view.stage is not Stage.LOBBY:
            return Section(next_in_play(context, "next-race"))
        return invitation.host_section(context, invitation.race_set_up(context))

    async def scene(self, context: Context[RaceView]) -> Scene:
        if context.view.started:
            return scenes.race(self.line, context)
        note = context.say("wishwell-face-up" if context.game.face_up else "wishwell-face-down")
        return scenes.lobby(context, context.say("wishwell-subtitle"), MAX_PLAYERS, note)

    @staticmethod
    def drawings() -> Mapping[str, Drawing]:
        return scenes.DRAWINGS
