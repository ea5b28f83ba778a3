"""The weeks around a party: a real table, its outbox, and all that people may do to it."""

from random import Random

import msgspec
from msgspec.structs import replace

from engine import table as tables
from engine.exchange import Date, Household, Kind, Mutual, OneWay, Topic, events
from engine.exchange import actions as do
from engine.giftdice import GiftDice, Mode, Options, new_party
from engine.secretsanta import SecretSanta, new_game
from engine.table import DAY, DirectMessage, Refusal, Request, Stage, Step, Table, actions
from engine.table.events import Erase, TableEvent

PARTIES = ("secretsanta", *(mode.value for mode in Mode))


def one_of(choices, number):
    choices = list(choices)
    return choices[number % len(choices)] if choices else None


class Weeks:
    """Each public method is one thing that can happen. Its two numbers choose who and what."""

    def __init__(self, party, seed, watch):
        if party == "secretsanta":
            self.rules, game = SecretSanta(), new_game()
        else:
            self.rules, game = GiftDice(), new_party(Mode(party), Options(timer=(60, 120)))
        self.rng, self.now = Random(seed), 0.0
        self.people = list(range(1, 13))
        """The first is the host, who may play."""
        self.table = Table(game, self.host, self.now)
        self.outbox, self.closed_dms, self.erased = [], set(), False
        self.watch = watch
        """Is called after every step, with the request if there was one, and the events."""
        watch(self, None, ())

    @property
    def host(self):
        return self.people[0]

    @property
    def exchange(self):
        return self.table.game.exchange

    def seen_by(self, viewer):
        return self.rules.view(self.table.game, viewer, viewer == self.host).exchange

    def attempt(self, by, action):
        request = Request(by, action, moderator=by == self.host)
        step = tables.apply(self.rules, self.table, request, self.now, self.rng)
        if isinstance(step, Refusal):
            return False
        self._take(step, request)
        return True

    def _take(self, step, cause=None):
        self.table = step.state
        self.erased = Erase() in step.events
        dms = [event for event in step.events if isinstance(event, DirectMessage)]
        self.outbox = list(dict.fromkeys([*self.outbox, *dms]))
        self.watch(self, cause, step.events)
        if self.rules.is_draw_due(self.table.game):
            self.attempt(self.host, do.DrawOnTime())

    def _guest(self, number):
        return one_of(self.exchange.humans, number) or self.host

    def _outsider(self, number):
        """Former guests and the host are the likeliest."""
        outside = [one for one in self.people if one not in self.table.players]
        return one_of(outside[:4], number) or self.host

    def join(self, who, _):
        player = self._outsider(who)
        self.attempt(player, do.PickRegion(1 + (player + who) % max(1, self.exchange.regions)))
        self.attempt(player, actions.Join()) or self.attempt(player, do.AskToJoin())

    def answer_a_request(self, who, what):
        if asker := one_of(self.seen_by(self.host).hosting.asking, who):
            self.attempt(self.host, actions.Admit(asker) if what % 4 else do.TurnAway(asker))

    def let_in(self, who, _):
        player = self._outsider(who)
        self.join(who, _)
        self.attempt(self.host, actions.Admit(player))

    def leave(self, who, _):
        involved = [one for one in self.people if self.rules.involves(self.table.game, one)]
        if leaver := one_of(involved, who):
            seated = leaver in self.table.players
            assert self.attempt(leaver, actions.Leave()) or self.table.ending or not seated

    def remove(self, who, _):
        if player := one_of(self.table.players, who):
            assert self.attempt(self.host, actions.Remove(player)) or self.table.ending

    def pry(self, _, what):
        """The host removes their own person to be given another, or leaves and comes back."""
        mine = self.seen_by(self.host).mine
        if parcel := mine and mine.parcel(Kind.ORDINARY):
            self.attempt(self.host, actions.Remove(parcel.to))
        if not mine or what % 4 == 0:
            if what % 8 == 0:
                self.forget(0, 0)
            self.attempt(self.host, actions.Leave())
            self.attempt(self.host, do.AskToJoin())
            self.attempt(self.host, actions.Admit(self.host))

    def leave_the_server(self, who, what):
        gone = {self._guest(who), self._guest(what if what % 3 == 0 else who)}
        assert self.attempt(self.host, actions.Depart(tuple(sorted(gone))))

    def forget(self, who, _):
        """They have a new number if they come back."""
        place = who % len(self.people)
        if self.rules.involves(self.table.game, self.people[place]):
            assert self.attempt(self.host, actions.Depart((self.people[place],)))
        game = self.rules.forget(self.table.game, self.people[place])
        self.table = replace(self.table, game=game)
        self.people[place] = max(self.people) + 1

    def seat_computers(self, count, _):
        self.attempt(self.host, actions.SeatComputers(count % 3))

    def close_signup(self, *_):
        self.attempt(self.host, do.CloseSignup(not self.exchange.signup_closed))

    def exclude(self, who, what):
        two = self._guest(who), self._guest(what)
        kinds = OneWay(*two), Mutual(*two), Household((*two, self._guest(who + 1)))
        self.attempt(self.host, do.Exclude((one_of(kinds, who + what),)))

    def allow(self, which, _):
        if exclusion := one_of(self.exchange.exclusions, which):
            self.attempt(self.host, do.Allow((exclusion,)))

    def draw(self, *_):
        again = do.DrawAgain(self.exchange.reshuffles)
        self.attempt(self.host, again if self.exchange.drawn else do.DrawNames())

    def change_details(self, days, what):
        date = Date(self.now + (days + 1) * DAY, f"{self.now} and {days} days")
        budget = do.ChangeDetails((Topic.BUDGET,))
        self.attempt(self.host, one_of([do.SetDate(date), budget, do.Remind()], what))

    def write(self, who, what):
        self.attempt(self._guest(who), do.Write(**{one_of(["wishlist", "address"], what): True}))

    def look(self, who, _):
        guest = self._guest(who)
        self.attempt(guest, do.Read(self.seen_by(guest).own_status.news_count))

    def wrap(self, who, what):
        guest, parcel = self._own_parcel(who, what, "outgoing")
        santa = parcel and parcel.kind is Kind.ORDINARY
        self.attempt(guest, do.MarkWrapped(parcel.serial) if santa else do.Wrap())

    def send(self, who, what):
        """Or take it back."""
        guest, parcel = self._own_parcel(who, what, "outgoing")
        if parcel:
            self.attempt(guest, do.MarkSent(parcel.kind, parcel.serial, parcel.status != "sent"))

    def receive(self, who, what):
        """Or take it back."""
        guest, parcel = self._own_parcel(who, what, "incoming")
        if parcel:
            self.attempt(guest, do.MarkReceived(parcel.kind, not parcel.received))

    def ask(self, who, what):
        guest, parcel = self._own_parcel(who, what, "outgoing")
        if parcel:
            self.attempt(guest, do.Ask(parcel.kind, parcel.serial, self.rng.randrange(2**48)))

    def answer(self, which, _):
        if question := one_of(self.exchange.questions, which):
            self.attempt(question.receiver, do.Answer(question.number))

    def _own_parcel(self, who, what, direction):
        guest = self._guest(who)
        parcels = getattr(self.seen_by(guest).mine, direction, ())
        return guest, one_of([*parcels, *parcels[-1:]], what)

    def name_regions(self, count, _):
        self.attempt(self.host, do.SetRegions((0,) * (2 + count % 2)))

    def plan(self, days, what):
        date = Date(self.now + (days % 9 + 0.5) * DAY, f"{self.now}: {days % 9} days")
        choices = do.SetDate(date), do.SetPostBy(date), do.SetDrawAt(date), do.SetReveal(True)
        self.attempt(self.host, one_of(choices, what))

    def invite(self, who, what):
        outsider = self._outsider(who)
        self.attempt(self.host, do.Invite((outsider,)) if what % 2 else do.PingInvited())
        if what % 3 == 0:
            self.attempt(one_of([outsider, self._guest(who)], what), do.Decline())

    def miss(self, who, what):
        """A parcel does not come, and mostly its sender has an answer."""
        guest, parcel = self._own_parcel(who, what, "incoming")
        if parcel:
            self.attempt(guest, do.ReportMissing(parcel.kind))
        for one in self.exchange.all_parcels if what % 4 else ():
            if one.missed:
                remedy = one_of([*do.Remedy, do.Remedy.GIVE_UP], who)
                self.attempt(one.giver, do.AnswerReport(one.kind, one.serial, remedy))

    def step_in(self, who, what):
        self.attempt(self._guest(who), do.Volunteer())
        if what % 4 and (willing := one_of(self.seen_by(self.host).hosting.volunteers, what)):
            self.attempt(self.host, do.PickVolunteer(willing))
        for one in self.exchange.all_parcels if what % 3 else ():
            if one.volunteer:
                self.attempt(one.receiver, do.AnswerOffer(one.kind, one.volunteer, who % 4 > 0))

    def help_out(self, who, what):
        """For a guest who has no Santa: a second gift, or one's own."""
        guest = self._guest(who)
        mine = self.seen_by(guest).mine
        if mine and mine.releasable is not None and what % 2:
            self.attempt(guest, do.GiveToAnother(mine.releasable))
        else:
            self.attempt(guest, do.OfferSecondGift())
        for one in self.exchange.people if what % 3 else ():
            if one.volunteer:
                self.attempt(one.player, do.AnswerOffer(Kind.ORDINARY, one.volunteer, who % 4 > 0))

    def move(self, who, what):
        guest = self._guest(who)
        self.attempt(guest, do.PickRegion(1 + what % 3))
        self.attempt(self.host, do.AnswerMove(guest, what % 5 > 0))

    def all_buy(self, *_):
        for who in range(len(self.exchange.humans)):
            self.wrap(who, 1)

    def write_back(self, who, what):
        """A letter or a thank-you; or the giver's tracking note or reply."""
        guest, parcel = self._own_parcel(who, what, "incoming")
        if parcel:
            question = do.WriteFirst(parcel.kind, self.rng.randrange(2**48))
            self.attempt(
                guest, do.Thank(parcel.kind, what % 2 == 0) if parcel.received else question
            )
        guest, parcel = self._own_parcel(what, who, "outgoing")
        if parcel:
            replies = (do.Reply(one.number) for one in parcel.receiver_questions)
            self.attempt(guest, next(replies, do.Track(parcel.kind, parcel.serial)))

    def reveal(self, who, what):
        guest, parcel = self._own_parcel(who, what, "outgoing")
        if what % 3 == 0:
            self.attempt(self.host, do.RevealSantas())
        elif parcel:
            self.attempt(guest, do.RevealMyself(parcel.serial))

    def keep_longer(self, who, _):
        self.attempt(self._guest(who), do.KeepLonger())

    def toggle_dms(self, who, _):
        self.closed_dms ^= {self._guest(who)}

    def deliver(self, which, _):
        """One DM, in any order, since each kind has its own delay."""
        if dm := one_of(self.outbox, which):
            self.outbox.remove(dm)
            arrived = dm.to not in self.closed_dms
            step = tables.note_dm(self.rules, self.table, dm, self.table.game, arrived, self.now)
            self._take(step, dm if arrived else None)

    def deliver_all(self, *_):
        while self.outbox:
            self.deliver(0, 0)

    def wait(self, deadlines, what):
        """Mostly for what is due within the hour."""
        for _ in range(1 + deadlines % 4):
            due = tables.deadline(self.rules, self.table)
            if self.erased or (due > self.now + 3600 and what % 4):
                return
            self.now = max(self.now, due)
            self._take(tables.settle(self.rules, self.table, self.now, self.rng))

    def play(self, *_):
        """Start the game, or go on to the bell, or to the end of evening out."""
        if self.table.stage is Stage.LOBBY:
            self.attempt(self.host, actions.Start(True)) or self.attempt(self.host, actions.Start())
            return
        phase = type(getattr(self.table.game, "phase", None))
        while self.table.running and isinstance(self.table.game.phase, phase):
            self.now = max(self.now, tables.deadline(self.rules, self.table))
            step = tables.settle(self.rules, self.table, self.now, self.rng)
            if step.state.game.exchange == self.exchange:
                self.table = step.state  # watching each roll would take most of the time
            else:
                self._take(step)

    def end(self, _, what):
        self.attempt(self.host, actions.Finish() if what % 3 else actions.End())

    def restart(self, *_):
        event = self.rules.event_type | TableEvent
        stored = tuple[Table[self.rules.state_type, event], list[events.ExchangeDm]]
        before = self.table, self.outbox
        table, self.outbox = msgspec.json.decode(msgspec.json.encode(before), type=stored)
        assert (table, self.outbox) == before
        self._take(Step(table))
