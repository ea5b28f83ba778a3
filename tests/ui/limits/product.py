"""All that the test of limits knows of the bot's insides: a game in memory, and presses on it."""

# ruff: noqa: F401 - the parties import the rules and the limits from here

import sys
from contextlib import asynccontextmanager
from copy import copy
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import get_args
from unittest.mock import AsyncMock

from msgspec.structs import replace

from bot.encoding import draft_of, drafts_of, modal_of
from bot.responder import _inputs
from engine import exchange, giftdice, secretsanta, wishwell
from engine import table as tables
from engine.exchange import actions as exchange_actions
from engine.exchange.exclusions import MAX_EXCLUSIONS
from engine.exchange.invitations import MAX_INVITED
from engine.exchange.regions import MAX_REGIONS
from engine.giftdice import actions as dice_actions
from engine.giftdice.options import MAX_DICE
from engine.table import actions as table_actions
from engine.table.events import Blocked, Erase, InvitedAgain, LinkReplaced, Narrated, TableEvent
from engine.wishwell import tournament
from service import limits
from service.app import Directory
from service.errors import Refused
from service.session import Session
from service.store.records import Person, Place, Record
from service.use_cases.acting import Actor
from service.use_cases.hosting import MAX_COHOSTS
from ui.core import text
from ui.core.caller import Caller, Channels
from ui.core.click import Click
from ui.core.controls import ControlId, id_prefix
from ui.core.messages import Message

HOST = 1
SNOWFLAKE = 9 * 10**18
"""Discord's ids have up to 19 digits."""
BOT = tables.NOBODY
_SHORTENERS = {
    # Discord's limits on labels and titles are below that on two names.
    *("_item", "modal_of", "_option", "<lambda>", "entries"),
    # A crowd's names, and the table's last moves, share the room that is left.
    *("_shortened", "_fitted"),
    # A gift in a list of gifts. Its card has all of it.
    *("finish", "_opened", "_own"),
}
"""The functions that may cut a text short. No other may."""
_TOLD = (tables.Line, tables.Announcement, tables.DirectMessage)


def replace_texts(monkeypatch, typed):
    """Whatever a guest could have typed, they have: the database holds `typed(field, owner)`."""

    async def read(database, table, field, owners):
        return {owner: text for owner in owners if (text := typed(field, owner))}

    monkeypatch.setattr("service.store.texts.read", read)


def watch_cuts(monkeypatch, note):
    """Calls `note` with the name of a function that cuts a text short and may not."""

    def watching(shorten, measure):
        def watched(whole, most):
            frame = sys._getframe(1)
            caller = frame.f_code.co_qualname.partition(".<")[0]
            is_inner = frame.f_globals is vars(text)
            if measure(whole) > most and caller not in _SHORTENERS and not is_inner:
                note(caller)
            return shorten(whole, most)

        return watched

    for shorten, measure in ((text.clip, len), (text.fit, text.size)):
        _replace_everywhere(monkeypatch, shorten, watching(shorten, measure))


def remember_results(monkeypatch):
    """Measuring the same names and making the same views would take most of the time."""
    _replace_everywhere(monkeypatch, text.size, cache(text.size))
    for function in (tables.view, tables.view_of_room):
        _replace_everywhere(monkeypatch, function, _once_a_table(function))


def _once_a_table(function):
    results = {}

    def remembered(rules, table, *rest):
        key = (id(table), *rest)
        if key not in results:
            results[key] = table, function(rules, table, *rest)  # the table keeps its id taken
        return results[key][1]

    return remembered


def _replace_everywhere(monkeypatch, function, replacement):
    for name, module in list(sys.modules.items()):
        if (
            name.startswith(("bot.", "ui.", "service."))
            and vars(module).get(function.__name__) is function
        ):
            monkeypatch.setattr(module, function.__name__, replacement)


def all_there_is(bot):
    """The names of all events that are told, and the verbs of all controls, in any game."""
    games = bot.ui.presenters.values()
    events = {one for game in games for one in get_args(game.rules.event_type | TableEvent)}
    verbs = {verb for game in games for verb in game.controls.by_verb}
    return {name_of(one) for one in events if issubclass(one, _TOLD)} | verbs


def name_of(event_type):
    return f"{event_type.__module__.split('.')[1]}.{event_type.__name__}"


