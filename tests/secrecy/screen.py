"""A big screen that is open at every table of a scene, from its first save and through restarts."""

from contextlib import AsyncExitStack, asynccontextmanager
from hashlib import sha256
from types import SimpleNamespace
from unittest.mock import patch

from web.screen.screens import Screens

_PHOTOS_TRIED = range(8)


@asynccontextmanager
async def open_screens(env):
    """Yields a list of all that they learn: when, the text, and the photos that are to be had.

    The frames are written to memory, as a socket would not keep to the simulated clock.
    """
    learnt, tokens, photos, on_saved = [], {}, {}, Screens.on_saved

    class Wire:
        async def send(self, frame):
            learnt.append((str(env.now()), frame.decode(), ""))

        def dismiss(self, code):
            pass

    async def look(screens, record):
        if (screens, record.id) not in tokens:
            tokens[screens, record.id] = None
            tokens[screens, record.id] = (await screens.link(record.id)).split("/")[-2]
            viewer = Wire()
            await pages.enter_async_context(screens.audiences.watching(record, viewer))
            await screens.audiences.welcome(record.id, viewer)
        if token := tokens[screens, record.id]:
            found = [await _photo(env.bot.ui.website, token, number) for number in _PHOTOS_TRIED]
            if found != photos.get(record.id):
                photos[record.id] = found
                learnt.append((str(env.now()), "", repr(found)))

    def looking(screens, saved):
        on_saved(screens, saved)
        env.bot.service.tasks.start(look(screens, saved.record))

    async with AsyncExitStack() as pages:
        with patch.object(Screens, "on_saved", looking):
            yield learnt


async def _photo(site, token, number):
    request = SimpleNamespace(headers={}, transport=None, method="GET")
    answer = await site.answer(request, f"{token}/photos/{number}")
    return answer.status, sha256(answer.body).hexdigest()
