"""What the server needs from a game in order to show it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol, TypeVar

from bot.render.catalogue import Catalogue
from bot.render.context import Context

V = TypeVar("V", contravariant=True)

PAGE = "index.html"


class Scenery(Protocol[V]):
    """Every context is a public one."""

    async def scene(self, context: Context[V]) -> object:
        """What the page shows of one room. It is sent as JSON."""

    async def photo(self, context: Context[V], number: int) -> bytes | None:
        """A JPEG that a scene refers to by this number."""

    def words(self, say: Catalogue) -> Mapping[str, str]:
        """What the page says by itself, also while it has no connection."""

    def art(self) -> bytes:
        """The game's drawings, as one SVG of symbols. It is called in a thread."""

    def files(self) -> Mapping[str, Path]:
        """The `PAGE`, and the scripts, styles and fonts that it loads, by their paths under it."""
