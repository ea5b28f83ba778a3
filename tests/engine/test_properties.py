"""What holds for every game, checked over seeded evenings of random play and interruptions."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from engine import table as tables
from engine.exchange.actions import DrawNames
from engine.giftdice import Face, GiftDice, Mode, Options, new_party
from engine.giftdice import actions as dice
from engine.giftdice.phases import whole_ring
from engine.giftdice.state import Collect, QuickCollect, SmallTables
from engine.table import Ending, Refusal, Request, Rules, Stage, Table, actions
from engine.table.events import TableEvent
from engine.wishwell import WishingWell
from engine.wishwell import actions as well
from engine.wishwell import new_game as new_race
from engine.wishwell.state import Finished
from engine.wishwell.tournament import WellTournament, new_tournament

HOST = 1
EVENINGS = range(30)
LONGEST_GAME = 5000


class Game(NamedTuple):
    rules: Rules
    lobby: Callable
    """A new game with random options, and the orders it needs before the start."""
    any_move: Callable
    """A random move, which is often not legal."""
    check_pieces: Callable
    evenings: range = EVENINGS
    """Fewer for a game whose evenings are long."""


def race_lobby(rng):
    return new_race(face_up=rng.random() < 0.5), []


def any_race_move(table, rng):
    return any_move_at(table.game, rng)


def any_move_at(race, rng):
    empty = race.empty_spaces
    lay = well.Lay(rng.choice([None, -1, 0, 1, 5]), rng.choice([None, 0, 7, 81, *empty]))
    take = well.Take(rng.choice([-1, 0, 80, 81, rng.randint(1, 79), *empty]))
    return rng.choice(
        [well.RollAction(), well.RollAction(lay), lay, take, well.TakeAny(), well.Decline()]
    )


def check_cards(table):
    check_decks(table.game)
    assert sorted(token.player for token in table.game.tokens) == sorted(table.players)


def check_decks(race):
    wishes = [wish for token in race.tokens for wish in token.wishes]
    assert Counter([*filter(None, race.path), *wishes]) == dict.fromkeys(range(1, 11), 8)


def tournament_lobby(rng):
    return new_tournament(face_up=rng.random() < 0.5), []


def any_tournament_move(table, rng):
    return any_move_at(rng.choice(table.game.races), rng)


def check_races(table):
    game, players = table.game, set(table.players)
    for race in game.races:
        if race.path:
            check_decks(race)
    running = [race for race in game.races if not isinstance(race.phase, Finished)]
    racing = [token.player for race in running for token in race.tokens]
    assert len(racing) == len(players.intersection(racing))
    if game.heats:
        assert players <= {token.player for heat in game.heats for token in heat.race.tokens}
        assert {one.player for one in game.final.tokens} <= {heat.winner for heat in game.heats}


def party_lobby(rng):
    options = Options(
        timer=(60, 240),
        dice=rng.choice([None, None, 3, 20]),
        quick_collect=rng.random() < 0.3,
        not_your_own=rng.random() < 0.3,
        faces=rng.choice([Options().faces, tuple(rng.choices(list(Face), k=6))]),
    )
    mode = rng.choice([Mode.PILE, *Mode])
    return new_party(mode, options), [] if mode is Mode.PILE else [DrawNames()]


def any_party_move(table, rng):
    parcels = whole_ring(table.game.phase).parcels
    one, other = rng.choices([-1, *(parcel.gift for parcel in parcels)], k=2)
    player = rng.choice([0, 99, *table.players])
    return rng.choice(
        [
            dice.RollAction(),
            dice.Pick(one),
            dice.Take(one),
            dice.SwapGifts(one, other),
            dice.Matchmake(one, other),
            dice.Give(one, player),
            dice.HandOver(one, player),
        ]
    )


def serves_for(move, legal):
    """If the chooser's own gift has gone, another of theirs serves."""
    if isinstance(move, dice.SwapGifts) and isinstance(legal, dice.SwapGifts):
        return move.theirs == legal.theirs
    return isinstance(move, dice.Give) and isinstance(legal, dice.Give) and move.to == legal.to


def check_gifts(table):
    phase = table.game.phase
    seats, parcels = whole_ring(phase).seats, whole_ring(phase).parcels
    rings = phase.tables if isinstance(phase, SmallTables) else [phase]
    centre = [
        gift for one in rings if isinstance(one, Collect | QuickCollect) for gift in one.centre
    ]
    held = [gift for seat in seats for gift in seat.gifts]
    assert sorted([*centre, *held]) == sorted({parcel.gift for parcel in parcels})
    assert sorted(parcel.bringer for parcel in parcels) == sorted(seat.player for seat in seats)
    assert set(table.players) <= {seat.player for seat in seats}


GAMES = {
    "wishwell": Game(WishingWell(), race_lobby, any_race_move, check_cards),
    "tournament": Game(
        WellTournament(), tournament_lobby, any_tournament_move, check_races, range(10)
    ),
    "giftdice": Game(GiftDice(), party_lobby, any_party_move, check_gifts),
}

every_game = pytest.mark.parametrize("name", GAMES)


class Scene(NamedTuple):
    table: Table
    now: float
    events: tuple


def seat_and_start(game, rng):
    lobby, orders = game.lobby(rng)
    table = Table(lobby, HOST, 0.0)
    people = rng.randint(3, min(game.rules.max_players, 14))
    joins = [Request(player, actions.Join()) for player in range(1, people + 1)]
    for request in [*joins, *(Request(HOST, order) for order in [*orders, actions.Start()])]:
        step = tables.apply(game.rules, table, request, 0.0, rng)
        table = step.state
    return Scene(table, 0.0, step.events)


