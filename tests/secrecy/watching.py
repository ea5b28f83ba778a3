"""Plays a scene on a fresh simulated Discord, and notes all that each onlooker was sent."""

import asyncio
import json
import logging
import re
import sqlite3
from contextlib import aclosing, asynccontextmanager, contextmanager
from functools import partial
from hashlib import sha256
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import aiosqlite
import simcord
from simcord.http import router

from tests.office import LoadedDice, Office, new_bot
from tests.secrecy.pages import look_at_pages, open_pages
from tests.secrecy.screen import open_screens

_EPHEMERAL = 64
_UPDATE, _FORM = 7, 9
_CUSTOM_ID = re.compile(r'"custom_id": "[^"]*"')
_SNOWFLAKE = re.compile(r"\d{17,20}")


class Sent(NamedTuple):
    """One call to Discord, by the ways in which it could tell something."""

    traffic: str
    text: str
    id: str
    picture: str


class Watched(NamedTuple):
    secret: object
    places: dict
    """In order: what came to the channel, the screen, and onlookers' DMs, answers and pages."""
    log: list


def differences(first, second):
    """The ways in which an onlooker, or a reader of the log, could tell two runs apart."""
    found = {"log"} if first.log != second.log else set()
    for place in first.places.keys() | second.places.keys():
        one, other = first.places.get(place, []), second.places.get(place, [])
        for way in Sent._fields:
            if [getattr(sent, way) for sent in one] != [getattr(sent, way) for sent in other]:
                found.add(way)
    return found


async def watch(path, scene, variant, *, briefly=False):
    """`scene` yields its onlookers and its secret once there is one, and then plays on."""
    dice = LoadedDice()
    async with _one_thread(), simcord.run(new_bot(path, dice), settle_timeout=120) as env:
        await env.settle()
        office = Office(env, path, dice)
        with _calls(env) as calls, _log() as log:
            async with (
                open_screens(env) as shown,
                open_pages(env) as frames,
                aclosing(scene(office, variant)) as steps,
            ):
                async for step in steps:
                    onlookers, secret = step
                    if briefly:
                        break
                await look_at_pages(env, frames, onlookers)
    own = [(way, who.id) for way in ("dm", "private") for who in onlookers if who.id > 0]
    places = {place: _sent_to(calls, place) for place in ("channel", *own)}
    places["screen"] = [Sent(when, text, "", photos) for when, text, photos in shown]
    for number, who in enumerate(onlookers):
        places["page", number] = [
            Sent(when, frame, "", "") for when, frame in frames.get(who.id, ())
        ]
    return Watched(secret, places, log)


@asynccontextmanager
async def _one_thread():
    """Or a race between drawing and saving would decide which edits are merged."""

    async def here(work, *arguments, **options):
        await asyncio.sleep(0)
        return work(*arguments, **options)

    with (
        patch.object(asyncio, "to_thread", here),
        patch.object(aiosqlite.Connection, "_execute", staticmethod(here)),
        patch.object(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False)),
    ):
        yield


@contextmanager
def _calls(env):
    backend, dispatch = env.backend, router.dispatch
    calls = SimpleNamespace(made=[], handed_out=set())

    def noting(_, method, path, **request):
        files = []
        for file in request.get("files") or ():
            files.append((file.filename, file.description, sha256(file.fp.read()).hexdigest()))
            file.fp.seek(0)
        body = dict(request.get("json") or {})
        body.pop("nonce", None)  # the operating system's randomness
        place, route = _destination(backend, path, body)
        calls.made.append((place, f"{env.now()} {method} {route}", json.dumps(body), repr(files)))
        try:
            return dispatch(backend, method, path, **request)
        finally:
            calls.handed_out.update(backend.interactions, *backend.messages.values())

    with patch.object(router, "dispatch", noting):
        yield calls


def _destination(backend, path, body):
    """Who sees a call, and its route without any token or DM channel's id."""
    _, resource, key, *rest = path.split("/")
    if resource == "channels":
        readers = [user for user, dm in backend.dm_channels.items() if dm == int(key)]
        return (("dm", readers[0]), "/".join(rest)) if readers else ("channel", path)
    if resource == "users":
        return ("dm", int(body["recipient_id"])), path
    if resource not in ("interactions", "webhooks"):
        return "channel", path
    interaction = backend.interactions[backend.interaction_tokens[rest[0]]]
    source = backend.messages[interaction.channel_id].get(interaction.source_message_id)
    if body.get("type") == _UPDATE or "@original" in rest:
        private = interaction.ephemeral or (source is not None and source.is_ephemeral)
    else:
        flags = (body.get("data") or body).get("flags", 0)
        private = flags & _EPHEMERAL or body.get("type") == _FORM or body.keys() == {"type"}
    return ("private", interaction.user_id) if private else "channel", "/".join(rest[1:])


def _sent_to(calls, place):
    """Simcord numbers messages in one sequence, which Discord does not: number them afresh."""
    numbers = {}

    def afresh(found):
        if int(found[0]) not in calls.handed_out:
            return found[0]
        return f"#{numbers.setdefault(found[0], len(numbers))}"

    sent = []
    for to, traffic, body, files in calls.made:
        if to == place:
            traffic, body = _SNOWFLAKE.sub(afresh, traffic), _SNOWFLAKE.sub(afresh, body)
            ids = repr(_CUSTOM_ID.findall(body))
            sent.append(Sent(traffic, _CUSTOM_ID.sub("", body), ids, files))
    return sent


@contextmanager
def _log():
    lines, handler = [], logging.Handler()
    handler.emit = lambda record: lines.append(handler.format(record))
    levels = {
        logger: logger.level
        for logger in map(logging.getLogger, ("partydice", "bot", "web", "ui", "service", "engine"))
    }
    for logger in levels:
        logger.setLevel(logging.DEBUG)
        logger.addHandler(handler)
    try:
        yield lines
    finally:
        for logger, level in levels.items():
            logger.removeHandler(handler)
            logger.setLevel(level)
