"""A seeded random walk: anyone presses any control, old or new, that a message has ever had.

python -m tests.faults.walker --steps 5000 --seed 1

It reads the controls off the messages and the commands off Discord's list, so it needs no word of a
new feature. It fails on an exception, an unanswered click, a broken limit or a secret shown. The
bot's clock stands still between steps, so a seed repeats its walk unless two clicks race.
"""

import argparse
import asyncio
import json
import logging
import re
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from engine.table import DAY, MINUTE
from service.timings import Timings
from tests.faults.games import query
from tests.faults.walker_inputs import Inputs
from tests.faults.walker_pages import Pages
from tests.faults.walker_secrets import Secrets
from tests.web.viewing import free_port
from tests.wire.server import WireServer
from tests.wire.world import EPHEMERAL, LOADING, MEMBER_PERMISSIONS, Message
from web.settings import WebSettings

_TIMINGS = Timings(
    heartbeat=1000 * DAY,  # or each leap of the clock would count as an outage
    calls_per_window=100_000,
    defer_after=600,
    answer_timeout=600,
    dm_gap=0.01,
)
_WAITS = (*[5] * 6, *[50] * 8, *[10 * MINUTE] * 3, DAY, DAY, 8 * DAY)
_BUTTON = 2
_PRIMARY, _SUCCESS, _DANGER = 1, 3, 4
_ENDINGS = re.compile("end|leave|forget|remove|finish|pause")


class Fault(AssertionError):
    pass


class Seen(NamedTuple):
    """A control, and its message as it was then."""

    message: Message
    data: dict
    control: dict


def verb_of(custom_id):
    parts = custom_id.split(":")
    return f"{parts[1]}:{parts[3]}" if parts[0] == "pd" else ":".join(parts[:3])


