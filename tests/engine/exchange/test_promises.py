"""The draw is a promise, whatever happens after it and in whatever order."""

from collections import Counter, defaultdict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.exchange import Kind, Progress, events
from engine.exchange import actions as do
from engine.exchange.text_keys import ADDRESS
from engine.exchange.todo import Todo
from engine.table import Request, actions, is_computer
from tests.engine.exchange.weeks import PARTIES, Weeks

EXAMPLES = 40
HANDFUL = 5
POSTED = (Kind.ORDINARY, Kind.PRIZE)
PINGS = events.NamesDrawn | events.LookAtMySecret | events.CalledOff

HAPPENINGS = {
    "deliver": 5, "join": 3, "answer_a_request": 2, "let_in": 5, "leave": 4, "remove": 2, "pry": 3,
    "leave_the_server": 1, "forget": 1, "seat_computers": 1, "close_signup": 1, "exclude": 3,
    "allow": 1, "draw": 3, "change_details": 2, "write": 2, "look": 2, "wrap": 2, "send": 6,
    "receive": 3, "ask": 1, "answer": 1, "toggle_dms": 2, "deliver_all": 3, "wait": 4, "play": 2,
    "end": 1, "restart": 2,
}  # fmt: skip
"""With their weights."""


class Promises:
    """Watches every step, and keeps its own account of who was let in and who was told."""

    def __init__(self):
        self.before, self.views = None, {}
        self.let_in, self.latecomers = set(), set()
        self.admissions, self.shown = Counter(), defaultdict(set)
        self.untold = set()
        self.constrained = False
        """There has been a reason why a repair might not exist."""

    def __call__(self, weeks, cause, told):
        exchange, views = weeks.exchange, {one: weeks.seen_by(one) for one in weeks.people}
        action = cause.action if isinstance(cause, Request) else None
        self.before, self.views = self.before or exchange, self.views or views
        self.keep_the_door(exchange, cause, action, told)
        self.sent_parcels_stay(exchange, cause, action)
        self.everyone_gives_and_gets_one(exchange, views, told)
        self.addresses_are_shown_only_to_those_who_owe_a_parcel(weeks, views)
        self.whoever_a_change_concerns_is_told(weeks, views, cause, action, told)
        self.outsiders_disturb_nobody(exchange, cause, action, told)
        self.before, self.views = exchange, views

    def keep_the_door(self, exchange, cause, action, told):
        before = self.before
        door_is_open = not before.signup_closed and (
            not before.drawn or before.progress is Progress.PLAYING
        )
        if isinstance(action, actions.Admit):
            assert events.Admitted(action.player) in told
            self.let_in.add(action.player)
            self.admissions[action.player] += 1
            assert self.admissions[action.player] <= 2
        elif isinstance(action, actions.Join) and door_is_open:
            self.let_in.add(cause.by)
        self.let_in &= {*exchange.guests}
        assert self.let_in == {*exchange.humans}
        if before.progress is Progress.PLAYING:
            self.latecomers |= {*exchange.guests} - {*before.guests}

    def sent_parcels_stay(self, exchange, cause, action):
        undoing = isinstance(action, do.MarkSent | do.MarkReceived) and not action.done
        now = {(one.kind, one.pair): one for one in exchange.parcels}
        for old in self.before.parcels:
            if old.posted:
                assert (old.kind, old.pair) in now
                assert now[old.kind, old.pair].posted or (undoing and cause.by in old.pair)

    def everyone_gives_and_gets_one(self, exchange, views, told):
        parcels, guests = exchange.parcels, {*exchange.guests}
        assert len({(one.kind, one.giver) for one in parcels}) == len(parcels)
        assert len({(one.kind, one.receiver) for one in parcels}) == len(parcels)
        assert all(one.giver != one.receiver for one in parcels)
        for kind in promised_kinds(exchange):
            real = [one for one in parcels if one.kind is kind]
            assert all(one.posted or {*one.pair} <= guests for one in real)
            for guest in {*exchange.humans} - self.latecomers:
                mine = views[guest].mine
                assert bool(mine.parcel(kind)) != (kind in mine.without_name)
                assert any(one.receiver == guest for one in real) != (kind in mine.without_giver)
        if gaps(views) > gaps(self.views) and guests <= {*self.before.guests}:
            assert any(getattr(one, "topic", None) is events.HostTopic.GAPS for one in told)
        self.constrained |= bool(exchange.exclusions) or any(one.posted for one in parcels)
        self.constrained |= any(len(one.known) >= HANDFUL - 1 for one in exchange.people)
        if not self.constrained and exchange.progress is Progress.OPEN:
            assert not gaps(views) or len(guests) <= len(exchange.kinds)

    def addresses_are_shown_only_to_those_who_owe_a_parcel(self, weeks, views):
        owed = {
            (*one.pair, one.kind)
            for one in weeks.exchange.parcels
            if not one.received and weeks.exchange.is_guest(one.receiver)
        }
        # By place, so that being forgotten does not start the host's count anew.
        for place, (viewer, view) in enumerate(views.items()):
            for owner, field in view.readable:
                if field == ADDRESS and owner != viewer:
                    assert viewer in self.let_in
                    assert view.progress is not Progress.CALLED_OFF
                    assert any((viewer, owner, kind) in owed for kind in POSTED)
                    if (viewer, owner, Kind.ORDINARY) in owed:
                        self.shown[place and viewer].add(owner)
        assert all(len(owners) <= HANDFUL for owners in self.shown.values())

    def whoever_a_change_concerns_is_told(self, weeks, views, cause, action, told):
        exchange, before = weeks.exchange, self.before
        concerned = set()
        if exchange.progress is before.progress:  # a start and an end are for all to see
            stayed = {*exchange.humans} & {*before.humans}
            concerned = {one for one in stayed if affairs(views[one]) != affairs(self.views[one])}
        if isinstance(action, do.ChangeDetails) or exchange.date != before.date:
            concerned |= {*exchange.humans} - {cause.by}
        if isinstance(action, actions.Remove) and not is_computer(action.player):
            concerned.add(action.player)
        if before.drawn:
            assert all(views[one].standing.unseen for one in concerned)
        left = {*before.guests} - {*exchange.guests}
        self.untold = self.untold - left - {*getattr(action, "players", ())} | concerned

        if isinstance(cause, events.News):
            self.untold.discard(cause.to)
        if isinstance(action, do.Read | actions.Leave | actions.Join):
            self.untold.discard(cause.by)
        for event in told:
            if isinstance(event, PINGS):
                self.untold -= {*event.players}
            if isinstance(event, events.Admitted):
                self.untold.discard(event.player)
        if exchange.progress is Progress.CALLED_OFF:
            self.untold.clear()
        for one in self.untold & {*views}:
            has_dm = any(dm.to == one and isinstance(dm, events.News) for dm in weeks.outbox)
            assert has_dm or (exchange.notice and exchange.notice.pings), one

    def outsiders_disturb_nobody(self, exchange, cause, action, told):
        if isinstance(action, do.AskToJoin | actions.Leave) and cause.by not in self.before.guests:
            assert (exchange.parcels, exchange.notice) == (self.before.parcels, self.before.notice)
            assert not any(isinstance(event, events.News) for event in told)


