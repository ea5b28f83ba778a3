"""The draw is a promise, whatever happens after it and in whatever order."""

from collections import Counter, defaultdict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.exchange import Kind, Progress, events, matching
from engine.exchange import actions as do
from engine.exchange.text_keys import ADDRESS, RESTRICTIONS
from engine.exchange.todo import Todo
from engine.table import DAY, DirectMessage, Request, actions, is_computer
from engine.table.events import Erase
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
    "end": 1, "restart": 2, "plan": 3, "invite": 1, "miss": 5, "step_in": 5, "write_back": 2,
    "reveal": 1, "keep_longer": 1, "help_out": 4, "move": 2, "all_buy": 2,
}  # fmt: skip
"""With their weights."""


class Promises:
    """Watches every step, and keeps its own account of who was let in and who was told."""

    def __init__(self):
        self.before, self.views = None, {}
        self.let_in, self.latecomers = set(), set()
        self.admissions, self.shown = Counter(), defaultdict(set)
        self.untold = set()
        self.reminded_at, self.agreed, self.may_know = {}, set(), set()
        self.has_joined, self.too_small, self.warned = set(), set(), False
        self.constrained = False
        """There has been a reason why a repair might not exist."""

    def __call__(self, weeks, cause, told):
        exchange, views = weeks.exchange, {one: weeks.seen_by(one) for one in weeks.people}
        action = cause.action if isinstance(cause, Request) else None
        self.before, self.views = self.before or exchange, self.views or views
        self.keep_the_door(exchange, cause, action, told)
        self.sent_parcels_stay(exchange, cause, action)
        self.bought_gifts_stay(exchange, cause, action)
        self.everyone_gives_and_gets_one(exchange, views, told)
        self.addresses_are_shown_only_to_those_who_owe_a_parcel(weeks, views, cause, action)
        self.whoever_a_change_concerns_is_told(weeks, views, cause, action, told)
        self.outsiders_disturb_nobody(exchange, cause, action, told)
        self.nobody_is_reminded_twice_a_day(weeks.now, told)
        self.nobody_gets_a_dm_before_joining(weeks, cause, action, told)
        self.the_draw_keeps_to_the_regions(exchange)
        self.santas_stay_secret(exchange, views, cause, action)
        self.no_parcel_is_erased_unannounced(weeks, told)
        self.before, self.views = exchange, views

    def nobody_is_reminded_twice_a_day(self, now, told):
        for event in told:
            reminded = [event.to] if isinstance(event, events.Reminder | events.Eve) else []
            for one in event.players if isinstance(event, events.Invited) else reminded:
                if getattr(event, "again", True):  # a first invitation reminds of nothing
                    assert now - self.reminded_at.get(one, -DAY) >= DAY - 0.001
                self.reminded_at[one] = now

    def nobody_gets_a_dm_before_joining(self, weeks, cause, action, told):
        if isinstance(action, actions.Join | do.AskToJoin):
            self.has_joined.add(cause.by)
        readers = {event.to for event in told if isinstance(event, DirectMessage)}
        assert {one for one in readers if not is_computer(one)} <= {
            *weeks.table.hosts,
            *self.has_joined,
        }

    def the_draw_keeps_to_the_regions(self, exchange):
        """Unless one of the two is in a region that is, or has been, too small."""
        region = {one.player: one.region for one in exchange.people if one.present}
        if exchange.merged:
            sizes = Counter(region.values())
            fewest = max(2, len(exchange.kinds) + 1)
            self.too_small |= {one for one in range(1, 4) if sizes[one] < fewest}
        for parcel in exchange.parcels if exchange.regions else ():
            if parcel.kind is not Kind.PRIZE and parcel.pair not in {
                one.pair for one in self.before.parcels
            }:
                ends = {region[one] for one in parcel.pair}
                assert len(ends) == 1 or ends & self.too_small

    def santas_stay_secret(self, exchange, views, cause, action):
        santas = {one.pair for one in exchange.all_parcels if one.kind is Kind.ORDINARY}
        if isinstance(action, do.SetReveal):
            assert not self.before.drawn or self.before.reveals
        if isinstance(action, do.RevealSantas):
            assert self.before.reveals
            self.may_know |= santas
        if isinstance(action, do.RevealMyself):
            self.may_know |= {pair for pair in santas if pair[0] == cause.by}
        for viewer, view in views.items():
            assert {*view.revealed} <= self.may_know
            for parcel in view.mine.incoming if view.mine else ():
                assert parcel.santa is None or (parcel.santa, viewer) in self.may_know
            if view.hosting and view.mine and view.mine.arrival(Kind.ORDINARY):
                assert view.hosting.unsent is None

    def no_parcel_is_erased_unannounced(self, weeks, told):
        self.warned |= any(isinstance(event, events.AboutToErase) for event in told)
        if (
            Erase() in told
            and not self.warned
            and weeks.exchange.progress is not Progress.CALLED_OFF
        ):
            people = [one for one in weeks.exchange.parcels if not is_computer(min(one.pair))]
            awaited = (one for one in people if one.kind in POSTED and not one.lost)
            assert all(one.received or not weeks.exchange.is_guest(one.receiver) for one in awaited)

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
            if old.lost or (old.reports and exchange.is_guest(old.receiver)):
                assert (old.kind, old.pair) in now
            if old.posted and not old.lost:
                assert (old.kind, old.pair) in now
                assert now[old.kind, old.pair].posted or (undoing and cause.by in old.pair)

    def bought_gifts_stay(self, exchange, cause, action):
        if isinstance(action, do.DrawAgain) or exchange.progress is Progress.CALLED_OFF:
            return
        now = {one.pair for one in exchange.parcels if one.kind is Kind.ORDINARY}
        for old in self.before.parcels:
            if old.kind is Kind.ORDINARY and old.bought and {*old.pair} <= {*exchange.guests}:
                agreed = isinstance(action, do.GiveToAnother) and cause.by == old.giver
                assert old.pair in now or agreed

    def everyone_gives_and_gets_one(self, exchange, views, told):
        parcels, guests = exchange.parcels, {*exchange.guests}
        assert len({(one.kind, one.giver) for one in parcels}) == len(parcels)
        assert len({(one.kind, one.receiver) for one in parcels}) == len(parcels)
        assert all(one.giver != one.receiver for one in parcels)
        for kind in promised_kinds(exchange):
            real = [one for one in parcels if one.kind is kind]
            assert all(one.fixed or {*one.pair} <= guests for one in real)
            for guest in {*exchange.humans} - self.latecomers:
                mine = views[guest].mine
                if not any(
                    one.giver == guest and one.fixed and not exchange.is_open(one) for one in real
                ):
                    assert bool(mine.parcel(kind)) != (kind in mine.without_name)
                assert bool(exchange.meant_for(guest, kind)) != (kind in mine.without_giver)
        coming = [(one.kind, one.receiver) for one in exchange.all_parcels if not one.lost]
        assert len({*coming}) == len(coming)
        self.constrained |= bool(exchange.exclusions) or any(
            one.fixed or one.bought or one.revealed for one in parcels
        )
        self.constrained |= bool(exchange.regions)
        shown = (len(one.known) + one.known_before for one in exchange.people)
        self.constrained |= max(shown, default=0) >= HANDFUL - 1
        if not self.constrained and exchange.progress is Progress.OPEN:
            assert not matching.giverless(exchange) or len(guests) <= len(exchange.kinds)

    def addresses_are_shown_only_to_those_who_owe_a_parcel(self, weeks, views, cause, action):
        if isinstance(action, do.AnswerOffer) and action.agreed:
            self.agreed.add((action.volunteer, cause.by))
        drawn = {(*one.pair, one.kind) for one in weeks.exchange.parcels}
        for one in weeks.exchange.replacements:
            assert (*one.pair, one.kind) in drawn or one.pair in self.agreed
        owed = {
            (*one.pair, one.kind)
            for one in weeks.exchange.all_parcels
            if not (one.received or one.lost) and weeks.exchange.is_guest(one.receiver)
        }
        # By place, so that being forgotten does not start the host's count anew.
        for place, (viewer, view) in enumerate(views.items()):
            for owner, field in view.readable:
                if field in (ADDRESS, RESTRICTIONS) and owner != viewer:
                    assert viewer in self.let_in
                    assert view.progress is not Progress.CALLED_OFF
                    if field == RESTRICTIONS and (viewer, owner, Kind.GAG) in owed:
                        continue
                    assert any((viewer, owner, kind) in owed for kind in POSTED)
                    if (viewer, owner, Kind.ORDINARY) in owed & drawn:
                        self.shown[place and viewer].add(owner)
        assert all(len(owners) <= HANDFUL for owners in self.shown.values())

    def whoever_a_change_concerns_is_told(self, weeks, views, cause, action, told):
        exchange, before = weeks.exchange, self.before
        concerned = set()
        if exchange.progress is before.progress:  # a start and an end are for all to see
            stayed = {*exchange.humans} & {*before.humans}
            concerned = {one for one in stayed if affairs(views[one]) != affairs(self.views[one])}
            if isinstance(action, do.AnswerReport | do.AnswerOffer):
                concerned.discard(cause.by)
            if isinstance(action, do.MarkReceived):
                concerned = set()  # a lost parcel has turned up, which asks nothing of anyone
        if isinstance(action, do.ChangeDetails) or exchange.date != before.date:
            concerned |= {*exchange.humans} - {cause.by}
        if isinstance(action, actions.Remove) and not is_computer(action.player):
            concerned.add(action.player)
        if before.drawn:
            assert all(views[one].own_status.unseen for one in concerned)
        left = {*before.guests} - {*exchange.guests}
        self.untold = self.untold - left - {*getattr(action, "players", ())} | concerned

        # News of a lost parcel brings no notice, so its DM is all that is owed.
        if lost_and_replaced(exchange) != lost_and_replaced(before):
            self.untold -= {one for one in concerned if events.News(one, urgent=False) in told}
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


