"""The doctor's check of the web server: can it listen, and does its address lead to it?"""

import aiohttp
from aiohttp import web

from partydice.doctor import Finding
from ui.core.click import CannotListen
from web.connections import Connections
from web.server import PING, PONG, Server
from web.settings import WebSettings, is_loopback

_SUBJECT = "Big screen"
_TIME_LIMIT = 5.0
_NO_SOCKETS = "pages get through, but WebSockets do not"


async def check_screen(settings: WebSettings, *, bot_is_running: bool) -> Finding:
    """It listens for a moment if the bot does not."""
    stand_in, direct = (
        Server(settings, _nothing, Connections(settings)),
        settings.direct_url(settings.port),
    )
    try:
        await stand_in.listen()
    except CannotListen as problem:
        if not (problem.busy and bot_is_running) or await _obstacle(direct):
            return Finding(_SUBJECT, str(problem))
    try:
        obstacle = await _obstacle(settings.public_url) if settings.public_url else None
    finally:
        await stand_in.close()
    if obstacle:
        advice = f"Have the reverse proxy pass it on to {direct}, WebSockets included."
        if is_loopback(settings.host):
            advice += " In Docker, or with the proxy on another machine, set WEB_HOST=0.0.0.0."
        return Finding(_SUBJECT, f"PUBLIC_URL does not lead to the bot: {obstacle}.\n{advice}")
    reach = ", on this computer alone" if settings.is_local else ""
    return Finding(_SUBJECT, f"links open at {settings.base_url(settings.port)}{reach}", ok=True)


async def _obstacle(base_url: str) -> str | None:
    timeout = aiohttp.ClientTimeout(total=_TIME_LIMIT)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout) as session,
            session.get(f"{base_url}/{PING}", allow_redirects=False) as answer,
        ):
            if answer.status != 200:
                return f"it answers with status {answer.status}"
            is_ours = await answer.content.read(100) == PONG.encode()
            if not is_ours:
                return "another program answers there"
            async with session.ws_connect(f"{base_url}/{PING}") as socket:
                heard = await socket.receive(_TIME_LIMIT)
                return None if heard.data == PONG else _NO_SOCKETS
    except aiohttp.WSServerHandshakeError:
        return _NO_SOCKETS
    except TimeoutError:
        return "it does not answer"
    except aiohttp.ClientSSLError:
        return "its certificate is not trusted"
    except aiohttp.ClientError:
        return "it cannot be reached from here"


async def _nothing(request: web.Request, path: str) -> web.StreamResponse:
    return web.Response(status=503)
