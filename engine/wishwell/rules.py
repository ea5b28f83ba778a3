"""The printed rules and our rulings, one short function each. `turns` puts them in order."""

from collections.abc import Sequence
from random import Random

from engine.table import Player
from engine.wishwell.events import Landing
from engine.wishwell.state import ACE, NO_CARD, START, WELL, Race, Token

MIN_PLAYERS = 2
MAX_PLAYERS = 6
WISHES_AT_THE_WELL = 3
SETBACKS = {Landing.MATCHED_DIE: 3, Landing.MATCHED_VALUE: 5, Landing.ACE_WITHOUT_WISH: 10}


def lay_out_the_path(rng: Random) -> bytes:
    """Two decks of four suits, ace to ten, shuffled. No card lies on the start."""
    cards = list(range(ACE, 11)) * 8
    rng.shuffle(cards)
    return bytes([NO_CARD, *cards])


def draw_seats(players: Sequence[Player], rng: Random) -> tuple[Token, ...]:
    """The first seat has an edge, so joining first must not win it."""
    order = rng.sample(players, len(players))
    return tuple(Token(player, seat) for seat, player in enumerate(order))


def next_in_turn(tokens: Sequence[Token], seat: int) -> Player:
    return next((token for token in tokens if token.seat > seat), tokens[0]).player


def cards_to_take(race: Race) -> tuple[int, ...]:
    """Any card but the well, also from under a token."""
    return tuple(space for space, card in enumerate(race.path[:WELL]) if card != NO_CARD)


def one_die_near_the_well(token: Token) -> bool:
    """Fewer than seven from the end. The way back always uses two."""
    return not token.homeward and WELL - token.space < 7


def roll_the_dice(token: Token, rng: Random) -> tuple[int, ...]:
    return tuple(rng.randint(1, 6) for _ in range(1 if one_die_near_the_well(token) else 2))


def is_doubles(dice: Sequence[int]) -> bool:
    return len(dice) == 2 and dice[0] == dice[1]


def may_double(token: Token) -> bool:
    """Only on the way back, and it costs a wish."""
    return token.homeward and bool(token.wishes)


def value_of_the_roll(dice: Sequence[int], doubled: bool) -> int:
    return sum(dice) * (2 if doubled else 1)


def too_high_for_the_well(token: Token, value: int) -> bool:
    return not token.homeward and token.space + value > WELL


def move(token: Token, value: int) -> int:
    """The well needs an exact roll; the start may be overshot."""
    if token.homeward:
        return max(START, token.space - value)
    return token.space if too_high_for_the_well(token, value) else token.space + value


def land(token: Token, dice: Sequence[int], value: int, path: bytes) -> Landing:
    """The first of these that applies is all that happens."""
    space = move(token, value)
    if too_high_for_the_well(token, value):
        return Landing.TOO_HIGH
    if space == START:
        return Landing.HOME
    if space == WELL:
        return Landing.WELL
    if is_doubles(dice):
        return Landing.DOUBLES
    if path[space] == NO_CARD:
        return Landing.EMPTY
    return look_at_the_card(token, dice, value, path[space])


def look_at_the_card(token: Token, dice: Sequence[int], value: int, card: int) -> Landing:
    """An ace beats a die showing 1, and a single die counts as the value of the roll."""
    if card == ACE:
        return Landing.ACE if token.wishes else Landing.ACE_WITHOUT_WISH
    if card == value:
        return Landing.MATCHED_VALUE
    return Landing.MATCHED_DIE if card in dice else Landing.SAFE


def turns_the_card(landing: Landing) -> bool:
    return landing in (Landing.SAFE, Landing.ACE) or landing in SETBACKS


def go_back(space: int, homeward: bool, landing: Landing) -> int:
    """Against the way of travel, and no further than the start or the well."""
    steps = SETBACKS.get(landing, 0)
    return min(WELL, space + steps) if homeward else max(START, space - steps)


def wishes_earned(dice: Sequence[int], landing: Landing) -> int:
    """One for doubles and three at the well. A winner needs no more."""
    if landing is Landing.HOME:
        return 0
    return int(is_doubles(dice)) + (WISHES_AT_THE_WELL if landing is Landing.WELL else 0)


def cards_showing(race: Race, just_turned: int | None) -> tuple[int, ...]:
    """A turned card shows until the next roll, or for good with the host's option."""
    kept = race.turned if race.face_up else ()
    return kept if just_turned is None or just_turned in kept else (*kept, just_turned)
