"""The way in: the page of a join link or an invitation, and what it posts."""

from aiohttp import web

from engine.table import MAIN_ROOM
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.store import StorageError
from service.store.links import Link, digest_of
from service.store.records import Record
from service.use_cases import links, mail
from ui.app import Ui
from ui.core.caller import explain
from ui.core.catalogue import Catalogue
from ui.core.text import Text, Timestamp, inline, plain
from web.guests import encoding, own_links
from web.guests.index import LinkIndex
from web.guests.pages import page
from web.guests.requests import NewLink
from web.refusals import Declined
from web.settings import WebSettings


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
        own = [
            (token, record.links.get(digest_of(token))) for token in own_links.remembered(request)
        ]
        if link.kind == "own":  # a host has ended it
            when = Timestamp(link.ended_at or 0, "full")
            by = context.name(link.ended_by) if link.ended_by else say("operator")
            return _notice(say, say("link-replaced", host=by, date=when), 410)
        if link.kind == "confirmation":
            asked = say("mail-confirm", title=inline(presenter.title(context)))
            return _notice(say, asked, action="confirm", label=say.plain("button-mail-confirm"))
        sends_mail = self._service.parties.sends_mail
        if link.ended_at is not None:
            if known := next((token for token, found in own if found), None):
                return web.Response(status=302, headers={"Location": f"../{known}/"})
            return _notice(say, say("invitation-used"), mails_links=sends_mail)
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
            mails_links=sends_mail and not link.player,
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
                await links.accept_invitation(
                    self._service, record.id, digest, new.token, say.language
                )
        except (Problem, Refused, StorageError) as error:
            why = explain(
                self._ui.of(record).public_context(record, MAIN_ROOM, say.locale).say, error
            )
            return web.Response(status=409, text=plain(why or ""))
        return own_links.remembering(request, self._settings, token, new.token)

    async def confirm(self, record: Record, digest: str, say: Catalogue) -> web.Response:
        await mail.confirm(self._service, record.id, digest)
        return web.json_response(say.plain("mail-confirmed"))

    async def send_lost_link(self, record: Record, typed: str, say: Catalogue) -> web.Response:
        try:
            await mail.send_lost_link(self._service, record.id, typed)
        except Problem as problem:
            return web.Response(status=409, text=say.plain(problem.code))
        return web.json_response(say.plain("mail-link-sent"))

    def require_unused(self, digest: str, record: Record) -> None:
        """A browser may send its new link twice, but not one that leads anywhere else."""
        found = record.links.get(digest)
        if self._index.parties_of(digest) and not (found and found.lets_in):
            raise Declined(400, "request-malformed")


def _notice(say: Catalogue, told: Text, status: int = 200, **more: object) -> web.Response:
    return page("notice.html", say, status=status, text=encoding.text(told), **more)
