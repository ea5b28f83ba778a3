"""A big screen that is open at every table of a scene, from its first save and through restarts."""

from contextlib import AsyncExitStack, asynccontextmanager
from hashlib import sha256
from types import SimpleNamespace
from unittest.mock import patch

from web.audience import Viewer
from web.screens import Screens

_PHOTOS_TRIED = range(8)


@asynccontextmanager
async def open_screens(env):
    """Yields a list of all that they learn: when, the text, and the photos that are to be had.

    The stream is written to memory, as a socket would not keep to the simulated clock.
    """
    learnt, tokens, photos, on_saved = [], {}, {}, Screens.on_saved
    wire = SimpleNamespace(
        get_write_buffer_size=lambda: 0,
        is_closing=lambda: False,
        write=lambda event: learnt.append((str(env.now()), event.decode(), "")),
    )

    async def look(screens, record):
        if (screens, record.id) not in tokens:
            tokens[screens, record.id] = None
            tokens[screens, record.id] = (await screens.link(record.id)).split("/")[-2]
            viewer = Viewer(wire, chunked=False)
            await pages.enter_async_context(screens.audiences.watching(record, viewer))
            await screens.audiences.welcome(record.id, viewer)
        if token := tokens[screens, record.id]:
            found = [await _photo(screens, token, number) for number in _PHOTOS_TRIED]
            if found != photos.get(record.id):
                photos[record.id] = found
                learnt.append((str(env.now()), "", repr(found)))

    def looking(screens, saved):
        on_saved(screens, saved)
        env.bot.service.tasks.start(look(screens, saved.record))

    async with AsyncExitStack() as pages:
        with patch.object(Screens, "on_saved", looking):
            yield learnt


async def _photo(screens, token, number):
    request = SimpleNamespace(headers={}, transport=None)
    answer = await screens.routes.answer(request, f"{token}/photos/{number}")
    return answer.status, sha256(answer.body).hexdigest()
