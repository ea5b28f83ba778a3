"""All that the test of limits knows of the bot's insides: a game in memory, and presses on it."""

# ruff: noqa: F401 - the parties import the rules and the limits from here

import sys
from contextlib import asynccontextmanager
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import get_args
from unittest.mock import AsyncMock, Mock

import discord
from msgspec.structs import replace

from bot.render import markup
from bot.render.draft import Draft
from bot.store.records import Person, Place, Record
from bot.tables import Refused, Session
from cogs.exchange import limits
from cogs.table.click import Click
from cogs.table.control_ids import Address, prefix
from cogs.table.hosting import MOST_COHOSTS
from cogs.table.responder import Problem, Responder
from cogs.table.router import SHARED_ROUTES
from engine import exchange, giftdice, secretsanta, wishwell
from engine import table as tables
from engine.exchange import actions as exchange_actions
from engine.exchange.exclusions import MOST_EXCLUSIONS
from engine.exchange.invitations import MOST_INVITED
from engine.exchange.regions import MOST_REGIONS
from engine.giftdice import actions as dice_actions
from engine.giftdice.options import MOST_DICE
from engine.table import actions as table_actions
from engine.table.events import Blocked, Erase, InvitedAgain, TableEvent
from engine.wishwell import tournament

HOST = 1
SNOWFLAKE = 9 * 10**18
"""Discord's ids have up to 19 digits."""
BOT = tables.NOBODY
_SERVER = Mock()
_SHORTENERS = {
    # Discord's limits on labels and titles are below that on two names.
    *("button", "form", "option", "<lambda>", "_play_entries"),
    # A crowd's names, and the table's last moves, share the room that is left.
    *("roster", "recent"),
    # A gift in a list of gifts. Its card has all of it.
    *("finish", "_opened", "_own"),
}
"""The functions that may cut a text short. No other may."""
_TOLD = (tables.Line, tables.Announcement, tables.DirectMessage)


def replace_texts(monkeypatch, typed):
    """Whatever a guest could have typed, they have: the database holds `typed(field, owner)`."""

    async def read(database, table, field, owners):
        return {owner: text for owner in owners if (text := typed(field, owner))}

    monkeypatch.setattr("bot.store.texts.read", read)


def watch_cuts(monkeypatch, note):
    """Calls `note` with the name of a function that cuts a text short and may not."""
    clip = markup.clip

    def watched(text, most):
        caller = sys._getframe(1).f_code.co_qualname.partition(".<")[0]
        if len(text) > most and caller not in _SHORTENERS:
            note(caller)
        return clip(text, most)

    _replace_everywhere(monkeypatch, clip, watched)


def remember_results(monkeypatch):
    """Escaping the same names and making the same views would take most of the time."""
    _replace_everywhere(monkeypatch, markup.as_text, cache(markup.as_text))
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
        if name.startswith(("bot.", "cogs.")) and vars(module).get(function.__name__) is function:
            monkeypatch.setattr(module, function.__name__, replacement)


def all_there_is(service):
    """The names of all events that are told, and the verbs of all controls, in any game."""
    games = service.games._games.values()
    events = {one for game in games for one in get_args(game.rules.event_type | TableEvent)}
    verbs = {route.verb for game in games for route in (*SHARED_ROUTES, *game.routes)}
    return {name_of(one) for one in events if issubclass(one, _TOLD)} | verbs


def name_of(event_type):
    return f"{event_type.__module__.split('.')[1]}.{event_type.__name__}"


