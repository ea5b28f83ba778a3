"""The weeks around the game: what guests and hosts do that is not a move."""

from typing import assert_never

from msgspec.structs import replace

from engine.giftdice import actions, drawing, questions, reminders, shipping
from engine.giftdice.actions import GuestAction, HostOrder
from engine.giftdice.refusals import Why, check_options
from engine.giftdice.ring import holder, mark_favourite
from engine.giftdice.state import Done, Gift, Lobby, Party, including, without
from engine.giftdice.texts import OWN_FIELDS
from engine.giftdice.visibility import may_wrap
from engine.table import Discard, Moment, Player, Reason, Refusal, Step, is_computer


def obey(party: Party, by: Player, order: HostOrder, at: Moment) -> Step[Party] | Refusal:
    if not isinstance(party.phase, Lobby):
        return Refusal(Reason.OVER if isinstance(party.phase, Done) else Reason.ALREADY_STARTED)
    match order:
        case actions.Configure(options):
            return check_options(options) or Step(replace(party, options=options))
        case actions.SetMode(mode):
            if party.draw and mode is not party.mode:
                return Refusal(Why.ALREADY_DRAWN)
            return Step(replace(party, mode=mode))
        case actions.SetDate(date):
            return reminders.set_date(party, date, at.now)
        case actions.Remind():
            return reminders.remind_now(party, at.now)
        case actions.Exclude(exclusions):
            return drawing.exclude(party, exclusions, at.rng)
        case actions.Allow(exclusions):
            return drawing.allow(party, exclusions, at.rng)
        case actions.Avoid(pairs):
            return Step(replace(party, avoid=tuple(sorted(set(pairs)))))
        case actions.DrawNames():
            return drawing.secret_draw(party, by, at.rng)
        case _:
            assert_never(order)


def serve(party: Party, by: Player, action: GuestAction, at: Moment) -> Step[Party] | Refusal:
    match action:
        case actions.Favourite(gift):
            return _favourite(party, by, gift)
        case actions.Wrap():
            if not may_wrap(party, by):
                return Refusal(Why.WRAPPING_CLOSED)
            return Step(replace(party, wrapped=including(party.wrapped, by)))
        case actions.Write():
            return shipping.tell_of_changes(party, by, action)
        case actions.Read():
            return Step(drawing.mark_read(party, by))
        case actions.Ask():
            return questions.ask(party, by, action, at)
        case actions.Answer(number):
            return questions.answer(party, by, number)
        case actions.Mute(muted):
            return Step(questions.mute(party, by, muted))
        case actions.Sent(kind):
            return shipping.mark_sent(party, by, kind)
        case actions.Received(kind, arrived):
            return shipping.mark_received(party, by, kind, arrived)
        case _:
            assert_never(action)


def _favourite(party: Party, by: Player, gift: Gift | None) -> Step[Party] | Refusal:
    phase = party.phase
    if isinstance(phase, Lobby | Done):
        return Refusal(Reason.OVER if isinstance(phase, Done) else Reason.NOT_STARTED)
    if gift is not None and holder(phase.ring, gift) != by:
        return Refusal(Why.NOT_YOUR_GIFT)
    return Step(replace(party, phase=replace(phase, ring=mark_favourite(phase.ring, by, gift))))


def see_off(party: Party, player: Player) -> Step[Party]:
    """Take someone off the guest list, with everything they typed about themselves."""
    party = replace(
        drawing.forget_reader(party, player),
        guests=without(party.guests, player),
        latecomers=without(party.latecomers, player),
        wrapped=without(party.wrapped, player),
        muted=without(party.muted, player),
    )
    step = questions.drop_inbox(party, player)
    fields = () if is_computer(player) else OWN_FIELDS
    return Step(step.state, (*step.events, *(Discard(player, field) for field in fields)))