class Walker:
    def __init__(self, server, database, seed, people=18):
        self.server, self.database, self.rng = server, database, Random(seed)
        self.time = datetime(2030, 11, 20, tzinfo=UTC).timestamp()
        self.channels = [server.add_channel(name=f"games-{number}") for number in range(2)]
        admin = MEMBER_PERMISSIONS | discord.Permissions(manage_guild=True)
        self.people = [
            server.add_person(
                f"Guest{number:02}",
                locale=("en-US", "en-US", "de", "es-ES", "it", "fr", "pt-BR")[number % 7],
                permissions=admin if number == 0 else MEMBER_PERMISSIONS,
                dms_open=number != 3,
            )
            for number in range(people)
        ]
        self.secrets = Secrets(database)
        self._inputs = Inputs(self.rng, self.people, self._places, self.secrets)
        self.pages = Pages(self, self._inputs)
        self._web = WebSettings(port=free_port())
        self.pressed = Counter()
        self.trail, self.errors = [], []
        self._seen, self._known, self._sent, self._last = [], {}, [], None
        self._bot = self._serving = None
        server.interactions.answer_within = 60.0
        server.watchers.append(self._sent.append)

    async def walk(self, steps):
        with self._in_this_process():
            await self._start()
            try:
                for _ in range(steps):
                    self.time += self.rng.uniform(0.5, 3)
                    self._check(await self._settle(await self._step()))
                self.routes = {
                    f"{kind}:{verb}"
                    for kind in {verb.partition(":")[0] for verb in self.pressed}
                    if (game := self._bot.ui.presenters.get(kind))
                    for verb in game.controls.by_verb
                }
            finally:
                await self._stop()

    # Choosing

    async def _step(self):
        """Gives the interactions that it has sent."""
        rng, last = self.rng, self._last
        if last and last.modal and rng.random() < 0.9:
            return [self._submit(last)]
        panel = last and next((one for one in (*last.follow_ups, last.message) if one), None)
        if panel and panel.viewer and panel.controls and not panel.deleted and rng.random() < 0.8:
            return [self._press(last.person, self._fancy(self._on(panel)))]
        if self.pages.has_links and rng.random() < 0.35:
            did, faults = await self.pages.step(
                [one.control["custom_id"] for one in self._seen[-50:]]
            )
            self.errors += faults
            return self._did(did)
        tables = [one for place in self._places() for one in place.messages[-4:] if one.controls]
        chance = rng.random()
        if chance < 0.06 or not tables:
            return [self._command()]
        if chance < 0.063:
            await self._stop()
            await self._start()
            return self._did("the bot restarts")
        if chance < 0.1:
            self.time += (wait := rng.choice(_WAITS))
            return self._did(f"{wait} seconds pass")
        if chance < 0.2:
            old = rng.choice(self._seen[-rng.choice((50, 500, len(self._seen))) :])
            return [
                self._press(rng.choice([old.message.viewer or self._anyone(), self._anyone()]), old)
            ]
        seen = self._fancy([one for table in tables for one in self._on(table)])
        if seen.control["custom_id"].endswith(":host") and rng.random() < 0.15:  # a short cut
            control = seen.control | {"custom_id": seen.control["custom_id"][:-4] + "join-link-now"}
            return [self._press(self._likely(seen), seen._replace(control=control))]
        if chance < 0.25 or (seen.control.get("style") == _SUCCESS and chance < 0.4):
            crowd = rng.sample(self.people, rng.choice((2, 3, 5, len(self.people))))
            return [self._press(person, seen) for person in crowd]
        return [self._press(self._likely(seen), seen)]

    def _fancy(self, choices):
        """What has seldom been pressed, and seldom what ends a game, so that games get far."""

        def weight(seen):
            verb = verb_of(seen.control["custom_id"])
            ends = seen.control.get("style") == _DANGER or _ENDINGS.match(verb.split(":")[1])
            leads_on = seen.control.get("style") in (_PRIMARY, _SUCCESS) or verb.endswith(":host")
            leads_on |= seen.control["type"] != _BUTTON
            return (0.15 if ends else 3 if leads_on else 1) / (1 + self.pressed[verb]) ** 0.6

        return self.rng.choices(choices, list(map(weight, choices)))[0]

    def _anyone(self):
        return self.rng.choice(self.people[: self.rng.choice((3, 5, len(self.people)))])

    def _likely(self, seen):
        """Mostly someone whose press can count: the host, a player, or whoever is up."""
        table = seen.control["custom_id"].split(":")[2]
        sql = "SELECT player, user, state FROM people JOIN tables ON id = table_id WHERE id = ?"
        rows = query(self.database, f"{sql} AND user > 0 ORDER BY player", table)
        if not rows or self.rng.random() < 0.15:
            return self._anyone()
        up = {wait[0] for wait in json.loads(rows[0][2]).get("waits", ())}
        for_host = re.search(":(host|start|draw)", seen.control["custom_id"])
        fitting = rows[:1] if for_host else [row for row in rows if row[0] in up] or rows[:6]
        return self.server.world.people[self.rng.choice(fitting)[1]]

    def _places(self):
        channels = self.channels[0].guild.channels
        return [*self.channels, *[one for one in channels if one.parent][-5:]]

    def _on(self, message):
        return [Seen(message, message.data, control) for control in message.controls]

    # Acting

    def _did(self, what, *sent):
        self.trail.append(what)
        return list(sent)

    def _press(self, person, seen):
        message, control = seen.message, seen.control
        if message.deleted or message.viewer not in (None, person):
            # A copy of their own stands in, so that the answer has a message to replace.
            viewer = message.viewer and person
            data = seen.data | {"content": "…", "embeds": [], "attachments": []}
            message = Message(message.id, message.channel, data, viewer)
        values = None if control["type"] == _BUTTON else self._inputs.choose(control)
        self.pressed[verb_of(control["custom_id"])] += 1
        self._did(f"{person.name} presses {control['custom_id']} {values or ''}")
        return person.send(message, control["custom_id"], values, control["type"])

    def _submit(self, opened):
        answers = {}
        for wrapper in opened.modal["components"]:
            field = wrapper.get("component")
            if field and (field.get("required", True) or self.rng.random() < 0.6):
                answers[field["custom_id"]] = self._inputs.fill(opened.person, field)
        self.pressed[verb_of(opened.modal["custom_id"])] += 1
        self._did(f"{opened.person.name} sends {opened.modal['custom_id']} {answers!r:.300}")
        return opened.person.submit(opened, **answers)

    def _command(self):
        commands = [(top, one) for top in self.server.world.commands for one in top["options"]]
        weights = [8 if one["name"] in ("new", "tournament") else 1 for _, one in commands]
        top, command = self.rng.choices(commands, weights)[0]
        options = {
            option["name"]: value
            for option in command.get("options", ())
            if option.get("required") or self.rng.random() < 0.25
            if (value := self._inputs.option(option)) is not None
        }
        person, name = self._anyone(), f"{top['name']} {command['name']}"
        self._did(f"{person.name} types /{name} {options!r:.300}")
        place = self.rng.choice([*self.channels * 4, *self._places()])
        return person.slash(place, name, **options)

    # Checking

    async def _settle(self, sent):
        await asyncio.gather(*sent)
        service = self._bot.service
        service.wake_at(0)
        async with asyncio.timeout(120):
            while service.tasks._tasks or not self.time < service.scheduler._wake_at < float("inf"):
                await asyncio.sleep(0.001)
        self._last = sent[-1] if sent else None
        return sent

    def _check(self, sent):
        found = [*self.errors, *self.server.violations]
        for interaction in sent:
            message = interaction.message
            if not interaction.answered or (message and message.data["flags"] & LOADING):
                found.append(f"{interaction!r} was not answered")
        self.secrets.catch_up()
        for call in self._sent:
            reader = _reader(call)
            self.pages.notice(body := json.dumps(call.body))
            leaks = self.secrets.leaks(body, reader)
            found += [f"{reader or 'The channel'} was shown {leak}" for leak in leaks]
        self._sent.clear()
        if found:
            raise Fault("\n".join([*self.trail[-15:], *found]))
        for place in self._places():
            for message in (*place.messages[-6:], *place.private[-20:]):
                if self._known.get(message.id) is not message.data:
                    self._known[message.id] = message.data
                    self._seen += self._on(message)

    # The bot

    async def _start(self):
        self._bot = create_bot(
            self.database, rng=Random(self.rng.random()), timings=_TIMINGS, web=self._web
        )
        self._serving = asyncio.create_task(self._bot.start(self.server.token))
        await self.server.until(lambda: self._bot.is_ready() or self._serving.done(), 120)

    async def _stop(self):
        await self._bot.close()
        await self._serving

    @contextmanager
    def _in_this_process(self):
        def note(record):
            if record.levelno >= logging.ERROR or "did not reach" in record.getMessage():
                self.errors.append(handler.format(record))

        handler = logging.Handler(logging.WARNING)
        handler.emit = note
        logging.getLogger().addHandler(handler)
        try:
            with (
                patch.object(Route, "BASE", self.server.api_url),
                patch.object(
                    DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(self.server.gateway.url)
                ),
                patch("discord.utils.utcnow", lambda: datetime.fromtimestamp(self.time, UTC)),
            ):
                yield
        finally:
            logging.getLogger().removeHandler(handler)


