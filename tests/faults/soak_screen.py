"""A page of the big screen that follows one game of the soak, and checks every scene."""

import asyncio
import json
from contextlib import suppress

import aiohttp

from tests.faults.games import DRAWN
from tests.faults.soak_addresses import ADDRESS
from tests.web.viewing import Stream, said

GIFT = "Present of"
_MAIN_ROOM = "0"
_OPENED = ("EvenOut", "Show", "Done")
_LAST_WORDS = "That's a wrap!"
_REVEALED = "Thank you for taking part!"
_TO_CATCH_UP = 60


class Page:
    def __init__(self, game, link):
        self._game, self._soak, self._link = game, game.soak, link
        self._furthest = {}
        """How far each room has been shown to be, by each of `_progress`'s measures."""
        self._guests = set()
        self._ended = asyncio.Event()
        self.scene = None
        self.connections = self.updates = 0

    async def follow(self):
        """Reconnect after each kill, until the last scene. Nothing else may cut the page off."""
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session:
            while not self._ended.is_set():
                while not self._soak.up.is_set():  # a kill may come before this task wakes
                    await self._soak.up.wait()
                kills = self._soak.kills.total()
                try:
                    await self._watch(session)
                except (aiohttp.ClientError, ConnectionError) as error:
                    assert self._soak.kills.total() > kills, f"{self._game}'s link: {error!r}"

    async def catch_up(self):
        """Once the game is over."""
        try:
            await asyncio.wait_for(self._ended.wait(), _TO_CATCH_UP)
        except TimeoutError:
            raise AssertionError(f"{self._game}'s screen stopped at {self.scene}") from None

    async def _watch(self, session):
        with suppress(aiohttp.WSServerHandshakeError):
            async with session.ws_connect(f"{self._link}socket") as socket:
                self.connections += 1
                stream = Stream(socket)
                while update := await stream.next():
                    self._soak.moment("a scene")
                    self._check(update["rooms"])
                    if _is_the_last(self.scene):
                        self._ended.set()
                        return
                if socket.close_code != aiohttp.WSCloseCode.OK:
                    raise ConnectionResetError
        # Only the link of a party that never began ends with it.
        saved = self._game.saved
        assert saved.stage == "over" and not saved.started, f"{self._game} lost its link"
        self._ended.set()

    def _check(self, rooms):
        game, saved = self._game, self._game.saved
        self.updates += 1
        self.scene = rooms.get(_MAIN_ROOM, self.scene)
        for room, scene in rooms.items():
            limits = _saved_progress(saved, room)
            for measure, shown in _progress(scene, room).items():
                what = f"{measure} {shown} in room {room}"
                assert shown <= limits[measure], f"{game}'s screen showed an unsaved {what}"
                furthest = self._furthest.get((room, measure), 0)
                assert shown >= furthest, f"{game}'s screen went back to {what} from {furthest}"
                self._furthest[room, measure] = shown
        if self.scene["type"] == "lobby":
            self._check_the_guests(saved)
        everything = json.dumps(rooms)
        assert ADDRESS not in everything, f"{game}'s screen showed an address"
        rung = self.scene.get("bell")
        assert rung or GIFT not in everything, f"{game}'s screen showed a gift before the bell"

    def _check_the_guests(self, saved):
        leavers = {player for player, who in self._game.seats.items() if who in self._game.leavers}
        guests = {guest["player"] for guest in self.scene["guests"]} - leavers
        assert guests <= set(saved.players), f"{self._game}'s screen showed an unsaved guest"
        assert guests >= self._guests - leavers, f"{self._game}'s screen lost a guest"
        self._guests = guests


def _is_the_last(scene):
    over = scene["type"] == "notice" or scene["heading"]["subtitle"] == _LAST_WORDS
    return over or bool(scene.get("victory"))


def _progress(scene, room):
    """Counts that can only grow as a game goes on. A scene gives those that it shows."""
    lines = [*scene.get("moves", ()), *scene.get("highlights", ()), scene.get("roll")]
    places = [line["place"] + 1 for line in lines if line]
    found = {"line": max(places)} if places else {}
    if room != _MAIN_ROOM:
        return found
    found["start"] = scene["type"] not in ("lobby", "notice")
    found["bell"] = bool(scene.get("bell"))
    found["end"] = _is_the_last(scene)
    if scene["type"] == "lobby":
        found["draw"] = any(words in said(scene["howToJoin"]) for words in (DRAWN, _REVEALED))
    if scene["type"] == "show":
        found["gift"] = scene["shown"]
    return found


def _saved_progress(saved, room):
    if room != _MAIN_ROOM:
        logs = dict(enumerate(saved.rooms, 1))
        return {"line": logs.get(int(room), {}).get("told", 0)}
    phase = saved.game.get("phase", {})
    return {
        "line": saved.told,
        "start": saved.started,
        "bell": phase.get("type") in _OPENED,
        "end": saved.stage == "over",
        "draw": saved.game.get("exchange", {}).get("drawn", False),
        "gift": len(saved.players) if saved.stage == "over" else phase.get("shown", 0),
    }
