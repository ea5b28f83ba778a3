"""Who may read what the walker has typed, worked out from the database and not from the views."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field

from tests.faults.games import query

_MARK = re.compile(r"zq\d+qz")
_ASSIGNMENT = re.compile(r"(?i)you give .{0,20}gift\** to \**(Guest\d\d)")
_PUBLIC = ("hint", "update", "thanks", "unread")
"""The beginnings of the fields that anyone may read. Any new field counts as secret."""
_OPENED = ("gift", "link")
_OPENING = ("EvenOut", "Show", "Done")


@dataclass
class Typed:
    author: int
    places: set = field(default_factory=set)
    """Each (table, owner, field) under which it has been stored."""


class Secrets:
    def __init__(self, database):
        self._database = database
        self._typed = {}
        self._parcels = defaultdict(set)
        """Each table's (giver, receiver) pairs so far, as users."""
        self._named = defaultdict(set)
        self._opened = set()
        self._with_a_game = set()
        self.sightings = 0
        """How often a secret was shown to someone who may see it."""

    def mark(self, author):
        """A word that nobody else types."""
        word = f"zq{len(self._typed)}qz"
        self._typed[word] = Typed(author.id)
        return word

    def catch_up(self):
        users = {}
        # Someone in another's care counts as their carer, who reads and writes for them.
        for table, player, user, name in self._query(
            "table_id, player, coalesce(carer, user), name FROM people"
        ):
            users[table, player] = user
            self._named[name].add(user)
        words = "table_id, owner, field, value FROM texts WHERE typeof(value) = 'text'"
        for table, owner, name, value in self._query(words):
            for word in _MARK.findall(value):
                self._typed[word].places.add((table, owner, name))
        for table, stage, state in self._query("id, stage, state FROM tables"):
            game = json.loads(state)["game"]
            phase = game.get("phase")
            if isinstance(phase, dict) and phase.get("type") in _OPENING and stage != "lobby":
                self._opened.add(table)
            if game.get("exchange", {}).get("has_game"):
                self._with_a_game.add(table)
            for parcel in game.get("exchange", {}).get("parcels", ()):
                ends = (parcel["giver"], parcel["receiver"])
                self._parcels[table].add(tuple(users.get((table, end)) for end in ends))

    def leaks(self, sent, reader):
        """What `sent` tells this reader, or with None the channel, that it must not."""
        user = reader.id if reader else None
        for word in set(_MARK.findall(sent)):
            if not self._may_read(self._typed[word], user):
                yield f"{word}, typed as {self._typed[word]}"
            elif user not in (None, self._typed[word].author):
                self.sightings += 1
        for name in _ASSIGNMENT.findall(sent):
            possible = {(user, receiver) for receiver in self._named[name]}
            if any(possible & pairs for pairs in self._parcels.values()):
                self.sightings += 1
            else:
                yield f"somebody else's assignment to {name}"

    def _may_read(self, typed, user):
        return user == typed.author or any(
            self._may_read_there(typed.author, user, *place) for place in typed.places
        )

    def _may_read_there(self, author, user, table, owner, name):
        if owner == 0 or name.startswith(_PUBLIC):
            return True
        if name in _OPENED:
            return table in self._opened
        gives, receives = (
            (user, author) in self._parcels[table],
            (author, user) in self._parcels[table],
        )
        if name == "restrictions" and table in self._with_a_game and user is not None:
            return True  # every guest reads them, in one list without names
        if name in ("wishlist", "note", "restrictions"):
            return user is not None and gives
        return user is not None and (gives or receives)

    def _query(self, what):
        return query(self._database, f"SELECT {what}")