def _reader(call):
    """The one person who sees what this call carried, or None if a channel does."""
    interaction, body = call.interaction, call.body if isinstance(call.body, dict) else {}
    if interaction is None:
        return call.channel.recipient if call.channel else None
    if call.cause == "follow-up":
        private = body.get("flags", 0) & EPHEMERAL
    elif call.cause == "answer-edit" and call.message_id != "@original":
        private = all(each.viewer for each in interaction.follow_ups)
    else:
        private = interaction.private or interaction.modal is not None
    return interaction.person if private else None


async def walk(database, seed, steps):
    async with WireServer(rate_limits=False) as server:
        walker = Walker(server, database, seed)
        await walker.walk(steps)
    return walker


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults.walker")
    parser.add_argument("--steps", type=int, default=5000, help="in each walk")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--walks", type=int, default=1, help="with this seed and the next ones")
    options, pressed, routes, failed = parser.parse_args(), Counter(), set(), 0
    for seed in range(options.seed, options.seed + options.walks):
        with tempfile.TemporaryDirectory(prefix="partydice-walk-") as folder:
            try:
                walker = asyncio.run(walk(Path(folder) / "walk.db", seed, options.steps))
            except Fault as fault:
                failed += 1
                print(f"Seed {seed} failed after:\n{fault}", flush=True)
                continue
        pressed, routes = pressed + walker.pressed, routes | walker.routes
        seen = f"{walker.secrets.sightings} secrets shown to those who may see them"
        taps = f"{walker.pages.taps} taps on pages, {walker.pages.dead} dead links"
        print(
            f"Seed {seed}: {walker.pressed.total()} presses, {taps}, {seen}, no fault.", flush=True
        )
    verbs, reached = ({name.partition(":")[2] for name in names} for names in (routes, pressed))
    print(f"Reached {len(verbs & reached)} of {len(verbs)} verbs. Not:", *sorted(verbs - reached))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
