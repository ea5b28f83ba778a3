"""The demo's page shows one channel or thread, so it follows the visitor from room to room."""

from contextlib import suppress
from typing import cast

from simcord import ChannelHandle, Env

from bot.client import PartyBot
from engine.table import MAIN_ROOM
from service.app import Service
from service.store.records import Gone, Record

_DELAY = 4.0
"""The visitor gets to read what sends them elsewhere."""
_UNFINISHED = "SELECT id FROM tables WHERE stage != 'over' ORDER BY id DESC"


def place_of(service: Service, record: Record, user: int) -> tuple[int, int | None]:
    """The channel or thread in which this person takes their turns, and its table's message."""
    room = service.games.of(record).room_of(record.table.game, record.player_of(user))
    place = record.place(room if room in record.table.all_rooms else MAIN_ROOM)
    return place.channel, place.message


def channel_or_thread(home: ChannelHandle, wanted: int) -> ChannelHandle:
    return next((thread for thread in home.threads if thread.id == wanted), home)


class Follower:
    def __init__(self, env: Env, home: ChannelHandle) -> None:
        self._env = env
        self._home = home
        self._service = cast(PartyBot, env.bot).service
        self._shown = self._wanted = home.id
        self._move_at = 0.0

    async def where_is(self, user: int) -> ChannelHandle:
        """Their small table or heat while they play there, and otherwise the demo's channel."""
        wanted, now = await self._thread_of(user) or self._home.id, self._env.now().timestamp()
        if wanted != self._wanted:
            self._wanted, self._move_at = wanted, now + _DELAY
        if now >= self._move_at:
            self._shown = wanted
        return channel_or_thread(self._home, self._shown)

    async def _thread_of(self, user: int) -> int | None:
        for (party_id,) in await self._service.database.read(_UNFINISHED):
            with suppress(Gone):
                record = await self._service.parties.get(party_id)
                channel, _ = place_of(self._service, record, user)
                if channel != record.channel:
                    return channel
        return None
