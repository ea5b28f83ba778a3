"""The board: the last roll, the spiral and a legend of the players."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, ceil, degrees

from msgspec import Struct
from PIL import Image

from ui.art.canvas import Canvas, blank, label, paragraph
from ui.art.festive import die
from ui.art.palette import BERRY, CREAM, DUSK, GOLD, INK, NIGHT, RGB, SAND
from ui.art.pen import Pen, Sprite
from ui.art.text import drawable
from ui.wishwell.pictures import pieces

# By seat: the same shapes and colours as the tokens on the board.
TOKEN_EMOJI = ("🔴", "🟦", "🔶", "💚", "⭐", "🔻")


_SIDE, _CELL, _WALL = 9, 69, 8
_WELL = _SIDE * _SIDE - 1
_MARGIN, _HEADER = 18, 84
_WIDTH = _SIDE * _CELL + 2 * _MARGIN
_LEGEND_TOP = _HEADER + _SIDE * _CELL + 16
_LEGEND_ROW, _PLATE = 80, 74
# Where tokens stand, by how many share the space. They spill over its edges rather than shrink:
# a few keep clear of its number, and more make a ring around it.
_PLACES = (
    ((19, 17),),
    ((27, -16), (17, 21)),
    ((27, -16), (22, 22), (-17, 26)),
    ((-21, -21), (21, -21), (21, 21), (-21, 21)),
    ((0, -32), (31, -9), (20, 27), (-20, 27), (-31, -9)),
    ((-19, -32), (19, -32), (32, 0), (19, 32), (-19, 32), (-28, 0)),
)


class Token(Struct, frozen=True):
    """A player. `seat` (0 to 5) picks the shape, so it stays theirs when someone leaves."""

    seat: int
    name: str
    space: int = 0
    homeward: bool = False
    wishes: int = 0


class BoardScene(Struct, frozen=True):
    """The board. Cards lie face down on 1 to 79, except where `gaps` or `face_up` say otherwise."""

    tokens: tuple[Token, ...]
    gaps: frozenset[int] = frozenset()
    face_up: tuple[tuple[int, int], ...] = ()  # (space, value), and an ace is 1
    turned: int | None = None  # the space in `face_up` that was just turned
    dice: tuple[int, ...] = ()
    doubled: bool = False
    turn: int | None = None  # a seat
    winner: int | None = None  # a seat
    caption: str = ""
    ace: str = "A"  # the letter on an ace


def draw_board(scene: BoardScene) -> bytes:
    columns = 2 if len(scene.tokens) in (2, 4) else 3
    legend_rows = ceil(len(scene.tokens) / columns)
    canvas = Canvas(_dealt(legend_rows))
    ranks = {
        space: drawable(scene.ace) if value == 1 else str(value) for space, value in scene.face_up
    }
    _draw_header(canvas, scene, ranks)
    _draw_cards(canvas, scene, ranks)
    _draw_tokens(canvas, scene)
    width = (_WIDTH - 12) // columns
    for place, token in enumerate(scene.tokens):
        row, column = divmod(place, columns)
        left, top = column * width + 10, _LEGEND_TOP + row * _LEGEND_ROW
        _draw_player(canvas, scene, token, left, top, width - 8)
    return canvas.png()


def _draw_header(canvas: Canvas, scene: BoardScene, ranks: dict[int, str]) -> None:
    left, middle = _MARGIN, _HEADER // 2 - 3
    for number, face in enumerate(scene.dice):
        canvas.put(die(face, 52, NIGHT, 7 if number else -7), left + 28, middle)
        left += 61
    if scene.doubled:
        canvas.put(label("×2", 34, 60, GOLD, NIGHT), left, middle, "left")
        left += 50
    if scene.turned in ranks:
        canvas.put(pieces.shown_card(ranks[scene.turned]), left + 6, middle, "left")
        left += 58
    ink = CREAM if scene.winner is None else GOLD
    caption = paragraph(scene.caption, 25, _WIDTH - left - 24, 2, ink, NIGHT)
    canvas.put_lines(caption, left + 8, middle, "left")


def _draw_cards(canvas: Canvas, scene: BoardScene, ranks: dict[int, str]) -> None:
    """Those that no longer lie as they were dealt."""
    spiral = _spiral()
    for space in {*scene.gaps, *ranks} - {0, _WELL}:
        piece = pieces.gap(space) if space in scene.gaps else pieces.card(space, ranks[space])
        canvas.put(piece, *spiral[space])
    if scene.turned in ranks:
        canvas.put(pieces.spotlight(), *spiral[scene.turned])
        canvas.put(pieces.card(scene.turned, ranks[scene.turned]), *spiral[scene.turned])


def _draw_tokens(canvas: Canvas, scene: BoardScene) -> None:
    crowds: defaultdict[int, list[Token]] = defaultdict(list)
    for token in scene.tokens:
        crowds[token.space].append(token)
    for space, crowd in crowds.items():
        x, y = _spiral()[space]
        size = 48 if len(crowd) == 1 else 44
        for token, (across, down) in zip(crowd, _PLACES[len(crowd) - 1], strict=True):
            sprite = pieces.token(token.seat, size, _heading(space, token.homeward), INK)
            canvas.put(sprite, x + across, y + down)


def _draw_player(
    canvas: Canvas, scene: BoardScene, token: Token, left: int, top: int, width: int
) -> None:
    won = token.seat == scene.winner
    ground, ink = (
        (GOLD if won else CREAM, INK) if won or token.seat == scene.turn else (DUSK, CREAM)
    )
    plate = _nameless_plate(token.seat, token.wishes, token.homeward, width, ground, ink)
    canvas.image.paste(plate, (left, top))
    canvas.put(label(token.name, 23, width - 64, ink, ground), left + 56, top + 17, "left")


@lru_cache(maxsize=256)
def _nameless_plate(
    seat: int, wishes: int, homeward: bool, width: int, ground: RGB, ink: RGB
) -> Image.Image:
    """Without the name, so that all tables share it."""
    canvas, y, won = Canvas(blank(width, _PLATE, NIGHT)), _PLATE // 2, ground == GOLD
    canvas.put(_plate(width, ground, DUSK if ground == DUSK else GOLD), 0, y, "left")
    canvas.put(pieces.token(seat, 42, None, ground), 29, y + 6 * won)
    canvas.put(pieces.wish(ground, ink), 56, y + 13, "left")
    canvas.put(label(f"×{wishes}", 22, 48, ink, ground), 81, y + 13, "left")
    canvas.put(pieces.destination(homeward, ground, ink), 125, y + 12, "left")
    if won:
        canvas.put(pieces.crown(ground), 29, y - 22)
    return canvas.image


@lru_cache(maxsize=8)
def _plate(width: int, fill: RGB, edge: RGB) -> Sprite:
    pen = Pen(width, _PLATE)
    pen.box((0, 0, width, _PLATE), 14, fill, edge, 3)
    return pen.sprite(NIGHT)


@cache
def _spiral() -> tuple[tuple[int, int], ...]:
    """The middle of each space, clockwise from the top left corner."""
    x, y = _MARGIN + _CELL // 2, _HEADER + _CELL // 2
    across, down = _CELL, 0
    middles = [(x, y)]
    for length in (_SIDE - 1, *(n for n in range(_SIDE - 1, 0, -1) for _ in range(2))):
        for _ in range(length):
            x, y = x + across, y + down
            middles.append((x, y))
        across, down = -down, across
    return tuple(middles)


def _heading(space: int, homeward: bool) -> int:
    """The angle of the next step along the path."""
    near = min(max(space - homeward, 0), _WELL - 1)
    (x, y), (next_x, next_y) = _spiral()[near : near + 2]
    return round(degrees(atan2(next_y - y, next_x - x))) + 180 * homeward


@lru_cache(maxsize=3)
def _dealt(legend_rows: int) -> Image.Image:
    canvas = Canvas(_backdrop(legend_rows))
    for space in range(1, _WELL):
        canvas.put(pieces.card(space, None), *_spiral()[space])
    return canvas.image


def _backdrop(legend_rows: int) -> Image.Image:
    height = _LEGEND_TOP + legend_rows * _LEGEND_ROW + 6
    pen, spiral, half = Pen(_WIDTH, _LEGEND_TOP, 3), _spiral(), (_CELL - _WALL) / 2
    # The wall is what is left of a bright square once the path is cut out of it.
    reach = (_SIDE * _CELL + _WALL) / 2
    pen.at(*spiral[_WELL]).box((-reach, -reach, reach, reach), 18, GOLD)
    for (x, y), (next_x, next_y) in pairwise(spiral):
        left, top, right, bottom = min(x, next_x), min(y, next_y), max(x, next_x), max(y, next_y)
        pen.box((left - half, top - half, right + half, bottom + half), 11, NIGHT)
    for space, (x, y) in enumerate(spiral[:-1]):
        step = pen.at(x, y, 1, _heading(space, homeward=False)).at(_CELL / 2, 0)
        step.line([(-2.5, -6), (2.5, 0), (-2.5, 6)], SAND, 3)
    pieces.draw_start(pen.at(*spiral[0], 0.52))
    well = pen.at(*spiral[_WELL])
    well.box((-half, -half - 1, half + 1, half + 1), 10, GOLD)
    pieces.draw_well(well.at(0, 4, 0.62))
    # A taller roof, to carry the number.
    well.polygon([(-22, -34), (22, -34), (32, -9), (-32, -9)], BERRY, INK, 1.5)
    well.write(0, -22, str(_WELL), 26, CREAM)
    canvas = Canvas(blank(_WIDTH, height, NIGHT))
    canvas.put(pen.sprite(NIGHT), 0, _LEGEND_TOP // 2, "left")
    return canvas.image
