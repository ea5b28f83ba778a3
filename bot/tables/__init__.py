"""Loading, locking and saving a table; the clock, uptime and erasure."""

from bot.store import StorageError
from bot.store.lookups import Listed
from bot.store.records import Gone, Person, Record, Unreadable
from bot.store.setups import Setup
from bot.tables.games import Game, Games
from bot.tables.repository import (
    GAMES_A_PERSON,
    GAMES_A_SERVER,
    ChannelBusy,
    Saved,
    ServerFull,
    Tables,
    TooManyOwnGames,
)
from bot.tables.session import Refused, Session

__all__ = [
    "GAMES_A_PERSON",
    "GAMES_A_SERVER",
    "ChannelBusy",
    "Game",
    "Games",
    "Gone",
    "Listed",
    "Person",
    "Record",
    "Refused",
    "Saved",
    "ServerFull",
    "Session",
    "Setup",
    "StorageError",
    "Tables",
    "TooManyOwnGames",
    "Unreadable",
]
