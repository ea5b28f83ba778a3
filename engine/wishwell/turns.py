"""How a race goes from one decision to the next."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias, assert_never

from msgspec.structs import replace

from engine.table import Player, Reason, Refusal, Step, Turn
from engine.wishwell import events, rules
from engine.wishwell.actions import Decline, Lay, RaceMove, RollAction, Take, TakeAny, WellReason
from engine.wishwell.events import Landing
from engine.wishwell.state import (
    NO_CARD,
    Finished,
    FirstWishes,
    Laying,
    Lobby,
    Race,
    Rolling,
    Taking,
    Token,
)

Result: TypeAlias = Step[Race] | Refusal


def start(race: Race, players: Sequence[Player], rng: Random) -> Step[Race]:
    tokens = rules.draw_seats(players, rng)
    waiting = tuple(Turn(token.player, race.turn + token.seat + 1) for token in tokens)
    path, newest = rules.lay_out_the_path(rng), waiting[-1].number
    race = replace(race, phase=FirstWishes(waiting), path=path, tokens=tokens, turn=newest)
    return Step(race, (events.Seated(tuple(token.player for token in tokens)),))


def turns(race: Race) -> tuple[Turn, ...]:
    match race.phase:
        case Lobby() | Finished():
            return ()
        case FirstWishes(waiting):
            return waiting
        case Rolling(player):
            return (Turn(player, race.turn),)
        case Taking(player) | Laying(player):
            return (Turn(player, race.turn, continues=True),)
        case _:
            assert_never(race.phase)


def make_move(race: Race, by: Player, move: RaceMove, rng: Random) -> Result:
    match race.phase:
        case Lobby():
            return Refusal(Reason.NOT_STARTED)
        case Finished():
            return Refusal(Reason.OVER)
        case FirstWishes() as phase:
            if not isinstance(move, Take | TakeAny):
                return Refusal(WellReason.MUST_TAKE)
            return _take_a_first_wish(race, phase, by, move, rng)
        case Rolling():
            if not isinstance(move, RollAction):
                return Refusal(WellReason.MUST_ROLL)
            return _roll(race, by, move, rng)
        case Taking(_, owed):
            if isinstance(move, Decline):
                return Step(_pass_the_dice(race, race.token(by)), (events.Declined(by),))
            if not isinstance(move, Take | TakeAny):
                return Refusal(WellReason.MUST_TAKE_OR_DECLINE)
            return _take_earned_wishes(race, by, owed, move, rng)
        case Laying():
            if not isinstance(move, Lay):
                return Refusal(WellReason.MUST_LAY)
            return _give_a_wish_back(race, by, move, rng)
        case _:
            assert_never(race.phase)


def leave(race: Race, player: Player, rng: Random) -> Step[Race]:
    """The leaver's wishes go back on empty spaces, and the last player left wins."""
    if isinstance(race.phase, Lobby | Finished):
        return Step(race)
    token = race.token(player)
    spaces = rng.sample(race.empty_spaces, len(token.wishes))
    for space in spaces:
        race = _hand_to_path(race, player, 0, space)
    race = replace(race, tokens=tuple(other for other in race.tokens if other.player != player))
    # Sorted, or the line would tell which wish went where.
    told = (events.PutBack(player, tuple(sorted(spaces))),) if spaces else ()
    if len(race.tokens) == 1:
        winner = race.tokens[0].player
        return Step(race, told).then(_win(race, winner))
    if isinstance(race.phase, FirstWishes):
        return Step(_stop_waiting_for(race, race.phase, player), told)
    if any(turn.player == player for turn in turns(race)):
        return Step(_pass_the_dice(race, token), told)
    return Step(race, told)


def _take_a_first_wish(
    race: Race, phase: FirstWishes, by: Player, move: Take | TakeAny, rng: Random
) -> Result:
    spaces = _choose_cards(race, move, 1, rng)
    if isinstance(spaces, Refusal):
        return spaces
    race = _stop_waiting_for(_path_to_hand(race, by, spaces), phase, by)
    return Step(race, (events.Took(by, tuple(sorted(spaces))),))


def _take_earned_wishes(
    race: Race, by: Player, owed: int, move: Take | TakeAny, rng: Random
) -> Result:
    spaces = _choose_cards(race, move, owed, rng)
    if isinstance(spaces, Refusal):
        return spaces
    race = _offer_wishes(_path_to_hand(race, by, spaces), by, owed - len(spaces))
    return Step(race, (events.Took(by, tuple(sorted(spaces))),))


def _give_a_wish_back(race: Race, by: Player, move: Lay, rng: Random) -> Result:
    laid = _lay(race, by, move, rng)
    if isinstance(laid, Refusal):
        return laid
    race, space = laid
    return Step(_pass_the_dice(race, race.token(by)), (events.Laid(by, space),))