def lost_and_replaced(exchange):
    return [one.pair for one in exchange.all_parcels if one.lost or one in exchange.replacements]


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
        if view.own_status.unseen or Todo.READ in view.mine.todo:
            weeks.attempt(guest, do.Read(view.own_status.news_count))
        if view.mine.may_wrap:
            weeks.attempt(guest, do.Wrap())
        for parcel in view.mine.outgoing:
            weeks.attempt(guest, do.MarkSent(parcel.kind, parcel.serial))
        for parcel in view.mine.incoming:
            weeks.attempt(guest, do.MarkReceived(parcel.kind))
    view = weeks.seen_by(weeks.host)
    assert all(one.parcels >= one.sent >= one.received for one in view.hosting.post)
    if not (
        any(not one.present for one in weeks.exchange.people) or matching.giverless(weeks.exchange)
    ):
        assert all(one.parcels == one.received for one in view.hosting.post)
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
    regions=st.booleans(),
    before=st.lists(happenings, max_size=3),
    after=st.lists(happenings, min_size=30, max_size=60),
)
def test_every_promise_of_the_draw_is_kept(party, seed, guests, closed_dms, regions, before, after):
    weeks = Weeks(party, seed, Promises())
    weeks.closed_dms = {*closed_dms}
    start = [("name_regions", seed, 0)] * regions + [("plan", 0, 3)] * (seed % 2)
    for name, who, what in [*start, *[("join", 0, 0)] * guests, *before, ("draw", 0, 0), *after]:
        if not weeks.erased:
            getattr(weeks, name)(who, what)
    the_hosts_counts_reach_their_totals(weeks)
