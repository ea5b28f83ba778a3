"""A guest's page as a program sees it: its socket's parts, and taps by their labels."""

import asyncio
import json
import re
import secrets
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from tests.office import labels
from tests.web.viewing import TIME_LIMIT, link_in

OF_DISCORD = re.compile(
    r"\bDMs?\b|(?i:thread)|(?<![\w/:.])/(giftdice|wishwell|secretsanta|partydice)\b"
)


def words(encoded):
    """All that a page would show of a text, a message or a form."""
    if isinstance(encoded, dict):
        shown = ("text", "cards", "rows", "options", "label", "prompt", "hint", "title", "fields")
        return "\n".join(
            filter(None, (_lines(encoded.get(name)) for name in (*shown, "messages", "form")))
        )
    return _lines(encoded)


def _lines(value):
    if isinstance(value, list):
        return "\n".join(map(_piece, value))
    return words(value) if isinstance(value, dict) else value or ""


def _piece(piece):
    if not isinstance(piece, list):
        return _lines(piece)
    if not isinstance(piece[0], str):  # a row
        return _lines(piece)
    kind, *rest = piece
    return {"time": "TIME", "art": rest[-1], "copy": rest[0]}.get(kind) or "".join(
        map(_piece, rest)
    )


def controls(answer):
    shown = answer.get("messages", [answer])
    rows = [row for one in shown for row in one.get("rows", ())]
    return [
        *(one for row in rows for one in row),
        *answer.get("buttons", ()),
        *answer.get("more", ()),
    ]


def new_token():
    return secrets.token_hex(16)


def beside(link, token):
    return f"{link.rsplit('/', 2)[0]}/{token}/"


async def shown_anyway(office, who, answer):
    """Past the warning that links open on this computer alone."""
    if "Show it anyway" in labels(answer):
        answer = await office.click(who, "Show it anyway", answer)
    return answer


async def join_link_panel(office, host):
    return await shown_anyway(office, host, await office.host(host, "Join link"))


async def join_link(office, host):
    return link_in(await join_link_panel(office, host))


class Phone:
    """It has no connection until `open`. Its link may be that of a server which has restarted."""

    def __init__(self, session, link, settle):
        self.session, self.link, self._settle = session, link, settle
        self.parts, self.frames, self.answers = {}, [], []
        self._socket = None
        self._query = {}

    @property
    def seat(self):
        return self.parts["own"]["seats"][0]

    @property
    def scene(self):
        return self.parts.get(f"scene{self.seat['room']}")

    async def open(self, party=None):
        await self.close()
        self._query = {"party": party} if party else {}
        self._socket = await self.session.ws_connect(f"{self.link}socket", params=self._query)
        self.parts = {}
        await self.until(lambda: "own" in self.parts)
        self._query = {"party": self.parts["own"]["party"]}
        return self

    async def close(self):
        if self._socket:
            await self._socket.close()

    async def until(self, wanted):
        async with asyncio.timeout(TIME_LIMIT):
            while not wanted():
                assert await self._read(), "the socket has closed"

    async def until_closed(self):
        async with asyncio.timeout(TIME_LIMIT):
            while await self._read():
                pass

    async def post(self, name, body, **options):
        async with self.session.post(
            self.link + name, json=body, params=self._query, **options
        ) as answer:
            status, text = answer.status, await answer.text()
        await self._settle()
        return status, text

    async def send(self, control, **more):
        status, text = await self.post("tap", {"once": new_token(), "control": control, **more})
        assert status == 200, text
        self.answers.append(answer := json.loads(text))
        return answer

    async def tap(self, label, on=None):
        """A button or an option. By default it waits until the page itself has such a button."""
        if on is None:
            await self.until(lambda: label in (one["label"] for one in controls(self.seat)))
        for one in controls(on or self.seat):
            if one.get("label") == label:
                return await self.send(one["id"])
            for option in one.get("options", ()) if one["type"] == "select" else ():
                if option["label"] == label:
                    return await self.send(one["id"], values=[option["value"]])
        if "More" in (one.get("label") for one in controls(on or self.seat)):
            return await self.tap(label, await self.tap("More", on))
        raise AssertionError(f"no {label!r} in {words(on or self.seat)!r}")

    async def host(self, *labels):
        answer = await self.tap("Host")
        for label in labels:
            answer = await self.tap(label, answer)
        return answer

    async def fill(self, answer, photos=None, **typed):
        form = answer["form"]
        kept = {
            one["name"]: one.get("value", "")
            for one in form["fields"]
            if one["type"] not in ("photo", "file")
        }
        listed = {
            name: one if isinstance(one, list) else [one] for name, one in (photos or {}).items()
        }
        return await self.send(form["id"], fields=kept | typed, photos=listed)

    async def play(self, seat=None):
        """The turn that is on offer, with the first option of every list."""
        asked = (seat or self.seat)["turn"]
        while offered := controls(asked):
            first = offered[0]
            values = [first["options"][0]["value"]] if first["type"] == "select" else []
            asked = await self.send(first["id"], values=values)
            assert not asked["refused"], words(asked)

    async def _read(self):
        frame = await self._socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return False
        self.frames.append(frame.data)
        self.parts |= frame.json()
        return True


class Phones:
    def __init__(self, stack, settle):
        self._stack, self._settle = stack, settle

    async def at(self, link, language="en"):
        """A browser of its own."""
        jar = aiohttp.CookieJar(unsafe=True)
        session = aiohttp.ClientSession(cookie_jar=jar, headers={"Accept-Language": language})
        phone = Phone(await self._stack.enter_async_context(session), link, self._settle)
        self._stack.push_async_callback(phone.close)
        return phone

    async def enter(self, link, name="", language="en"):
        """By a join link or an invitation."""
        phone, token = await self.at(link, language), new_token()
        status, text = await phone.post("enter", {"token": token, "name": name})
        assert status == 204, text
        phone.link = beside(link, token)
        return await phone.open()


@asynccontextmanager
async def open_phones(settle):
    async with AsyncExitStack() as stack:
        yield Phones(stack, settle)
