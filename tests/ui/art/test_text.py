import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ui.art.canvas import label, paragraph
from ui.art.palette import CREAM, INK, colours
from ui.art.text import drawable


@pytest.mark.parametrize(
    "name",
    ["Zoë Ñúñez", "Nguyễn", "Αλέξης", "Дмитрий", "山田", "김민준", "שרה", "สมชาย"],
)
def test_names_in_common_scripts_are_drawn_whole(name):
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ada 🎉🎄", "Ada"),
        ("𓀀𓀁", ""),
        ("𝓐𝓭𝓪", "Ada"),
        ("Z" + "\u0334\u035d" * 15 + "ed", "Zed"),
        ("\u202eAda\u200f\x00\ud800", "Ada"),
        ("Ada\n\tLee", "Ada Lee"),
    ],
)
def test_what_cannot_be_drawn_is_left_out(name, drawn):
    assert drawable(name) == drawn


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(max_size=80) | st.text("W ﷽山שم\u0e49\u093f", max_size=80))
def test_no_text_overflows(text):
    lines = paragraph(text, 20, 120, 2, INK, CREAM)
    assert len(lines) <= 2
    assert all(line.pixels.width <= 122 for line in (*lines, label(text, 20, 120, INK, CREAM)))


def test_the_palette_fits_in_a_byte():
    assert len(colours()) <= 256