class Game:
    """It is never saved, so a copy costs nothing and can be thrown away."""

    def __init__(self, service, record, now):
        self.service, self.record, self.now = service, record, now
        self.presenter = service.games.of(record)
        self.rng = Random(1)
        self.refusal, self.is_erased = None, False
        self.owed = []
        """The events, each with its room, that nobody has looked at yet."""

    @classmethod
    def open(cls, service, kind, state, names, texts):
        now = discord.utils.utcnow().timestamp()
        people = {
            player: Person(SNOWFLAKE + player, name, handle)
            for player, (name, handle) in enumerate(names, HOST)
        }
        table = tables.Table(state, HOST, now)
        threads = tuple(Place(SNOWFLAKE + room, SNOWFLAKE + room) for room in range(1, 26))
        ids = (SNOWFLAKE, SNOWFLAKE, SNOWFLAKE)
        record = Record(*ids, kind, "en", table, people, texts, SNOWFLAKE, threads=threads)
        return cls(service, record, now)

    def copy(self):
        return Game(self.service, self.record, self.now)

    @property
    def table(self):
        return self.record.table

    @property
    def exchange(self):
        return getattr(self.table.game, "exchange", None)

    @property
    def languages(self):
        return list(self.service.catalogues.by_language)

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
        return self.service.games.context(self.presenter, record, player)

    async def board(self, room, language):
        return await self.service.games.table(replace(self.record, language=language), room)

    async def tell(self, room, event, language):
        """The messages that delivery makes of an event."""
        presenter, record = self.presenter, replace(self.record, language=language)
        if isinstance(event, tables.DirectMessage):
            drafts = [await presenter.dm(self.context(event.to, language), event)]
        else:
            context = self.service.games.public_context(presenter, record, room)
            if isinstance(event, tables.Line):
                return [Draft(presenter.line(context, event, place)) for place in range(4)]
            drafts = await presenter.announcement(context, event)
        return [part for draft in drafts if draft for part in draft.split()]

    def is_on_the_table(self, event):
        return isinstance(event, tables.Line)

    def verb(self, custom_id):
        return Address.parse(custom_id).verb

    def menu_entry(self, value):
        return prefix(self.record.kind, self.record.id) + value

    async def press(self, player, custom_id, data, language):
        """Changes this game, and returns the private messages and forms that answer."""
        self.record = replace(self.record, language=language)
        address = Address.parse(custom_id)
        routes = {route.verb: route for route in (*SHARED_ROUTES, *self.presenter.routes)}
        route, click = routes[address.verb], _Press(self, player, data, language)
        try:
            await route.handle(click, address.decode(route.control))
        except Refused as refused:
            self.refusal = refused.refusal
            await click.reply(Draft(await click.explain(refused.refusal)))
        except Problem as problem:
            await click.tell(problem.key, **problem.arguments)
        return click.answers

    def _take(self, step):
        self.record = replace(self.record, table=step.state)
        self.is_erased |= Erase() in step.events
        for room, event in map(tables.placed, step.events):
            if isinstance(event, _TOLD) and getattr(event, "to", HOST) > 0:
                self.owed.append((room, event))


class _Press(Click):
    """The real handlers, without Discord or the database."""

    def __init__(self, game, player, data, language):
        self._person = game.record.people[player]
        interaction = SimpleNamespace(
            data=data,
            id=SNOWFLAKE,
            type=None,
            message=None,
            is_expired=lambda: False,
            guild=_SERVER,
            guild_id=SNOWFLAKE,
            channel=None,
            channel_id=SNOWFLAKE,
            user=SimpleNamespace(id=self._person.user),
            client=SimpleNamespace(service=game.service),
            locale=SimpleNamespace(value=language),
            permissions=discord.Permissions.none(),
            app_permissions=discord.Permissions.all(),
        )
        super().__init__(Responder(interaction), game.presenter, game.record.id)
        self.progress.say = game.service.catalogues.choose(language)
        self.game, self.answers = game, []

    @property
    def person(self):
        return self._person

    async def record(self):
        return self.game.record

    @asynccontextmanager
    async def open(self):
        game = self.game
        session = Session(game.record, game.presenter.rules, game.now, game.rng)
        take, steps = session.take, []
        session.take = lambda step: (take(step), steps.append(step))
        yield session
        for step in steps:
            game._take(step)
        game.record = session.record

    async def _answer(self, answer, *_):
        self.answers.append(answer)

    show_form = _answer
    acknowledge = dismiss = refresh_members = remember_zone = AsyncMock()
    zone = AsyncMock(return_value="America/Argentina/Buenos_Aires")
