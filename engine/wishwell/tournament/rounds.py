"""How a tournament goes from its heats to its final. Each race is played as at any table."""

from msgspec.structs import replace

from engine.table import MAIN_ROOM, Moment, Player, Refusal, Room, Step, in_room, share_out
from engine.table.events import Started
from engine.wishwell import turns
from engine.wishwell.actions import RaceMove
from engine.wishwell.events import Rolled
from engine.wishwell.rules import MAX_PLAYERS
from engine.wishwell.state import Finished, Race
from engine.wishwell.tournament.rules import choose_finalists
from engine.wishwell.tournament.state import FinalBegan, FinalCalled, Heat, Tournament


def start(state: Tournament, at: Moment) -> Step[Tournament]:
    if len(at.players) <= MAX_PLAYERS:
        called = Step(state, (Started(at.players),))
        return called.then(_seat(state, MAIN_ROOM, at.players, at))
    done = Step(state)
    for room, players in enumerate(share_out(at, MAX_PLAYERS), 1):
        opened = replace(state, heats=(*done.state.heats, Heat(state.final, (0,) * len(players))))
        called = Step(opened, in_room(room, Started(players, elsewhere=True)))
        done = done.then(called).then(_seat(opened, room, players, at))
    return done


def make_move(
    state: Tournament, by: Player, move: RaceMove, at: Moment
) -> Step[Tournament] | Refusal:
    room = state.room_of(by)
    step = turns.make_move(_numbered_on(state, room), by, move, at.rng)
    if isinstance(step, Refusal):
        return step
    done = _take_over(state, room, step)
    return done.then(call_the_final(done.state, at))


def leave(state: Tournament, player: Player, at: Moment) -> Step[Tournament]:
    room = state.room_of(player)
    if all(token.player != player for token in state.races[room].tokens):
        return Step(state)
    return _take_over(state, room, turns.leave(_numbered_on(state, room), player, at.rng))


def call_the_final(state: Tournament, at: Moment) -> Step[Tournament]:
    """Once every heat has its winner. A lone finalist wins, and without any nobody does."""
    if not state.in_heats or any(heat.winner is None for heat in state.heats):
        return Step(state)
    finalists = choose_finalists(state.heats, at.players, at.rng)
    if len(finalists) <= 1:
        unplayed = replace(state.final, phase=Finished(finalists[0] if finalists else None))
        return Step(replace(state, final=unplayed), (FinalCalled(finalists),) if finalists else ())
    rooms = range(1, len(state.heats) + 1)
    told = (event for room in rooms for event in in_room(room, FinalBegan(finalists)))
    return Step(state, (FinalCalled(finalists), *told)).then(_seat(state, MAIN_ROOM, finalists, at))


def end(state: Tournament) -> Tournament:
    """Heats that have been won keep their winners."""
    heats = tuple(
        replace(heat, race=replace(heat.race, phase=Finished(heat.winner))) for heat in state.heats
    )
    return Tournament(replace(state.final, phase=Finished(None)), heats)


def _seat(
    state: Tournament, room: Room, players: tuple[Player, ...], at: Moment
) -> Step[Tournament]:
    return _take_over(state, room, turns.start(_numbered_on(state, room), players, at.rng))


def _numbered_on(state: Tournament, room: Room) -> Race:
    """All races count their turns together, so a heat's old button never fits the final."""
    return replace(state.races[room], turn=state.newest_turn)


def _take_over(state: Tournament, room: Room, step: Step[Race]) -> Step[Tournament]:
    race = step.state
    if race.turn == state.newest_turn:  # nothing new is asked, so the open turn keeps its number
        race = replace(race, turn=state.races[room].turn)
    if room == MAIN_ROOM:
        return Step(replace(state, final=race), step.events)
    heats = list(state.heats)
    taken = list(heats[room - 1].turns_taken)
    for event in step.events:
        if isinstance(event, Rolled):
            taken[race.token(event.player).seat] += 1
    heats[room - 1] = Heat(race, tuple(taken))
    return Step(replace(state, heats=tuple(heats)), in_room(room, *step.events))