class Game:
    """It is never saved, so a copy costs nothing and can be thrown away."""

    def __init__(self, bot, record, now):
        self.bot, self.record, self.now = bot, record, now
        self.presenter = bot.ui.of(record)
        self.rng = Random(1)
        self.refusal, self.is_erased = None, False
        self.owed = []
        """The events, each with its room, that nobody has looked at yet."""

    @classmethod
    def open(cls, bot, kind, state, names, texts):
        now = bot.service.now()
        people = {
            player: Person(SNOWFLAKE + player, name, handle)
            for player, (name, handle) in enumerate(names, HOST)
        }
        table = tables.Table(state, HOST, now)
        threads = tuple(Place(SNOWFLAKE + room, SNOWFLAKE + room) for room in range(1, 26))
        ids = (SNOWFLAKE, SNOWFLAKE, SNOWFLAKE)
        record = Record(*ids, kind, "en", table, people, texts, SNOWFLAKE, threads=threads)
        return cls(bot, record, now)

    def copy(self):
        return Game(self.bot, self.record, self.now)

    @property
    def table(self):
        return self.record.table

    @property
    def exchange(self):
        return getattr(self.table.game, "exchange", None)

    @property
    def languages(self):
        return list(self.bot.ui.catalogues.by_language)

    def room_of(self, player):
        return self.presenter.rules.room_of(self.table.game, player)

    def view(self, player):
        return tables.view(self.presenter.rules, self.table, player).game

    @property
    def chapter(self):
        """Most controls answer alike for as long as this stays the same."""
        return self.table.stage, self.exchange and self.exchange.drawn

    def sort_of_turn(self, player):
        moves = self.presenter.rules.legal_moves(self.view(player))
        phase = getattr(self.view(player), "phase", None)
        return type(phase), frozenset(map(type, moves)), len(moves) > 1

    def as_picked(self, player):
        """What Discord sends of someone who is picked in a select: their id, and their names."""
        person = self.record.people[player]
        return str(person.user), {"username": person.handle, "global_name": person.name}

    def attempt(self, by, action):
        """Whether it was allowed."""
        request = tables.Request(by, action, moderator=by == BOT)
        step = tables.apply(self.presenter.rules, self.table, request, self.now, self.rng)
        self.refusal = step if isinstance(step, tables.Refusal) else None
        if not self.refusal:
            self._take(step)
        return not self.refusal

    def do(self, by, *actions):
        for action in actions:
            assert self.attempt(by, action), (type(action), self.refusal)

    def note_dm(self, dm, arrived):
        rules, table = self.presenter.rules, self.table
        self._take(tables.note_dm(rules, table, dm, table.game, arrived, self.now))

    @property
    def due(self):
        return tables.deadline(self.presenter.rules, self.table)

    def tick(self):
        """On to the next thing that happens by itself."""
        self.now = max(self.now, self.due)
        self._take(tables.settle(self.presenter.rules, self.table, self.now, self.rng))

    def step(self):
        """Whoever is up makes the autopilot's move, without waiting for it."""
        self.now += 0.3
        if not self.table.waits or self.due <= self.now:
            self.tick()
            return
        player = self.rng.choice(self.table.waits).player
        self.do(player, self.presenter.rules.autopilot(self.view(player), self.rng))

    def context(self, player, language):
        record = replace(self.record, language=language)
        return self.presenter.context(record, player)

    async def board(self, room, language):
        return draft_of(await self.bot.ui.table(replace(self.record, language=language), room))

    async def tell(self, room, event, language):
        """The messages that delivery makes of an event."""
        presenter, record = self.presenter, replace(self.record, language=language)
        if isinstance(event, tables.DirectMessage):
            messages = [await presenter.dm(self.context(event.to, language), event)]
        else:
            context = presenter.public_context(record, room)
            if isinstance(event, tables.Line):
                return [
                    draft_of(Message(presenter.line(context, event, place))) for place in range(4)
                ]
            messages = await presenter.announcement(context, event)
        return [part for one in messages if one for part in drafts_of(one)]

    def is_on_the_table(self, event):
        return isinstance(event, tables.Line)

    def verb(self, custom_id):
        return ControlId.parse(custom_id).press.verb

    async def press(self, player, custom_id, data, language):
        """Changes this game, and returns the private messages and forms that answer."""
        self.record = replace(self.record, language=language)
        caller, press = _Caller(self, player, data, language), ControlId.parse(custom_id).press
        click = Click(caller, self.presenter, self.record.id)
        async with caller.explaining_failures(), click.handling():
            try:
                await click.dispatch(press, is_form="components" in data)
            except Refused as refused:
                self.refusal = refused.refusal
                raise
        return caller.answers

    def _take(self, step):
        self.record = replace(self.record, table=step.state)
        self.is_erased |= Erase() in step.events
        for room, event in map(tables.placed, step.events):
            if isinstance(event, _TOLD) and getattr(event, "to", HOST) > 0:
                self.owed.append((room, event))


class _InMemory:
    """Stands in for the service's parties, so that the real use cases change a `Game`."""

    def __init__(self, game):
        self._game, self.sends_mail = game, False
        self.read_texts = game.bot.service.parties.read_texts

    async def get(self, _):
        return self._game.record

    @asynccontextmanager
    async def open(self, _, answering=None):
        game = self._game
        session = Session(game.record, game.presenter.rules, game.now, game.rng)
        take, steps = session.take, []
        session.take = lambda step: (take(step), steps.append(step))
        yield session
        for step in steps:
            game._take(step)
        game.record = session.record


class _Caller(Caller):
    in_private = False
    acknowledge = dismiss = amend = show_table = AsyncMock()

    def __init__(self, game, player, data, language):
        service = copy(game.bot.service)
        service.parties, service.directory = _InMemory(game), Directory()
        service.turn_ends = SimpleNamespace(watch=lambda *_: None)
        service.database = SimpleNamespace(read=AsyncMock(return_value=[]), write=AsyncMock())
        person = replace(game.record.people[player], language=language)
        actor = Actor(service, 0, person, SNOWFLAKE, SNOWFLAKE)
        inputs = _inputs(SimpleNamespace(data=data))
        super().__init__(actor, game.bot.ui.catalogues, inputs, Channels())
        self.answers = []

    def room_pressed(self, record):
        return None

    async def reply(self, message, *, private=True):
        self.answers += drafts_of(message)

    panel = reply

    async def show_form(self, form):
        self.answers.append(modal_of(form, SNOWFLAKE))