def _roll(race: Race, by: Player, move: RollAction, rng: Random) -> Result:
    laid_on = None
    if move.doubling is not None:
        if not race.token(by).homeward:
            return Refusal(WellReason.NOT_HOMEWARD)
        laid = _lay(race, by, move.doubling, rng)
        if isinstance(laid, Refusal):
            return laid
        race, laid_on = laid
    token = race.token(by)
    rolled = _follow_the_dice(race, token, rules.roll_the_dice(token, rng), laid_on)
    homeward = token.homeward or rolled.landing is Landing.WELL
    race = _put(race, replace(token, space=rolled.ends_on, homeward=homeward))
    showing = rules.cards_showing(race, None if rolled.card is None else rolled.reached)
    race = replace(race, turned=showing, last_roll=rolled)
    if rolled.landing is Landing.HOME:
        return Step(race, (rolled,)).then(_win(race, by))
    if rolled.landing is Landing.ACE:
        return Step(_ask(race, Laying(by)), (rolled,))
    return Step(_offer_wishes(race, by, rolled.earned), (rolled,))


def _win(race: Race, winner: Player) -> Step[Race]:
    told = (events.Won(winner), events.WinnerAnnounced(winner))
    return Step(replace(race, phase=Finished(winner)), told)


def _follow_the_dice(
    race: Race, token: Token, dice: tuple[int, ...], laid_on: int | None
) -> events.Rolled:
    value = rules.value_of_the_roll(dice, doubled=laid_on is not None)
    reached = rules.move(token, value)
    landing = rules.land(token, dice, value, race.path)
    earned = rules.wishes_earned(dice, landing)
    return events.Rolled(
        token.player,
        dice,
        landing,
        origin=token.space,
        reached=reached,
        ends_on=rules.go_back(reached, token.homeward, landing),
        card=race.path[reached] if rules.turns_the_card(landing) else None,
        laid_on=laid_on,
        # A path that is nearly bare gives only what it has.
        earned=earned and min(earned, len(rules.cards_to_take(race))),
    )


def _choose_cards(
    race: Race, move: Take | TakeAny, owed: int, rng: Random
) -> Sequence[int] | Refusal:
    cards = rules.cards_to_take(race)
    if isinstance(move, TakeAny):
        return rng.sample(cards, owed)
    return (move.space,) if move.space in cards else Refusal(WellReason.NO_CARD_THERE)


def _lay(race: Race, by: Player, lay: Lay, rng: Random) -> tuple[Race, int] | Refusal:
    hand, empty = range(len(race.token(by).wishes)), race.empty_spaces
    if not hand or lay.wish not in (None, *hand):
        return Refusal(WellReason.NO_SUCH_WISH)
    if lay.space not in (None, *empty):
        return Refusal(WellReason.NOT_EMPTY)
    wish = rng.choice(hand) if lay.wish is None else lay.wish
    space = rng.choice(empty) if lay.space is None else lay.space
    return _hand_to_path(race, by, wish, space), space


def _path_to_hand(race: Race, player: Player, spaces: Sequence[int]) -> Race:
    token, path = race.token(player), bytearray(race.path)
    wishes = token.wishes + tuple(path[space] for space in spaces)
    for space in spaces:
        path[space] = NO_CARD
    turned = tuple(space for space in race.turned if space not in spaces)
    return _put(replace(race, path=bytes(path), turned=turned), replace(token, wishes=wishes))


def _hand_to_path(race: Race, player: Player, wish: int, space: int) -> Race:
    token, path = race.token(player), bytearray(race.path)
    path[space] = token.wishes[wish]
    wishes = token.wishes[:wish] + token.wishes[wish + 1 :]
    return _put(replace(race, path=bytes(path)), replace(token, wishes=wishes))


def _put(race: Race, token: Token) -> Race:
    tokens = tuple(token if old.player == token.player else old for old in race.tokens)
    return replace(race, tokens=tokens)


def _stop_waiting_for(race: Race, phase: FirstWishes, player: Player) -> Race:
    if waiting := tuple(turn for turn in phase.waiting if turn.player != player):
        return replace(race, phase=FirstWishes(waiting))
    return _ask(race, Rolling(race.tokens[0].player))


def _offer_wishes(race: Race, player: Player, owed: int) -> Race:
    return _ask(race, Taking(player, owed)) if owed else _pass_the_dice(race, race.token(player))


def _pass_the_dice(race: Race, token: Token) -> Race:
    return _ask(race, Rolling(rules.next_in_turn(race.tokens, token.seat)))


def _ask(race: Race, phase: Rolling | Taking | Laying) -> Race:
    return replace(race, phase=phase, turn=race.turn + 1)
