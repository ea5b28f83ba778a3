"""Parties set up by hand, with dice that fall as told."""

from random import Random

import msgspec

from engine import table as tables
from engine.exchange import Exchange, Kind, Progress
from engine.exchange.actions import AskToJoin, DrawNames, MarkReceived, MarkSent, Read
from engine.exchange.state import Guest
from engine.giftdice import GiftDice, Mode, Options, Party, new_party
from engine.giftdice.actions import Favourite
from engine.giftdice.state import Collect, Die, Ring, Seat, Swap, TableGift
from engine.table import MAIN_ROOM, DirectMessage, Moment, Refusal, Request, Table, actions, placed
from engine.table.events import TableEvent

RULES = GiftDice()
ANN, BO, CY, DI, ED = 1, 2, 3, 4, 5
HOST = 500
BELL = 700.0
DECODER = msgspec.json.Decoder(Table[RULES.state_type, RULES.event_type | TableEvent])
EVENT_DECODER = msgspec.json.Decoder(RULES.event_type)


class Dice(Random):
    """Falls as told, and then at random."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.faces = []

    def randint(self, a, b):
        assert (a, b) == (1, 6)
        return self.faces.pop(0) if self.faces else super().randint(a, b)


class Evening:
    """A real table, which is saved and loaded after every step."""

    def __init__(self, party, seed=0, rules=RULES):
        self.rules, self.rng, self.now = rules, Dice(seed), 0.0
        self.table = Table(party, HOST, self.now)
        self.events = ()

    @property
    def party(self):
        return self.table.game

    @property
    def hands(self):
        return {hand.player: list(hand.gifts) for hand in self.view().hands}

    @property
    def waiting(self):
        return sorted(wait.player for wait in self.table.waits)

    def view(self, viewer=0):
        return tables.view(self.rules, self.table, viewer).game

    def attempt(self, by, action, *faces, seen=None):
        self.rng.faces = list(faces)
        request = Request(by, action, seen=seen)
        return tables.apply(self.rules, self.table, request, self.now, self.rng)

    def do(self, by, action, *faces, seen=None):
        step = self.attempt(by, action, *faces, seen=seen)
        assert not isinstance(step, Refusal), step
        assert not self.rng.faces, "fewer dice were rolled than expected"
        return self._take(step)

    def refused(self, by, action):
        return self.attempt(by, action).reason

    def wait(self, *faces):
        """Until the table's next deadline."""
        self.rng.faces = list(faces)
        self.now = max(self.now, tables.deadline(self.rules, self.table))
        return self._take(tables.settle(self.rules, self.table, self.now, self.rng))

    def ring_the_bell(self):
        self.now = self.party.phase.bell
        return self.wait()

    def play_out(self):
        while self.table.ending is None:
            self.wait()

    def deliver(self, dm, arrived=True):
        return self._take(tables.note_dm(self.rules, self.table, dm, self.party, arrived, self.now))

    def seen_by(self, viewer):
        return self.view(viewer).exchange

    def read(self, player):
        return self.do(player, Read(self.seen_by(player).own_status.news_count))

    def let_in(self, player):
        self.do(player, AskToJoin())
        return self.do(HOST, actions.Admit(player))

    def send(self, player, kind=Kind.ORDINARY):
        return self.do(player, MarkSent(kind, self.seen_by(player).mine.parcel(kind).serial))

    def receive(self, player, kind=Kind.ORDINARY):
        return self.do(player, MarkReceived(kind))

    def told(self, kind, room=MAIN_ROOM):
        here = (event for where, event in map(placed, self.events) if where == room)
        return [event for event in here if isinstance(event, kind)]

    def play_until(self, done):
        """The autopilot plays for everyone."""
        while not done():
            self.wait()

    def dms(self):
        return self.told(DirectMessage)

    def _take(self, step):
        self.table, self.events = step.state, step.events
        if self.rules is RULES:
            assert DECODER.decode(msgspec.json.encode(self.table)) == self.table
            for event in self.told(RULES.event_type):
                assert EVENT_DECODER.decode(msgspec.json.encode(event)) == event
        return list(self.events)


def lobby(players=4, mode=Mode.PILE, seed=0, **options):
    evening = Evening(new_party(mode, Options(**options)), seed)
    for player in range(1, players + 1):
        evening.do(player, actions.Join())
    return evening


def drawn(players=5, mode=Mode.DRAW, seed=0):
    evening = lobby(players, mode, seed)
    evening.do(HOST, DrawNames())
    return evening


def started(players=4, mode=Mode.PILE, seed=0, *, small_tables=False, **options):
    evening = lobby(players, mode, seed, **options)
    if mode is not Mode.PILE:
        evening.do(HOST, DrawNames())
    evening.do(HOST, actions.Start(small_tables))
    return evening


def seated(*hands, dice=(ANN,), centre=(), **options):
    """Ann, Bo, Cy… in this order, with these gifts. Ann brought gift 10, Bo 20, and so on."""
    players = tuple(range(1, len(hands) + 1))
    seats = tuple(Seat(player, tuple(held)) for player, held in zip(players, hands, strict=True))
    ring = Ring(seats, tuple(TableGift(10 * player, player) for player in players), len(dice))
    held = tuple(Die(player, turn) for turn, player in enumerate(dice, 1))
    phase = Collect(ring, tuple(centre), held) if centre else Swap(ring, held, BELL)
    exchange = Exchange((), True, progress=Progress.PLAYING, people=tuple(map(Guest, players)))
    evening = Evening(Party(exchange, Options(**options), phase))
    evening.table = msgspec.structs.replace(evening.table, players=players, started=True)
    evening.do(ANN, Favourite(None))  # Any step makes the table wait for the dice.
    return evening


def moment(evening):
    return Moment(evening.now, evening.rng, evening.table.players, evening.now, (HOST,))


def pairs(evening, name=0):
    exchange = evening.party.exchange
    return dict(one.pair for one in exchange.parcels if one.kind is exchange.kinds[name])


def giver_of(evening, receiver, name=0):
    return next(giver for giver, to in pairs(evening, name).items() if to == receiver)
