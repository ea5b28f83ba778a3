"""The table: the last roll, every seat with its parcels, and what is left in the centre."""

from functools import lru_cache
from math import ceil

from msgspec import Struct
from PIL import Image

from ui.art.canvas import Canvas, blank, label, paragraph
from ui.art.festive import die
from ui.art.palette import BERRY, CREAM, FIR, GOLD, INK, MIST, PINE, RGB, SAND, WHITE, ramp
from ui.art.parcels import parcel, waiting_bell
from ui.art.pen import Pen, Sprite, star
from ui.giftdice.pictures.ring_layout import MAX_PER_TABLE, WIDTH, Plate, seating

_HEADER, _TRAY = 80, 68
_TRAY_MIDDLE = _HEADER + _TRAY // 2
_CROWD = 60  # with more seats than this, every byte counts


# A parcel is its index, which picks its wrapping; the number drawn on it is one more.


class DrawnSeat(Struct, frozen=True):
    """A player. Seats are numbered from 1, in the order of play."""

    name: str
    parcels: tuple[int, ...] = ()
    has_die: bool = False
    away: bool = False


class TableScene(Struct, frozen=True):
    seats: tuple[DrawnSeat, ...]
    centre: tuple[int, ...] = ()  # the parcels still to be collected
    roll: int | None = None
    caption: str = ""
    plain: bool = False


class Award(Struct, frozen=True):
    title: str
    parcel: int
    gift: str
    detail: str = ""


class RecapScene(Struct, frozen=True):
    title: str
    awards: tuple[Award, ...]  # the first four are drawn
    plain: bool = False


