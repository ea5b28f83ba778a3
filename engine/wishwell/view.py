"""A race as one viewer may see it: no face-down card's value, and no wishes but their own."""

from msgspec import Struct

from engine.table import Player
from engine.wishwell import rules
from engine.wishwell.events import Rolled
from engine.wishwell.state import Phase, Race, Token


class TokenView(Struct, frozen=True):
    player: Player
    seat: int
    """From 0 to 5, and the same all game long."""
    space: int
    homeward: bool
    wish_count: int
    one_die: bool
    may_double: bool


class TurnedCard(Struct, frozen=True):
    space: int
    value: int


class RaceView(Struct, frozen=True):
    viewer: Player
    phase: Phase
    face_up: bool
    cards: tuple[int, ...]
    """The spaces that hold a card to take, which the well does not."""
    empty_spaces: tuple[int, ...]
    turned: tuple[TurnedCard, ...]
    tokens: tuple[TokenView, ...]
    """In playing order."""
    last_roll: Rolled | None
    own_wishes: tuple[int, ...]

    def token(self, player: Player) -> TokenView | None:
        return next((token for token in self.tokens if token.player == player), None)


def view_of(race: Race, viewer: Player) -> RaceView:
    return RaceView(
        viewer=viewer,
        phase=race.phase,
        face_up=race.face_up,
        cards=rules.cards_to_take(race),
        empty_spaces=race.empty_spaces,
        turned=tuple(TurnedCard(space, race.path[space]) for space in sorted(race.turned)),
        tokens=tuple(_from_outside(token) for token in race.tokens),
        last_roll=race.last_roll,
        own_wishes=next((token.wishes for token in race.tokens if token.player == viewer), ()),
    )


def _from_outside(token: Token) -> TokenView:
    return TokenView(
        token.player,
        token.seat,
        token.space,
        token.homeward,
        wish_count=len(token.wishes),
        one_die=rules.one_die_near_the_well(token),
        may_double=rules.may_double(token),
    )
