"""The walker's browsers. They use every link and control ever seen, dead or another's."""

import json
import re
from types import SimpleNamespace

import aiohttp

from service.store.links import digest_of
from tests.faults.games import query
from tests.web.phone import Phone, beside, controls, words

_LINK = re.compile(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/")
_FIELD_TYPES = {"text": 4, "choice": 3}


class Pages:
    def __init__(self, walker, inputs):
        self._walker, self._rng, self._inputs = walker, walker.rng, inputs
        self._links, self._seen, self._last = [], [], None
        self.taps = self.dead = 0

    def notice(self, sent):
        self._links += [link for link in _LINK.findall(sent) if link not in self._links]

    @property
    def has_links(self):
        return bool(self._links)

    async def step(self, in_discord):
        """Returns what it did, and what was wrong with the answer."""
        rng = self._rng
        link, answer = self._last or (None, None)
        if not (answer and (controls(answer) or "form" in answer) and rng.random() < 0.8):
            link, answer = rng.choice(self._links[-rng.choice((4, 4, 50)) :]), None
        self._last = None
        async with aiohttp.ClientSession() as session:
            phone, reader = Phone(session, link, _nothing), self._reader(link)
            if reader is None:
                return await self._as_a_stranger(phone)
            try:
                await phone.open()
            except aiohttp.WSServerHandshakeError:  # they have just left the server
                return f"{link} is closed", []
            tap = self._choose(phone, answer, reader, in_discord)
            status, text = await phone.post("tap", tap)
            await phone.close()
        self.taps += 1
        self.notice(text)
        self._last = (link, json.loads(text)) if status == 200 else None
        shown = "\n".join([*phone.frames, text, words(self._last[1]) if self._last else ""])
        secrets = self._walker.secrets
        secrets.catch_up()
        faults = [f"{reader} was shown {leak}" for leak in secrets.leaks(shown, reader)]
        faults += [f"status {status}: {text}"] * (status != 200)
        return f"{reader.name} taps {tap!r:.300}", faults

    async def _as_a_stranger(self, phone):
        """The link is a join link or an invitation, or else it is dead."""
        token = f"{self._rng.getrandbits(128):032x}"
        tapped, _ = await phone.post("tap", {"once": token, "control": "partydice:privacy"})
        status, _ = await phone.post("enter", {"token": token, "name": self._inputs.name()})
        self.dead += status == 404
        if status == 204:
            self._links.append(beside(phone.link, token))
        is_wrong = tapped != 404 or status not in (204, 404, 409)
        return f"someone tries {phone.link}", [f"statuses {tapped} and {status}"] * is_wrong

    def _choose(self, phone, answer, reader, in_discord):
        rng, once = self._rng, f"{self._rng.getrandbits(128):032x}"
        if answer and "form" in answer:
            fields = {
                one["name"]: self._fill(reader, one)
                for one in answer["form"]["fields"]
                if one["type"] != "photo"
            }
            return {"once": once, "control": answer["form"]["id"], "fields": fields}
        seats = phone.parts["own"]["seats"]
        own = [one for seat in seats for one in controls(seat.get("turn") or seat)]
        offered = controls(answer) if answer else own
        self._seen += offered
        if not offered or rng.random() < 0.2:
            others = [{"id": identifier} for identifier in in_discord]
            offered = [*self._seen[-200:], *others, {"id": "partydice:forget"}]
        control = rng.choices(offered, [0.1 if "leave" in one["id"] else 1 for one in offered])[0]
        values = [option["value"] for option in control.get("options", ())]
        if control.get("type") == "people":
            return {
                "once": once,
                "control": control["id"],
                "players": rng.sample(values, min(2, len(values))),
            }
        return {
            "once": once,
            "control": control["id"],
            "values": rng.sample(values, min(1, len(values))),
        }

    def _fill(self, reader, field):
        like_discords = {
            "type": _FIELD_TYPES[field["type"]],
            "custom_id": field["name"],
            "max_length": field.get("limit"),
        }
        filled = self._inputs.fill(reader, field | like_discords)
        return filled if isinstance(filled, str) else filled[0]

    def _reader(self, link):
        sql = (
            "SELECT user, name FROM links JOIN people USING (table_id, player)"
            " WHERE digest = ? AND kind = 'own' AND ended_at IS NULL"
        )
        rows = query(self._walker.database, sql, digest_of(link.split("/")[-2]))
        return SimpleNamespace(id=rows[0][0], name=rows[0][1]) if rows else None


async def _nothing():
    pass
