"""What every game's share of the big screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from bot.app import PartyBot
from bot.render.catalogue import Catalogue
from bot.render.context import Context
from bot.render.markup import as_text
from cogs.art.fonts import Face
from cogs.screen import art, svg
from cogs.screen.scenes import Scene
from cogs.screen.text import Text, spans
from cogs.table.presenter import Presenter

V = TypeVar("V")

_STATIC = Path(__file__).parent / "static"


class GameScenery(ABC, Generic[V]):
    def __init__(self, bot: PartyBot, presenter: Presenter[V, Any, Any, Any]) -> None:
        self._bot = bot
        self.presenter = presenter

    def register(self) -> None:
        self._bot.service.screens.add(self.presenter.kind, self)

    @abstractmethod
    async def scene(self, context: Context[V]) -> Scene: ...

    @staticmethod
    def drawings() -> Mapping[str, svg.Drawing]:
        """The game's own, besides the common ones."""
        return {}

    async def photo(self, context: Context[V], number: int) -> bytes | None:
        return None

    def words(self, say: Catalogue) -> Mapping[str, str]:
        return {
            "reconnecting": say("screen-reconnecting"),
            "full": say("screen-full"),
            "dead": say("screen-dead"),
            "maySleep": say("screen-may-sleep"),
            "soundOn": say("screen-sound-on"),
            "soundOff": say("screen-sound-off"),
            "fullScreen": say("screen-fullscreen"),
            "missing": say("screen-missing"),
            "next": say("screen-next"),
            "away": say("screen-away"),
            "stolen": say("screen-stolen"),
        }

    def art(self) -> bytes:
        return _sheet(type(self))

    def files(self) -> Mapping[str, Path]:
        return _files()

    def how_to_join(self, context: Context[V]) -> Text:
        channel = self._bot.get_channel(context.channel)
        if name := getattr(channel, "name", ""):
            return spans(context.say("screen-join-in", channel=as_text(name)))
        return spans(context.say("screen-join"))


@cache
def _sheet(scenery: type[GameScenery[Any]]) -> bytes:
    return svg.sheet({**art.COMMON, **scenery.drawings()})


@cache
def _files() -> Mapping[str, Path]:
    """The fonts are the pictures' own, so that names look the same on every computer."""
    page = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*.*")}
    return page | {f"fonts/{face.name.lower()}": Path(face.path) for face in Face}