def promised_kinds(exchange):
    """A gag gift's promise is kept once play begins."""
    if not exchange.drawn or exchange.progress is Progress.CALLED_OFF:
        return []
    unplayed = exchange.progress in (Progress.OPEN, Progress.CLOSED)
    return [kind for kind in exchange.kinds if unplayed or kind is Kind.ORDINARY]


def gaps(views):
    hosting = next((view.hosting for view in views.values() if view.hosting), None)
    return hosting.missing_names + hosting.missing_givers if hosting else 0


def affairs(view):
    """What a guest must hear of if it changes."""
    mine = view.mine
    if mine is None:
        return None
    in_play = view.progress is Progress.PLAYING
    giving = {(one.kind, one.to) for one in mine.outgoing if not (in_play and one.kind is Kind.GAG)}
    return giving, {one.sender for one in mine.incoming} - {None}, mine.without_giver


def the_hosts_counts_reach_their_totals(weeks):
    """Once every guest has done what `My secret` offers."""
    for guest in weeks.exchange.humans:
        view = weeks.seen_by(guest)
        if view.mine is None:
            continue
        if view.standing.unseen or Todo.READ in view.mine.todo:
            weeks.attempt(guest, do.Read(view.standing.news_count))
        if view.mine.may_wrap:
            weeks.attempt(guest, do.Wrap())
        for parcel in view.mine.outgoing:
            weeks.attempt(guest, do.MarkSent(parcel.kind, parcel.serial))
        for parcel in view.mine.incoming:
            weeks.attempt(guest, do.MarkReceived(parcel.kind))
    view = weeks.seen_by(weeks.host)
    assert all(one.parcels == one.sent == one.received for one in view.hosting.post)
    if view.progress is Progress.OPEN and view.drawn:
        assert view.hosting.informed == len(view.guests)
    if view.progress is Progress.OPEN and view.has_game:
        assert view.wrapped == len(view.guests)
    for guest in weeks.exchange.humans:
        mine = weeks.seen_by(guest).mine
        assert not mine or not {Todo.READ, Todo.RECHECK, Todo.WRAP, Todo.SEND} & {*mine.todo}


numbers = st.integers(0, 23)
names = st.sampled_from([name for name, weight in HAPPENINGS.items() for _ in range(weight)])
happenings = st.tuples(names, numbers, numbers)


@pytest.mark.parametrize("party", PARTIES)
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    seed=st.integers(0, 999),
    guests=st.integers(3, 10),
    closed_dms=st.sets(st.integers(1, 10), max_size=4),
    before=st.lists(happenings, max_size=3),
    after=st.lists(happenings, min_size=30, max_size=60),
)
def test_every_promise_of_the_draw_is_kept(party, seed, guests, closed_dms, before, after):
    weeks = Weeks(party, seed, Promises())
    weeks.closed_dms = {*closed_dms}
    for name, who, what in [*[("join", 0, 0)] * guests, *before, ("draw", 0, 0), *after]:
        if not weeks.erased:
            getattr(weeks, name)(who, what)
    the_hosts_counts_reach_their_totals(weeks)
