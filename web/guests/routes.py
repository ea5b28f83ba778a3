"""What is served under a join link, an invitation or an own link. A GET changes nothing."""

import re
from collections.abc import Awaitable, Callable
from pathlib import PurePosixPath

from aiohttp import web

from engine.table import MAIN_ROOM
from service.app import Service
from service.parties import Saved
from service.store.links import digest_of
from service.store.records import Gone, Record
from service.use_cases import links
from ui.app import Ui
from ui.art import qr
from ui.core.catalogue import Catalogue
from ui.general import pages
from web import files
from web.connections import Connections
from web.guests.entrance import Entrance
from web.guests.index import LinkIndex
from web.guests.pages import page
from web.guests.phones import Phones
from web.guests.pictures import Pictures
from web.guests.requests import Bodies, LostLink, NewLink, Tap, read
from web.guests.taps import Taps
from web.guests.visits import Visit, Visits
from web.refusals import Declined, RateLimit, language_of, require_own_origin
from web.settings import WebSettings
from web.sockets import Socket, no_place


class GuestRoutes:
    def __init__(
        self,
        settings: WebSettings,
        service: Service,
        ui: Ui,
        connections: Connections,
        url: Callable[[str], Awaitable[str]],
    ) -> None:
        self._settings = settings
        self._service = service
        self._ui = ui
        self._connections = connections
        self._url = url
        self.index = LinkIndex(service)
        self.visits = Visits(service, ui, self.index)
        self._pictures = Pictures(service.clock)
        self.phones = Phones(settings, service, ui, self.index, self.visits, self._pictures)
        self.taps = Taps(service, ui, self.visits, self._pictures)
        self._entrance = Entrance(settings, service, ui, self.index)
        self._bodies = Bodies(settings)
        self._requests = RateLimit(service.clock, settings.requests)
        self._own_posts = RateLimit(service.clock, settings.taps)
        self._joinings = RateLimit(service.clock, settings.joinings)

    def knows(self, token: str) -> bool:
        return bool(self.index.parties_of(digest_of(token)))

    def on_saved(self, saved: Saved) -> None:
        record, before = saved.record, saved.before
        if before is None or before.links is not record.links:
            for other_round in self.index.update(record):
                self.phones.update(other_round)
        is_reworded = before is not None and before.text_cache is not record.text_cache
        self.phones.update(record.id, news=saved.has_news or is_reworded)

    def on_erased(self, party_id: int) -> None:
        self.index.drop(party_id)
        self.phones.dismiss(party_id)
        self._pictures.drop(party_id)

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        digest = digest_of(token)
        self._requests.take(digest)
        record = await self._service.parties.get(self.index.parties_of(digest)[-1])
        if (link := record.links.get(digest)) is None:
            raise Gone
        say = language_of(request, self._ui.catalogues, record.language)
        if request.method == "POST" or name == "socket":
            require_own_origin(request, self._settings)
        if request.method == "POST":
            return await self._post(request, token, record, name, say)
        if (file := await files.serve(request, self._ui.of(record), name)) is not None:
            return file
        if link.lets_in:
            return await self._get_own(request, token, name, say)
        if name:
            raise Gone
        return self._entrance.show(request, record, link, say)

    async def _post(
        self, request: web.Request, token: str, record: Record, name: str, say: Catalogue
    ) -> web.Response:
        digest = digest_of(token)
        link = record.links[digest]
        (self._own_posts if link.lets_in else self._joinings).take(digest)
        with self._bodies.admitting(request, digest, photos=link.lets_in):
            if name == "tap" and link.lets_in:
                tap = await read(request, Tap)
                answer = await self.taps.answer(digest, _round(request), tap, say)
                return web.Response(body=answer, content_type="application/json")
            if name == "replace" and link.lets_in:
                new = await read(request, NewLink)
                if self.knows(new.token):
                    raise Declined(400, "request-malformed")
                rounds = self.index.parties_of(digest)
                await links.replace_own_link(self._service, rounds, digest, new.token)
                return web.Response(status=204)
            if name == "confirm" and link.kind == "confirmation":
                return await self._entrance.confirm(record, digest, say)
            if name == "lost" and link.kind in ("join", "invitation"):
                lost = await read(request, LostLink)
                return await self._entrance.send_lost_link(record, lost.address, say)
            if name == "enter" and link.kind in ("join", "invitation"):
                new = await read(request, NewLink)
                return await self._entrance.enter(request, token, record, new, say)
        raise Gone

    async def _get_own(
        self, request: web.Request, token: str, name: str, say: Catalogue
    ) -> web.StreamResponse:
        if not name:
            privacy = {"privacy": pages.PRIVACY, "forget": pages.ASK_TO_FORGET}
            return page("own.html", say, controls=privacy)
        if name == "link.svg":
            return files.picture(qr.svg(await self._url(token)), ".svg")
        visit = await self.visits.at(digest_of(token), _round(request))
        record, presenter = visit.record, self._ui.of(visit.record)
        if name == "socket":
            return await self._socket(request, visit, say)
        if name == "join.svg" and record.join_token and record.table.is_hosted_by(visit.player):
            return files.picture(qr.svg(await self._url(record.join_token)), ".svg")
        folder, _, file = name.partition("/")
        if folder == "pictures" and (kept := self._pictures.find(record.id, file)):
            return files.picture(kept, PurePosixPath(file).suffix)
        is_photo = folder == "photos" and re.fullmatch("[0-9]{1,3}", file)
        if is_photo and self.visits.is_inside(record, visit.player):
            context = presenter.public_context(record, MAIN_ROOM)
            if photo := await presenter.photo(context, int(file)):
                return files.picture(photo, ".jpg")
        raise Gone

    async def _socket(
        self, request: web.Request, visit: Visit, say: Catalogue
    ) -> web.StreamResponse:
        """A page that was turned away asks with HEAD, as its WebSocket does not say why."""
        if not (self.phones.has_room(visit) and self._connections.has_room_for_a_page):
            return no_place()
        if request.method == "HEAD":
            return web.Response()
        socket = Socket(request)
        with self._connections.counting_a_page():
            await socket.open(self._connections)
            with self.phones.following(visit, socket, say.locale):
                await socket.hold()
        return socket.response


def _round(request: web.Request) -> int | None:
    asked = request.query.get("party", "")
    return int(asked) if re.fullmatch("[0-9]{1,19}", asked) else None
