"""Tables played by the real rules up to some point, and written straight into a database."""

import sqlite3
import time
from contextlib import closing
from random import Random

from msgspec.structs import replace

from engine import table as tables
from engine.exchange.text_keys import WISHLIST
from engine.giftdice import GiftDice, Mode, Options, new_party
from engine.giftdice.text_keys import GIFT
from engine.table import DAY, NOBODY, Pace, Request, Table, actions
from engine.wishwell import WishingWell
from engine.wishwell.state import new_game
from service.store import records, texts
from service.store.records import Person, Record
from service.store.schema import prepare_database

RACE, PARTY = "wishwell", "giftdice"
RULES = {RACE: WishingWell(), PARTY: GiftDice()}
_SYLLABLES = ("an", "be", "cor", "da", "el", "fi", "gu", "han", "is", "jo", "ka", "lé", "mar", "no")


def name(rng):
    """Hardly two alike, so that no cache of lettering does better than it would in life."""
    return " ".join("".join(rng.choices(_SYLLABLES, k=length)).title() for length in (2, 3))


def lobby(kind, players, rng):
    game = new_game() if kind == RACE else new_party(Mode.PILE, Options((7000, 7200), dice=1))
    table = Table(game, 1, time.time(), Pace(turn_limit=600))
    for player in range(1, players + 1):
        table = _after(kind, table, Request(player, actions.Join()), rng)
    return table


def in_play(kind, players, rng, in_rooms=False):
    """Some way into a race, or into a party's swapping."""
    table = _after(kind, lobby(kind, players, rng), Request(1, actions.Start(in_rooms)), rng)
    while kind == PARTY and not getattr(table.game.phase, "bell", None):
        table = _moved(kind, table, rng)
    for _ in range(rng.randrange(players, players + 20)):
        table = _moved(kind, table, rng)
    # Nobody is to be pinged for the time that the bot takes to start.
    return replace(table, waits=tuple(replace(wait, pinged=True) for wait in table.waits))


def with_bell(table, instant):
    return replace(table, game=replace(table.game, phase=replace(table.game.phase, bell=instant)))


def save(database, seeded):
    """Each of `seeded` is a record, and the texts that its guests have typed."""
    prepare_database(database)
    with closing(sqlite3.connect(database)) as connection, connection:
        for record, typed in seeded:
            due = tables.deadline(RULES[record.kind], record.table)
            connection.execute(*records.save(record, None, due))
            for statement in records.save_threads(record, None):
                connection.execute(*statement)
            for player, person in record.people.items():
                connection.execute(*records.save_person(record, player, person))
            for owner, field, text in typed:
                connection.execute(*texts.save(record, owner, field, text, owner))


def record(table_id, guild, channel, kind, table, people, message):
    seated = {player: Person(*person, "en-US") for player, person in enumerate(people, 1)}
    # Saved in the future, so that the start counts as no outage and moves no deadline.
    later = time.time() + DAY
    return Record(table_id, guild, channel, kind, "en", table, seated, {}, message, saved_at=later)


def waiting_parties(count, guilds, guests=8):
    """Invitations whose guests have all wrapped a gift and written a wish list."""
    rng = Random(0)
    table = lobby(PARTY, guests, rng)
    for number in range(1, count + 1):
        table_id, guild = number << 32, guilds[number % len(guilds)]
        people = [(rng.getrandbits(60), name(rng), f"user{seat}") for seat in range(guests)]
        typed = [(NOBODY, "title", f"{name(rng)}'s party")]
        for player in table.players:
            typed += [(player, GIFT, "A mug that says nothing"), (player, WISHLIST, "Socks. " * 12)]
        yield record(table_id, guild, table_id + 1, PARTY, table, people, table_id + 2), typed


def _moved(kind, table, rng):
    rules, player = RULES[kind], min(table.waits, key=lambda wait: wait.since).player
    move = rules.autopilot(rules.view(table.game, player, False), rng)
    return _after(kind, table, Request(player, move), rng)


def _after(kind, table, action, rng):
    return tables.apply(RULES[kind], table, action, time.time(), rng).state
