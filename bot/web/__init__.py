"""The big screen's server. It knows no game: each game's cog registers its `Scenery`.

A page is sent a scene for each room, made from the view that the room's message is made from, and
only when that message changes. So it learns nothing, by content or by timing, that the channel
does not.
"""

from bot.web.scenery import Scenery
from bot.web.screens import Screens
from bot.web.server import CannotListen
from bot.web.settings import WebSettings

__all__ = ["CannotListen", "Scenery", "Screens", "WebSettings"]