def legal_moves(game, table, player):
    if not table.running or player not in table.players:
        return []
    return game.rules.legal_moves(tables.view(game.rules, table, player).game)


def someone_acts(game, table, rng):
    if table.pause:
        return Request(
            HOST, rng.choice([actions.ResumePlay(), actions.Remove(rng.choice(table.players))])
        )
    movers = [wait.player for wait in table.waits if wait.player in table.players]
    if movers and rng.random() < 0.93:
        player = rng.choice(movers)
        return Request(player, rng.choice(legal_moves(game, table, player)))
    player = rng.choice(table.players)
    interruptions = {
        Request(player, actions.Leave()): 3,
        Request(player, actions.ComeBack()): 3,
        Request(rng.randint(1, 20), actions.Join()): 3,
        Request(HOST, actions.Skip(player)): 6,
        Request(HOST, actions.PausePlay()): 2,
        Request(HOST, actions.End()): 1,
    }
    return rng.choices(list(interruptions), list(interruptions.values()))[0]


def time_passes(game, scene, rng):
    now = max(scene.now, tables.deadline(game.rules, scene.table))
    step = tables.settle(game.rules, scene.table, now, rng)
    assert tables.deadline(game.rules, step.state) > now, "the clock would spin"
    return Scene(step.state, now, step.events)


@cache
def evening(name, seed, attended=True):
    """Every scene of one game, from the start to the end."""
    game, rng = GAMES[name], Random(seed)
    scenes = [seat_and_start(game, rng)]
    while (scene := scenes[-1]).table.stage is not Stage.OVER:
        assert len(scenes) < LONGEST_GAME, "the game does not end"
        now = scene.now + rng.expovariate(1 / 8)
        nobody_acts = not attended or not scene.table.players
        if nobody_acts or now >= tables.deadline(game.rules, scene.table):
            scenes.append(time_passes(game, scene, rng))
            continue
        step = tables.apply(game.rules, scene.table, someone_acts(game, scene.table, rng), now, rng)
        if not isinstance(step, Refusal):
            scenes.append(Scene(step.state, now, step.events))
    return scenes


def all_scenes(name):
    return [scene for seed in GAMES[name].evenings for scene in evening(name, seed)]


@every_game
def test_the_evenings_include_leaving_pausing_and_both_endings(name):
    scenes = all_scenes(name)
    assert {Ending.PLAYED, Ending.ENDED} <= {scene.table.ending for scene in scenes}
    told = {type(event).__name__ for scene in scenes for event in scene.events}
    assert {"Left", "Paused", "Resumed"} <= told


@every_game
def test_every_legal_move_is_accepted_and_every_other_is_refused_with_a_reason(name):
    game, rng = GAMES[name], Random(0)
    for table, now, _ in all_scenes(name):
        for player in {rng.randint(1, 8), *(wait.player for wait in table.waits[:2])}:
            legal = legal_moves(game, table, player)
            assert bool(legal) == (
                table.running and player in table.players and table.wait_for(player) is not None
            )
            tried = rng.sample(legal, min(len(legal), 4))
            for move in [*tried, *(game.any_move(table, rng) for _ in range(4))]:
                step = tables.apply(game.rules, table, Request(player, move), now, rng)
                allowed = move in legal or any(serves_for(move, one) for one in legal)
                assert isinstance(step, Refusal) != allowed, move
                assert allowed or step.reason.value


@every_game
def test_cards_and_gifts_are_never_made_or_lost(name):
    for scene in all_scenes(name):
        GAMES[name].check_pieces(scene.table)


@every_game
def test_each_new_turn_has_a_higher_number_than_any_before(name):
    for seed in GAMES[name].evenings:
        highest = 0
        for before, after in pairwise(evening(name, seed)):
            old, new = (set(GAMES[name].rules.turns(s.table.game)) for s in (before, after))
            highest = max([highest, *(turn.number for turn in old)])
            assert all(turn.number > highest for turn in new - old)
            assert len({turn.player for turn in new}) == len(new)


@every_game
def test_a_table_survives_saving_and_loading(name):
    rules = GAMES[name].rules
    decoder = msgspec.json.Decoder(Table[rules.state_type, rules.event_type | TableEvent])
    for scene in all_scenes(name):
        assert decoder.decode(msgspec.json.encode(scene.table)) == scene.table


@every_game
@pytest.mark.parametrize("seed", range(8))
def test_the_autopilot_alone_brings_a_game_to_its_end(name, seed):
    table = evening(name, seed, attended=False)[-1].table
    assert table.ending is Ending.PLAYED
    GAMES[name].check_pieces(table)


def test_the_tournaments_include_single_races_and_finals():
    ends = [evening("tournament", seed)[-1].table.game for seed in GAMES["tournament"].evenings]
    assert {bool(game.heats) for game in ends if game.final.tokens} == {False, True}


def test_a_party_ends_with_exactly_one_gift_each():
    evenings = [evening("giftdice", seed) for seed in EVENINGS]
    evenings += [evening("giftdice", seed, attended=False) for seed in range(8)]
    for scenes in evenings:
        assert {len(seat.gifts) for seat in scenes[-1].table.game.phase.ring.seats} == {1}
