"""`apply` and `settle`: each action and deadline goes to the part that deals with it."""

from typing import assert_never

from msgspec.structs import replace

from engine.exchange import (
    actions,
    addresses,
    assignments,
    closing,
    codes,
    countdowns,
    ending,
    exclusions,
    expenses,
    guests,
    handover,
    invitations,
    lost_parcels,
    moving,
    news,
    post,
    prizes,
    questions,
    receiver_questions,
    regions,
    reminders,
    schedule,
    unmatched,
)
from engine.exchange.actions import (
    GuestAction,
    LastingAction,
    OrganiserAction,
    PlanningAction,
    PostAction,
)
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Progress
from engine.table import Action, Moment, Player, Reason, Refusal, Step


def apply(exchange: Exchange, by: Player, action: Action, at: Moment) -> Step[Exchange] | Refusal:
    if isinstance(action, actions.AskToJoin):
        if exchange.progress not in (Progress.OPEN, Progress.PLAYING):
            return Refusal(Reason.OVER)
        return guests.ask_to_join(exchange, by, at)
    if isinstance(action, OrganiserAction):
        return _unless_in_time(exchange, action) or _organise(exchange, by, action, at)
    if isinstance(action, PlanningAction):
        return _unless_in_time(exchange, action) or _plan(exchange, by, action, at)
    if isinstance(action, LastingAction):
        return _look_after(exchange, by, action, at)
    if isinstance(action, actions.Decline):
        return invitations.decline(exchange, by, action.declined)
    if isinstance(action, actions.PickRegion):
        if exchange.is_guest(by) and not regions.may_pick(exchange, by):
            return moving.ask(exchange, by, action.region, at)
        return regions.pick(exchange, by, action.region)
    if isinstance(action, actions.KeepLonger):
        return closing.keep_longer(exchange, by, at)
    if not isinstance(action, GuestAction | PostAction):
        return Refusal(Reason.NOT_AN_OPTION)
    if not exchange.is_guest(by):
        return Refusal(Reason.NOT_PLAYING)
    if isinstance(action, PostAction):
        return _follow_the_post(exchange, by, action, at)
    return _serve(exchange, by, action, at)


def planned(step: Step[Exchange], at: Moment) -> Step[Exchange]:
    """Nearly any change can move the next reminder."""
    return Step(reminders.plan(step.state, at.calendar), step.events)


def deadline(exchange: Exchange) -> float | None:
    notice = exchange.notice.due if exchange.notice else None
    repair = 0.0 if exchange.needs_repair else None
    due = (
        repair,
        notice,
        exchange.next_reminder,
        questions.next_release(exchange),
        receiver_questions.next_release(exchange),
        schedule.draw_deadline(exchange),
        countdowns.deadline(exchange),
        codes.deadline(exchange),
    )
    return min((instant for instant in due if instant is not None), default=None)


def settle(exchange: Exchange, at: Moment) -> Step[Exchange]:
    done = guests.mend(exchange, at)
    done = done.then(questions.release(done.state, at.calendar))
    done = done.then(receiver_questions.release(done.state, at.calendar))
    done = done.then(codes.deliver_when_due(done.state, at))
    counted = countdowns.count_days(done.state, at.calendar)
    done = done.then(lost_parcels.give_up_on_the_silent(counted))
    done = done.then(lost_parcels.let_offers_lapse(done.state, at))
    done = done.then(reminders.remind_when_due(done.state, at))
    done = done.then(schedule.call_for_the_draw(done.state, at.calendar))
    return planned(done.then(news.post_notice(done.state, at.calendar)), at)