def draw_table(scene: TableScene) -> bytes:
    plate, middles, backdrop, centre = seating(len(scene.seats))
    laid, top = _laid(len(scene.seats), bool(scene.centre), scene.plain)
    if is_named := len(scene.seats) > MAX_PER_TABLE:
        laid = _with_names(tuple(seat.name for seat in scene.seats), bool(scene.centre))
    canvas = Canvas(laid)
    _draw_header(canvas, scene)
    if scene.centre and len(scene.seats) <= MAX_PER_TABLE:
        _draw_centre(canvas, scene.centre, centre, top + backdrop.height // 2 - 2)
    elif scene.centre:
        _draw_row(canvas, scene.centre, WIDTH // 2, _TRAY_MIDDLE, WIDTH - 48, (46,), BERRY)
    for number, (seat, (x, y)) in enumerate(zip(scene.seats, middles, strict=False), start=1):
        if seat.has_die or seat.away or not is_named:
            _draw_plate(canvas, seat, number, plate, int(x), top + int(y))
        _draw_hand(canvas, seat, plate, int(x), top + int(y))
    return canvas.png(plain=scene.plain)


@lru_cache(maxsize=16)
def _with_names(names: tuple[str, ...], has_centre: bool) -> Image.Image:
    """A big ring's names would be half the work of each picture, and they seldom change."""
    plate, middles, _, _ = seating(len(names))
    laid, top = _laid(len(names), has_centre)
    canvas = Canvas(laid)
    for number, (name, (x, y)) in enumerate(zip(names, middles, strict=False), start=1):
        _draw_plate(canvas, DrawnSeat(name), number, plate, int(x), top + int(y))
    return canvas.image


@lru_cache(maxsize=32)
def _laid(seats: int, has_centre: bool, plain: bool = False) -> tuple[Image.Image, int]:
    """All that stays the same from move to move, and how far down the seating begins."""
    plate, middles, backdrop, (_, room) = seating(seats)
    has_tray = has_centre and seats > MAX_PER_TABLE
    top = _HEADER + _TRAY * has_tray
    canvas = Canvas(blank(WIDTH, top + backdrop.height, PINE))
    canvas.image.paste(backdrop, (0, top))
    if has_tray:
        canvas.put(_panel(WIDTH - 24, _TRAY - 6, BERRY, GOLD), WIDTH // 2, _TRAY_MIDDLE)
    elif not has_centre and seats <= MAX_PER_TABLE:
        bell = waiting_bell(min(200, room - 14), BERRY, in_a_wreath=not plain)
        canvas.put(bell, WIDTH // 2, top + backdrop.height // 2 - 2)
    for x, y in middles[:seats]:
        canvas.put(_panel(plate.width, plate.height, CREAM, CREAM), x, top + int(y))
    return canvas.image, top


def _draw_header(canvas: Canvas, scene: TableScene) -> None:
    left, y = 22, _HEADER // 2 + 2
    if scene.roll is not None:
        canvas.put(die(scene.roll, 58, PINE, -7), left + 28, y)
        left += 76
    lines = 1 if len(scene.seats) > _CROWD else 2
    caption = paragraph(scene.caption, 28, WIDTH - left - 16, lines, CREAM, PINE)
    canvas.put_lines(caption, left, y, "left")


def _draw_centre(canvas: Canvas, parcels: tuple[int, ...], room: tuple[int, int], y: int) -> None:
    width, height = room
    for size in (120, 104, 88, 72, 62):
        rows, most_rows = ceil(len(parcels) / (width // (size + 1))), height // (size + 6)
        if rows <= most_rows:
            break
    rows = min(rows, most_rows)
    for row in range(rows):
        share = parcels[len(parcels) * row // rows : len(parcels) * (row + 1) // rows]
        middle = y + round((row - (rows - 1) / 2) * (size + 6))
        _draw_row(canvas, share, WIDTH // 2, middle, width, (size,), BERRY)


def _ground(seat: DrawnSeat) -> RGB:
    return GOLD if seat.has_die else FIR if seat.away else CREAM


def _draw_plate(canvas: Canvas, seat: DrawnSeat, number: int, plate: Plate, x: int, y: int) -> None:
    if (ground := _ground(seat)) != CREAM:
        canvas.put(_panel(plate.width, plate.height, ground, CREAM if seat.has_die else FIR), x, y)
    high = y - plate.height // 2 + plate.type_size * 4 // 5
    _draw_name(canvas, seat.name, number, plate, x, high, ground)


def _draw_hand(canvas: Canvas, seat: DrawnSeat, plate: Plate, x: int, y: int) -> None:
    size, left, top = plate.type_size, x - plate.width // 2, y - plate.height // 2
    ground = _ground(seat)
    low = top + (plate.height + size * 13 // 10) // 2
    marks = [_held_die(size, ground)] * seat.has_die + [_moon(size, ground)] * seat.away
    # A narrow seat has no room to spare, so its marks hang over the edge.
    inset = size * 5 // 4 if marks and plate.width > 100 else 0
    room = plate.width - 4 - inset
    _draw_row(canvas, seat.parcels, x + inset // 2, low, room, plate.parcel_sizes, ground)
    if not seat.parcels and ground == CREAM:
        canvas.put(_empty_place(size), x, low)
    for place, mark in enumerate(marks):
        canvas.put(mark, left + inset * 2 // 3, low - 3 + (place - (len(marks) - 1) / 2) * size)


def _draw_name(
    canvas: Canvas, name: str, number: int, plate: Plate, x: int, y: int, ground: RGB
) -> None:
    ink, accent = (CREAM, MIST) if ground == FIR else (INK, BERRY)
    size, gap = plate.type_size, plate.type_size // 6
    digits = label(str(number), size - 2, plate.width, accent, ground)
    indent = digits.pixels.width + gap
    words = label(name, size, plate.width - indent - 2 * gap - 2, ink, ground)
    left = x - (indent + words.pixels.width) // 2
    canvas.put(digits, left, y, "left")
    canvas.put(words, left + indent, y, "left")


def _draw_row(
    canvas: Canvas,
    parcels: tuple[int, ...],
    x: int,
    y: int,
    width: int,
    sizes: tuple[int, ...],
    ground: RGB,
) -> None:
    """Parcels side by side, as large as they fit, and then a count of those that do not."""
    size = next((size for size in sizes if len(parcels) * (size + 1) <= width), sizes[-1])
    slots = min(len(parcels), width // (size + 1))
    shown = parcels if slots == len(parcels) else parcels[: slots - 1]
    step = min(size + 8, width // max(slots, 1))
    first = x - (slots - 1) * step // 2
    for place, index in enumerate(shown):
        canvas.put(parcel(index, size, ground), first + place * step, y)
    if rest := len(parcels) - len(shown):
        ink = CREAM if ground in (BERRY, FIR) else INK
        count = label(f"+{rest}", size * (3 if rest < 10 else 2) // 5 + 2, size * 2, ink, ground)
        canvas.put(count, first + len(shown) * step, y + 2)


@lru_cache(maxsize=8)
def _empty_place(size: int) -> Sprite:
    pen = Pen(size, size)
    pen.at(size / 2, size / 2).polygon(star(size / 2, 4, 0.36), SAND)
    return pen.sprite(CREAM, ramp(CREAM, SAND, 2))


@lru_cache(maxsize=32)
def _panel(width: int, height: int, fill: RGB, edge: RGB) -> Sprite:
    pen = Pen(width, height)
    pen.box((0, 0, width, height), height // 6, fill, edge, 2)
    return pen.sprite(PINE, [*ramp(PINE, edge, 2), fill])


@lru_cache(maxsize=8)
def _held_die(size: int, ground: RGB) -> Sprite:
    """The mark of a player who is up: a die with no pips, since it has yet to be rolled."""
    room = size * 3 // 2
    pen = Pen(room, room)
    mark = pen.at(room / 2, room / 2, room / 100, -12)
    mark.box((-43, -43, 43, 43), 20, BERRY, INK, 5)
    mark.write(0, 0, "?", 76, WHITE)
    return pen.sprite(ground, [*ramp(BERRY, WHITE, 2), INK, ground])


@lru_cache(maxsize=16)
def _moon(size: int, ground: RGB) -> Sprite:
    """The mark of a player who is away."""
    room = size * 7 // 5
    pen = Pen(room, room)
    moon = pen.at(room / 2, room / 2, room / 100)
    moon.disc(0, 0, 50, INK)
    moon.disc(0, 0, 34, SAND)
    moon.disc(15, -11, 28, INK)
    return pen.sprite(ground, [INK, SAND, ground])
