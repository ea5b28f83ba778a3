from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from service import limits
from ui.art import palette
from ui.art.parcels import parcel
from ui.art.sheet import Section, Sheet, draw_sheet
from ui.exchange.invitation.message import draw_invitation
from ui.giftdice import pictures as giftdice
from ui.giftdice.pictures import Award, Banner, DrawnSeat, RecapScene, TableScene, draw_table
from ui.wishwell import pictures as wishwell
from ui.wishwell.pictures import BoardScene, Token, draw_board

SIZE_LIMIT = 80_000
ADA, BEA = Token(0, "Ada", 17, wishes=1), Token(1, "Bea", 40)
BOARD = BoardScene((ADA, BEA), face_up=((17, 1),), dice=(2, 5))
SEAT = DrawnSeat("Ada", (0,))
TABLE = TableScene((SEAT, DrawnSeat("Bea", (1,))))
SCRIPTS = {"latin": (0x61, 0x7A), "chinese": (0x4E00, 0x9FA0), "arabic": (0x628, 0x63A)}


def long_names(count, script):
    chance = Random(count)
    return ["".join(chr(chance.randint(*SCRIPTS[script])) for _ in range(32)) for _ in range(count)]


@pytest.mark.parametrize(
    "change",
    [
        {"gaps": frozenset({5})},
        {"face_up": ((17, 2),)},
        {"turned": 17},
        {"dice": (2,)},
        {"doubled": True},
        {"turn": 1},
        {"winner": 1},
        {"caption": "Go"},
        {"ace": "1"},
        *(
            {"tokens": (replace(ADA, **change), BEA)}
            for change in (
                {"seat": 5},
                {"name": "Eve"},
                {"space": 40},
                {"homeward": True},
                {"wishes": 2},
            )
        ),
    ],
)
def test_everything_in_a_board_scene_shows(change):
    assert draw_board(replace(BOARD, **change)) != draw_board(BOARD)


@pytest.mark.parametrize("others", [1, 30])
def test_everything_in_a_table_scene_shows(others):
    rest = (DrawnSeat("Bea"),) * others
    table = TableScene((SEAT, *rest))
    seats = [{"name": "Eve"}, {"parcels": (2,)}, {"has_die": True}, {"away": True}]
    changes = [{"centre": (2,)}, {"roll": 3}, {"caption": "Go"}]
    changes += [{"seats": (replace(SEAT, **change), *rest)} for change in seats]
    pictures = {draw_table(replace(table, **change)) for change in [{}, *changes]}
    assert len(pictures) == len(changes) + 1


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("players", [2, 6, 14, 40, 60, 100])
def test_a_full_table_stays_under_the_size_limit(players, script):
    parcels = Random(1).sample(range(players), players)
    names = long_names(players, script)
    seats = tuple(
        DrawnSeat(name, (parcels[n],), has_die=n % 5 == 0, away=n % 3 == 0)
        for n, name in enumerate(names)
    )
    assert len(draw_table(TableScene(seats, roll=5, caption=" ".join(names)))) < SIZE_LIMIT


def test_the_busiest_board_stays_under_the_size_limit():
    chance, names = Random(1), long_names(6, "chinese")
    tokens = tuple(Token(seat, name, seat * 16, wishes=12) for seat, name in enumerate(names))
    face_up = tuple((space, chance.randint(1, 10)) for space in range(1, 80))
    scene = BoardScene(tokens, face_up=face_up, turned=9, dice=(5, 6), caption="".join(names))
    assert len(draw_board(scene)) < SIZE_LIMIT


def test_a_hoard_too_big_for_its_seat_is_counted():
    hoards = [
        TableScene((DrawnSeat("Ada", tuple(range(size))), DrawnSeat("Bea"))) for size in (40, 41)
    ]
    assert draw_table(hoards[0]) != draw_table(hoards[1])


def test_threads_draw_the_same_bytes():
    scenes = [replace(TABLE, caption=name) for name in long_names(4, "arabic")] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw_table, scenes)) == [draw_table(scene) for scene in scenes]


def test_wrappings_are_unique_and_neighbours_differ_in_both_ways():
    wrappings = [giftdice.wrapping(index) for index in range(120)]
    assert len(set(wrappings)) == 120
    assert all(a.colour != b.colour and a.motif != b.motif for a, b in pairwise(wrappings))


def test_the_first_nine_wrappings_have_square_emoji():
    assert {giftdice.wrapping(index).emoji for index in range(9)} == set("🟥🟧🟨🟩🟦🟪🟫⬛⬜")


@pytest.mark.parametrize("size", [34, 62])
def test_a_parcel_is_mostly_the_colour_it_is_called(size):
    for index in range(120):
        sprite = parcel(index, size, palette.BERRY)
        counts = sprite.pixels.histogram(sprite.mask)
        named = getattr(palette, giftdice.wrapping(index).colour.upper())
        assert counts.index(max(counts)) == palette.nearest(named), index


def test_tokens_that_share_a_space_keep_most_of_their_size():
    def blue(spaces):
        tokens = tuple(Token(seat, "Ada", space) for seat, space in enumerate(spaces))
        picture = Image.open(BytesIO(draw_board(BoardScene(tokens))))
        board = picture.crop((0, 0, picture.width, picture.width))
        return board.histogram()[palette.nearest(palette.BLUE)]

    assert blue([0] * 6) > 0.7 * blue(range(0, 12, 2))


@pytest.mark.parametrize("draw", [giftdice.draw_opening, draw_invitation, wishwell.draw_invitation])
def test_a_banner_shows_its_title_and_subtitle(draw):
    pictures = {draw(Banner(*words)) for words in [("A", "B"), ("C", "B"), ("A", "C" * 900)]}
    assert len(pictures) == 3
    assert max(map(len, pictures)) < SIZE_LIMIT


@pytest.mark.parametrize("letter", ["W", "长"])
def test_an_invitation_shows_the_longest_title_to_its_end(letter):
    one, other = (Banner(letter * (limits.TITLE - 1) + last, "Come!") for last in "xy")
    assert draw_invitation(one) != draw_invitation(other)


def test_everything_in_an_award_shows():
    award = Award("Most stolen", 0, "Socks", "Twice")
    changes = [{}, {"title": "Home"}, {"parcel": 119}, {"gift": "Tea " * 200}, {"detail": ""}]
    scenes = [RecapScene("Awards", (replace(award, **change),) * 3) for change in changes]
    assert len({giftdice.draw_recap(scene) for scene in scenes}) == len(changes)


def test_a_long_sheet_shrinks_to_keep_its_last_line_on_one_page():
    sections = (Section("Regeln", ("Geschenkpapier wird weitergegeben. " * 12,) * 3),) * 4
    sheets = [Sheet("Würfeln", "", sections, ("Nichts",) * 5 + (last,)) for last in ("Ja", "Nein")]
    first, second = map(draw_sheet, sheets)
    assert Image.open(BytesIO(first)).size == (1240, 1754)
    assert first != second
