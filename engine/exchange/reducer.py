"""`apply` and `settle`: each action and deadline goes to the part that deals with it."""

from typing import assert_never

from msgspec.structs import replace

from engine.exchange import (
    actions,
    assignments,
    exclusions,
    guests,
    news,
    post,
    questions,
    reminders,
)
from engine.exchange.actions import GuestAction, OrganiserAction
from engine.exchange.refusals import Why
from engine.exchange.state import Exchange, Progress
from engine.table import Action, Moment, Player, Reason, Refusal, Step


def apply(exchange: Exchange, by: Player, action: Action, at: Moment) -> Step[Exchange] | Refusal:
    if isinstance(action, actions.AskToJoin):
        if exchange.progress not in (Progress.OPEN, Progress.PLAYING):
            return Refusal(Reason.OVER)
        return guests.ask_to_join(exchange, by, at)
    if isinstance(action, OrganiserAction):
        return _unless_in_time(exchange, action) or _organise(exchange, by, action, at)
    if not isinstance(action, GuestAction):
        return Refusal(Reason.NOT_AN_OPTION)
    if not exchange.is_guest(by):
        return Refusal(Reason.NOT_PLAYING)
    return _serve(exchange, by, action, at)


def deadline(exchange: Exchange) -> float | None:
    notice = exchange.notice.due if exchange.notice else None
    repair = 0.0 if exchange.needs_repair else None
    due = (repair, notice, exchange.next_reminder, questions.next_release(exchange))
    return min((instant for instant in due if instant is not None), default=None)


def settle(exchange: Exchange, at: Moment) -> Step[Exchange]:
    done = guests.mend(exchange, at)
    done = done.then(questions.release(done.state, at.calendar))
    done = done.then(reminders.remind_when_due(done.state, at))
    return done.then(news.post_notice(done.state, at.calendar))


def _unless_in_time(exchange: Exchange, action: OrganiserAction) -> Refusal | None:
    if exchange.progress is Progress.OPEN:
        return None
    if exchange.progress is not Progress.PLAYING:
        return Refusal(Reason.OVER)
    at_the_door = isinstance(action, actions.TurnAway | actions.CloseSignup)
    return None if at_the_door else Refusal(Reason.ALREADY_STARTED)


def _organise(
    exchange: Exchange, by: Player, action: OrganiserAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.SetKinds(kinds):
            if exchange.drawn and kinds != exchange.kinds:
                return Refusal(Why.ALREADY_DRAWN)
            return Step(replace(exchange, kinds=kinds))
        case actions.SetDate(date):
            return reminders.set_date(exchange, date, by, at)
        case actions.ChangeDetails(topics):
            done = Step(exchange)
            for topic in topics:
                done = done.then(news.tell_all(done.state, topic, by, at))
            return done
        case actions.CloseSignup(closed):
            return Step(replace(exchange, signup_closed=closed))
        case actions.TurnAway(player):
            return guests.turn_away(exchange, player)
        case actions.KeepOpen():
            return Step(exchange)
        case actions.Remind():
            return reminders.remind_now(exchange, at.calendar)
        case actions.Exclude(added):
            stricter = exclusions.adding(exchange.exclusions, added)
            if isinstance(stricter, Refusal):
                return stricter
            return assignments.set_exclusions(exchange, stricter, at)
        case actions.Allow(lifted):
            looser = exclusions.lifting(exchange.exclusions, lifted)
            return assignments.set_exclusions(exchange, looser, at)
        case actions.Avoid(pairs, santas):
            avoid, avoid_santas = tuple(sorted(set(pairs))), tuple(sorted(set(santas)))
            return Step(replace(exchange, avoid=avoid, avoid_santas=avoid_santas))
        case actions.DrawNames():
            return assignments.draw(exchange, at)
        case actions.DrawAgain(seen):
            return assignments.draw_again(exchange, seen, at)
        case _:
            assert_never(action)


def _serve(
    exchange: Exchange, by: Player, action: GuestAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.Wrap():
            return post.wrap(exchange, by, action)
        case actions.Write():
            return post.write(exchange, by, action)
        case actions.Read(news_count):
            return Step(news.read(exchange, by, news_count))
        case actions.Ask():
            return questions.ask(exchange, by, action, at)
        case actions.Answer(number):
            return questions.answer(exchange, by, number)
        case actions.Mute(muted):
            return Step(exchange.with_person(by, muted=muted))
        case actions.MarkWrapped():
            return post.mark_wrapped(exchange, by, action)
        case actions.MarkSent():
            return post.mark_sent(exchange, by, action)
        case actions.MarkReceived():
            return post.mark_received(exchange, by, action)
        case _:
            assert_never(action)
