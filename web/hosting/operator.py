"""What `partydice link --host` asks of the running bot. Only the key file gives its token."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from hmac import compare_digest

from aiohttp import web

from service.app import Service
from service.keys import Keys
from service.store.records import Gone
from service.use_cases import links
from ui.app import Ui


def token_of(keys: Keys) -> str:
    return keys.token_from("operator")


class OperatorRoutes:
    def __init__(self, service: Service, ui: Ui, url: Callable[[str], Awaitable[str]]) -> None:
        self._service = service
        self._ui = ui
        self._url = url

    def knows(self, token: str) -> bool:
        return compare_digest(token.encode(errors="replace"), token_of(self._service.keys).encode())

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        """GET lists the hosts by a key each. A POST to a key makes their new invitation."""
        hosts = {
            f"{record.id}-{player}": (record, player)
            for record, player in await links.hosts_by_link(self._service)
        }
        if request.method == "POST" and name in hosts:
            record, player = hosts[name]
            invitation = await links.invite_host_again(self._service, record.id, player)
            return web.Response(text=await self._url(invitation))
        if name:
            raise Gone
        listed = {}
        for key, (record, player) in hosts.items():
            context = (presenter := self._ui.of(record)).context(record)
            used = datetime.fromtimestamp(record.saved_at, UTC)
            listed[key] = (
                f"{context.name(player)}, {presenter.title(context)} (last used {used:%Y-%m-%d})"
            )
        return web.json_response(listed)
