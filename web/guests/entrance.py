"""The way in: the page of a join link or an invitation, and what it posts."""

import re

from aiohttp import web

from engine.table import DAY, MAIN_ROOM
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.store import StorageError
from service.store.links import TOKEN_PATTERN, Link, digest_of
from service.store.records import Record
from service.use_cases import links
from ui.app import Ui
from ui.core.caller import explain
from ui.core.catalogue import Catalogue
from ui.core.text import Text, Timestamp, plain
from web.guests import encoding
from web.guests.index import LinkIndex
from web.guests.pages import page
from web.guests.requests import NewLink
from web.refusals import Declined
from web.settings import WebSettings

_COOKIE = "own"
"""The own links that this browser got by this link. A family may share one tablet."""
_OWN_LINKS_KEPT = 6
_COOKIE_LIFETIME = 400 * DAY


class Entrance:
    def __init__(self, settings: WebSettings, service: Service, ui: Ui, index: LinkIndex) -> None:
        self._settings = settings
        self._service = service
        self._ui = ui
        self._index = index

    def show(
        self, request: web.Request, record: Record, link: Link, say: Catalogue
    ) -> web.Response:
        presenter = self._ui.of(record)
        context = presenter.public_context(record, MAIN_ROOM, say.locale)
        own = [(token, record.links.get(digest_of(token))) for token in _own_links(request)]
        if link.kind == "own":  # a host has ended it
            when = Timestamp(link.ended_at or 0, "full")
            told = say("link-replaced", host=context.name(link.ended_by), date=when)
            return _notice(say, told, 410)
        if link.ended_at is not None:
            if known := next((token for token, found in own if found), None):
                return web.Response(status=302, headers={"Location": f"../{known}/"})
            return _notice(say, say("invitation-used"), 200)
        return page(
            "entrance.html",
            context.say,
            title=presenter.title(context),
            text=encoding.text(presenter.phone.preview(context)),
            invited=context.name(link.player) if link.player else "",
            is_open=bool(link.player) or presenter.takes_guests(context),
            known=[(token, context.name(one.player)) for token, one in own if one and one.lets_in],
            plain=context.is_plain,
            name_limit=limits.NAME,
        )

    async def enter(
        self, request: web.Request, token: str, record: Record, new: NewLink, say: Catalogue
    ) -> web.Response:
        digest, own = digest_of(token), digest_of(new.token)
        self.require_unused(own, record)
        try:
            if record.links[digest].kind == "join":
                await links.join(self._service, record.id, digest, new.name, new.token)
            else:
                await links.accept_invitation(self._service, record.id, digest, new.token)
        except (Problem, Refused, StorageError) as error:
            why = explain(
                self._ui.of(record).public_context(record, MAIN_ROOM, say.locale).say, error
            )
            return web.Response(status=409, text=plain(why or ""))
        response = web.Response(status=204)
        response.set_cookie(
            _COOKIE,
            ".".join([*dict.fromkeys([new.token, *_own_links(request)])][:_OWN_LINKS_KEPT]),
            max_age=int(_COOKIE_LIFETIME),
            path=f"{self._settings.sub_path}/{token}/",
            secure=(self._settings.public_url or "").startswith("https:") or None,
            httponly=True,
            samesite="Lax",
        )
        return response

    def require_unused(self, digest: str, record: Record) -> None:
        """A browser may send its new link twice, but not one that leads anywhere else."""
        found = record.links.get(digest)
        if self._index.parties_of(digest) and not (found and found.lets_in):
            raise Declined(400, "request-malformed")


def _own_links(request: web.Request) -> list[str]:
    return re.findall(TOKEN_PATTERN, request.cookies.get(_COOKIE, ""))[:_OWN_LINKS_KEPT]


def _notice(say: Catalogue, told: Text, status: int) -> web.Response:
    return page("notice.html", say, status=status, text=encoding.text(told))
