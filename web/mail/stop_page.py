"""The link in every e-mail that stops further ones. It outlives the party."""

from hmac import compare_digest

from aiohttp import web

from service.app import Service
from service.keys import Keys
from service.store.records import Gone
from service.use_cases import mail
from ui.app import Ui
from web import files
from web.guests import encoding
from web.guests.pages import page
from web.refusals import RateLimit, language_of, require_own_origin
from web.settings import WebSettings

_HALF = 32


def token_for(keys: Keys, digest: str) -> str:
    """An address's digest, and the proof that we made the link."""
    return digest + keys.token_from(f"stop {digest}")


class StopPage:
    def __init__(self, settings: WebSettings, service: Service, ui: Ui) -> None:
        self._settings = settings
        self._service = service
        self._ui = ui
        self._requests = RateLimit(service.clock, settings.taps)

    def knows(self, token: str) -> bool:
        is_likely = len(token) == 2 * _HALF and token.isascii()
        return is_likely and compare_digest(token, token_for(self._service.keys, token[:_HALF]))

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        self._requests.take(token)
        say, digest = language_of(request, self._ui.catalogues), token[:_HALF]
        # A mail program's own button posts to the link itself.
        if request.method == "POST" and name in ("", "stop", "allow"):
            if name:
                require_own_origin(request, self._settings)
            await mail.set_stop(self._service, digest, stopped=name != "allow")
            return web.json_response(
                say.plain("mail-allowed" if name == "allow" else "mail-stopped")
            )
        if (file := await files.serve(request, self._ui.presenters["giftdice"], name)) is not None:
            return file
        if name:
            raise Gone
        is_stopped = await mail.is_stopped(self._service, digest)
        action, told = ("allow", "mail-stopped") if is_stopped else ("stop", "mail-stop")
        text, label = encoding.text(say(told)), say.plain(f"button-mail-{action}")
        return page("notice.html", say, text=text, action=action, label=label)
