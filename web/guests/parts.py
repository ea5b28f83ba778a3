"""The parts that a guest's page is made of. Those that many share are made once a language."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.table import MAIN_ROOM, Announcement, Player, Room, Stage
from service.app import Service
from service.store import news
from service.store.links import digest_of
from service.store.records import Record
from ui.core.context import Context
from ui.core.messages import Row
from ui.presenter import AnyPresenter
from web.guests import encoding
from web.guests.pictures import Pictures


class Shared(NamedTuple):
    version: Hashable
    json: bytes | None
    stamp: object = None
    rows: Sequence[Row] = ()


class Parts:
    """Of one party."""

    def __init__(self, service: Service, presenter: AnyPresenter, pictures: Pictures) -> None:
        self._service = service
        self._presenter = presenter
        self._pictures = pictures
        self._shared: dict[tuple[str, Room, str], Shared] = {}
        self.news_version = 0

    async def scene(self, record: Record, room: Room, locale: str) -> Shared:
        key, version = ("scene", room, locale), record.place(room).revision
        if (found := self._shared.get(key)) is None or found.version != version:
            context = self._presenter.public_context(record, room, locale)
            json = encoding.encode(await self._presenter.scene(context))
            found = self._shared[key] = Shared(version, json, self._presenter.phone.stamp(context))
        return found

    async def invitation(self, record: Record, locale: str) -> Shared:
        """The table's message, before and after play. Only the one before is shown."""
        key = ("invitation", MAIN_ROOM, locale)
        if (found := self._shared.get(key)) is None or found.version != record.revision:
            context = self._presenter.public_context(record, MAIN_ROOM, locale)
            table = await self._presenter.table(context)
            words = replace(table, rows=(), pictures=())
            shown = await encoding.message(words, self._pictures, record.id)
            json = None if record.table.started else encoding.encode(shown)
            found = self._shared[key] = Shared(record.revision, json, rows=table.rows)
        return found

    async def news(self, record: Record, locale: str) -> Shared:
        """Each is worded as things stand now, which leaves out what is no longer true."""
        key, version = ("news", MAIN_ROOM, locale), (self.news_version, record.revision)
        if (found := self._shared.get(key)) is None or found.version != version:
            context, items = self._presenter.public_context(record, MAIN_ROOM, locale), []
            for at, stored in await news.read(self._service.database, record.id):
                event = self._service.games.decode_event(record.kind, stored)
                if not isinstance(event, Announcement):
                    continue
                told = await self._presenter.announcement(context, event)
                messages = [
                    await encoding.message(
                        encoding.without_drawings(one), self._pictures, record.id
                    )
                    for one in told
                    if not one.is_personal
                ]
                items += [{"at": at, "messages": messages}] if messages else []
            found = self._shared[key] = Shared(version, encoding.encode(items))
        return found

    async def seat(
        self, record: Record, player: Player, locale: str, rows: Sequence[Row]
    ) -> encoding.Json:
        """All that is for one person alone."""
        presenter, phone = self._presenter, self._presenter.phone
        context = presenter.context(record, player, locale)
        view, home = context.view, phone.home(presenter, context, rows)
        seat: encoding.Json = {
            "player": player,
            "name": context.name(player),
            "title": presenter.title(context),
            "isPlain": context.is_plain,
            "room": view.room,
            "text": encoding.text(home.text),
            "buttons": encoding.buttons(home.buttons),
            "more": encoding.buttons(home.more),
            "isCalled": home.is_called,
            "newsCount": 0 if view.stage is Stage.PLAY else phone.news_count(context),
        }
        if context.own_mailbox and context.own_mailbox.is_confirmed:
            seat["isMailed"] = True
        if view.hosting and view.stage is not Stage.PLAY:
            seat["host"] = await self._host_card(record, context)
        if not phone.is_inside(context):
            return seat | {"preview": encoding.text(phone.preview(context))}
        seat["held"] = [
            {
                "number": one.number,
                "label": one.label,
                "inside": one.inside
                and await encoding.message(one.inside, self._pictures, record.id),
            }
            for one in await phone.held(context)
        ]
        waiting = view.waiting_for(player)
        if waiting and waiting.until and not view.pause:
            asked = await encoding.message(await phone.turn(context), self._pictures, record.id)
            limit = view.pace.turn_limit
            seat["turn"] = {
                "number": waiting.number,
                "until": waiting.until,
                "limit": limit,
                **asked,
            }
        return seat

    async def _host_card(self, record: Record, context: Context[object]) -> encoding.Json:
        card = self._presenter.host_card(context, has_join_link=record.join_token is not None)
        shown: encoding.Json = {
            "text": encoding.text(card.text),
            "buttons": encoding.buttons(card.buttons),
            "call": card.call,
        }
        if card.invitation and (token := record.join_token):
            url = await self._presenter.website.url(token)
            shown["join"] = {
                "reach": encoding.text(card.reach),
                "url": url,
                "code": f"join.svg?party={record.id}&{digest_of(token)[:8]}",
                "message": f"{card.invitation}\n{url}",
            }
        return shown
