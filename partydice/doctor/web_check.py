"""The doctor's check of the web server: can it listen, and does its address lead to it?"""

from functools import partial

import aiohttp
from aiohttp import web

from partydice.doctor import Finding
from partydice.settings import Settings
from service.keys import Keys
from service.store.links import new_token
from ui.core.catalogue import Catalogues
from ui.core.click import CannotListen
from web.connections import Connections
from web.hosting import start_page
from web.server import PING, PONG, Server
from web.settings import WebSettings, is_loopback

_SUBJECT = "Links"
RESTART = "partydice is running. If its settings have changed, stop it and start it again."
_TIME_LIMIT = 5.0
_NO_SOCKETS = "pages get through, but WebSockets do not"


async def check_web(own: Settings, *, bot_is_running: bool) -> Finding:
    """It listens for a moment if the bot does not."""
    settings, keys = own.web, Keys(own.database)
    direct, base = settings.direct_url(settings.port), settings.base_url(settings.port)
    # It makes no key file, which under sudo would be out of the bot's reach.
    token = keys.start_token if keys.path.exists() else new_token()
    stand_in = Server(settings, partial(_start_page, settings, token), Connections(settings))
    try:
        await stand_in.listen()
    except CannotListen as problem:
        if not (problem.busy and bot_is_running) or await _obstacle(direct, token):
            return Finding(_SUBJECT, f"{problem}\n{RESTART}" if bot_is_running else str(problem))
    else:
        if bot_is_running:  # so it listens elsewhere, and the stand-in would prove nothing
            await stand_in.close()
            return Finding(_SUBJECT, f"Nothing answers at {direct}.\n{RESTART}")
    try:
        obstacle = await _obstacle(base, token)
    finally:
        await stand_in.close()
    if obstacle and not settings.public_url:
        return Finding(_SUBJECT, f"{base} does not lead to the bot: {obstacle}.")
    if obstacle:
        advice = f"Have the tunnel or reverse proxy pass it on to {direct}, WebSockets included."
        if is_loopback(settings.host):
            advice += " In Docker, or with the proxy on another machine, set WEB_HOST=0.0.0.0."
        return Finding(_SUBJECT, f"PUBLIC_URL does not lead to the bot: {obstacle}.\n{advice}")
    reach = {"computer": ", on this computer alone", "network": ", on this network alone"}
    where = reach.get(settings.reach, "" if settings.is_lasting else ", while this tunnel runs")
    when = "" if bot_is_running else ", once partydice is started"
    return Finding(_SUBJECT, f"pages open and stay live at {base}{where}{when}", ok=True)


async def _obstacle(base_url: str, token: str) -> str | None:
    """The start page is asked for last, so that its link goes to no other program."""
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
            if heard.data != PONG:
                return _NO_SOCKETS
            async with session.get(f"{base_url}/{token}/", allow_redirects=False) as page:
                is_start_page = page.status == 200 and b'name="kind"' in await page.read()
                return None if is_start_page else "another partydice answers there"
    except aiohttp.WSServerHandshakeError:
        return _NO_SOCKETS
    except TimeoutError:
        return "it does not answer"
    except aiohttp.ClientSSLError:
        return "its certificate is not trusted"
    except aiohttp.ClientError:
        return "it cannot be reached from here"


async def _start_page(
    settings: WebSettings, token: str, request: web.Request, path: str
) -> web.StreamResponse:
    """A guest's page is told to try again."""
    if path != f"{token}/":
        return web.Response(status=503)
    return start_page.show(settings, Catalogues().choose().for_browser)