def _unless_in_time(exchange: Exchange, action: Action) -> Refusal | None:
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
                return Refusal(RefusalReason.ALREADY_DRAWN)
            return Step(replace(exchange, kinds=kinds))
        case actions.SetDate(date):
            return schedule.set_date(exchange, date, by, at)
        case actions.ChangeDetails(topics):
            done = Step(exchange, schedule.update_event(exchange))
            for topic in topics:
                done = done.then(news.tell_all(done.state, topic, by, at))
            return done
        case actions.CloseSignup(closed):
            return Step(replace(exchange, signup_closed=closed))
        case actions.TurnAway(player):
            return guests.turn_away(exchange, player)
        case actions.AnswerMove(player, agreed):
            return moving.answer(exchange, player, agreed, at)
        case actions.KeepOpen():
            return Step(exchange)
        case actions.Exclude(added):
            stricter = exclusions.adding(exchange.exclusions, added)
            if isinstance(stricter, Refusal):
                return stricter
            return assignments.set_exclusions(exchange, stricter, at)
        case actions.TakeOverHouseholds(households):
            return exclusions.take_over(exchange, households)
        case actions.KeepFamiliesApart(families):
            return Step(assignments.keep_families_apart(exchange, families))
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


def _plan(
    exchange: Exchange, by: Player, action: PlanningAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.Invite(players):
            return invitations.invite(exchange, players, at.calendar)
        case actions.InviteRole():
            return invitations.invite_role(exchange)
        case actions.PingInvited():
            return invitations.ping(exchange, at.calendar)
        case actions.SetEvent(wanted):
            return schedule.set_event(exchange, wanted)
        case actions.SetDrawAt(date):
            return schedule.set_draw_at(exchange, date, at)
        case actions.DrawOnTime():
            return schedule.draw_on_time(exchange, at)
        case actions.MissTheDraw():
            return schedule.miss_the_draw(exchange, at)
        case actions.SetRegions(former):
            return regions.set_regions(exchange, former, at)
        case actions.SetHandover(way):
            return handover.change(exchange, way, by, at)
        case actions.CorrectRegion(player, region):
            return moving.correct(exchange, player, region, at)
        case actions.SetReveal(reveals):
            return ending.set_reveal(exchange, reveals)
        case _:
            assert_never(action)


def _look_after(
    exchange: Exchange, by: Player, action: LastingAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.SendUpdate(number):
            return invitations.send_update(exchange, by, number)
        case actions.Remind():
            return reminders.remind_now(exchange, at.calendar)
        case actions.SetPostBy(date):
            return schedule.set_post_by(exchange, date, by, at)
        case actions.PickVolunteer(player):
            return lost_parcels.pick_volunteer(exchange, player, at)
        case actions.SetExpenses(on):
            return expenses.switch(exchange, on, by, at)
        case actions.RevealSantas():
            return ending.reveal_santas(exchange, at.rng)
        case _:
            assert_never(action)


def _follow_the_post(
    exchange: Exchange, by: Player, action: PostAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.Track():
            return post.track(exchange, by, action)
        case actions.LeaveCode():
            return codes.leave(exchange, by, action)
        case actions.Claim():
            return expenses.claim(exchange, by, action)
        case actions.ReportMissing(kind):
            return lost_parcels.report(exchange, by, kind, at)
        case actions.AnswerReport():
            return lost_parcels.answer_report(exchange, by, action, at)
        case actions.Volunteer(willing):
            return lost_parcels.volunteer(exchange, by, willing, at)
        case actions.OfferSecondGift():
            return unmatched.offer(exchange, by, at)
        case actions.GiveToAnother(serial):
            return assignments.give_to_another(exchange, by, serial, at)
        case actions.ReleaseNote():
            return prizes.release_note(exchange, by, action)
        case actions.AnswerOffer(Kind.ORDINARY) if exchange.person(by).volunteer:
            return unmatched.answer(exchange, by, action, at)
        case actions.AnswerOffer():
            return lost_parcels.answer_offer(exchange, by, action, at)
        case actions.Thank():
            return ending.thank(exchange, by, action)
        case actions.RevealMyself(serial):
            return ending.reveal_myself(exchange, by, serial)
        case actions.WriteFirst():
            return receiver_questions.write(exchange, by, action, at.calendar)
        case actions.Reply(number):
            return receiver_questions.reply(exchange, by, number, at)
        case _:
            assert_never(action)


def _serve(
    exchange: Exchange, by: Player, action: GuestAction, at: Moment
) -> Step[Exchange] | Refusal:
    match action:
        case actions.Wrap():
            return post.wrap(exchange, by, action)
        case actions.Write():
            return addresses.write(exchange, by, action)
        case actions.Read(news_count):
            return Step(news.read(exchange, by, news_count, at.calendar))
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
