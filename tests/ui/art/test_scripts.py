"""Names in every script, with the system's FriBiDi and without it."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from ui.art import canvas, fonts, text
from ui.art.fonts import Face, Weight
from ui.art.text import drawable, stencil, wrap

needs_fribidi = pytest.mark.skipif(not fonts.can_shape(), reason="FriBiDi is not installed")
SHAPED = ["محمد عبد الله", "علی\u200cرضا", "प्रिया शर्मा", "น้ำผึ้ง", "ปิ่น"]


def clear_caches():
    for module in (canvas, fonts, text):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


@pytest.fixture
def without_fribidi(monkeypatch):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)
    clear_caches()
    yield
    clear_caches()


def ink(mask):
    return mask.crop(mask.getbbox())


def as_pillow_sets(line, face):
    sheet = Image.new("L", (900, 120))
    ImageDraw.Draw(sheet).text((40, 80), line, 255, fonts.font(face, 40, Weight.BOLD), "ls")
    return ink(sheet)


def assert_same(one, other):
    assert one.size == other.size
    assert ImageChops.difference(one, other).getbbox() is None


@needs_fribidi
@pytest.mark.parametrize("name", [*SHAPED, "שָׂרָה (כהן) 42"])
def test_with_fribidi_a_name_is_shaped_as_a_whole(name):
    assert drawable(name) == name
    assert_same(ink(stencil(name, 40)), as_pillow_sets(name, fonts.face_for(name[0])))


@pytest.mark.parametrize("name", SHAPED)
def test_without_fribidi_what_needs_shaping_is_not_drawn(without_fribidi, name):
    assert drawable(name) == ""
    assert drawable(f"A book by {name}, signed") == "A book by … signed"


@pytest.mark.parametrize("name", ["Zoë", "Дмитрий", "山田", "김민준", "שרה", "कमल", "สมชาย", "สุดา"])
def test_without_fribidi_the_rest_is_drawn_whole(without_fribidi, name):
    assert drawable(name) == name


def test_without_fribidi_hebrew_runs_from_the_right_and_its_numbers_from_the_left(without_fribidi):
    drawn = stencil(drawable("שָׂרָה (כהן) 42"), 40)
    assert_same(ink(drawn), as_pillow_sets("42 (ןהכ) הרש", Face.ARABIC_HEBREW))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("সুমন", ""), ("தமிழ் Ada", "… Ada"), ("Գևորգ ნინო", ""), ("عائشہ", ""), ("ᗩda", "…da")],
)
def test_letters_that_no_font_has_leave_a_gap_and_never_another_name(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שרה rolled a 6", ["שרה", " rolled a 6"]),
        ("From שרה כהן, twice", ["From ", "שרה כהן", ", twice"]),
        ("שרה (כהן) has won it", ["שרה (כהן)", " has won it"]),
        ("Sarah (שרה)", ["Sarah (", "שרה", ")"]),
        ("מסיבה של Acme 2026!", ["!", "Acme 2026", "מסיבה של "]),
    ],
)
def test_a_line_that_mixes_directions_is_in_order(line, from_the_left):
    assert [each.text for each in text.stretches(line)] == from_the_left


@needs_fribidi
def test_a_tower_of_marks_is_cut_down():
    assert drawable("ก" + "\u0e49" * 30) == "ก" + "\u0e49" * 3


@needs_fribidi
def test_a_line_never_begins_with_a_loose_mark():
    for width in range(40, 90, 5):
        assert {line[0] for line in wrap("कि" * 20, 20, width)} == {"क"}
