"""Two judges: simcord's renderer, and the rules in which Discord's dialect differs from it."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.markup import cut, markdown
from tests.rendering import as_text, rendered, unseen_aside
from ui.core.text import (
    Link,
    Location,
    Style,
    bold,
    clip,
    concat,
    fit,
    inline,
    link_to,
    quote,
    size,
    styled,
)

OPEN, CLOSE = "\u2068", "\u2069"
PIECES = [
    *"*_~|`\\[]()<>#-+=!:.@&;/ \n\r\t\0a1",
    *("**", "__", "~~", "||", "```", "> ", ">>> ", "# ", "-# ", "- ", "1. ", "1) ", "---", "    "),
    *("@everyone", "@here", "everyone", "<@1>", "<@&1>", "<#1>", "</ban:1>", "<t:1:R>"),
    *(":wave:", "<:wave:1>", "[a](https://example.com)", "https://example.com/a_b", "https:", "//"),
    *("www.example.com", "www.", "example.de/a_b", "[a](www.example.com/a)"),
    *("discord.gg/abc", "DISCORD.GG/abc", "discord.com/invite/abc", "&amp;", "&#42;"),
    *("שלום", "\u202e", "\u200f", "\u2066", "\u2069", "\u2028", "👩‍👩‍👧", "e\u0301\u0352\u0353"),
]
typed = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
seeded = settings(max_examples=200, derandomize=True, database=None, deadline=None)

# Discord takes a backslash before any sign as that sign, and finds these in what is left.
_ESCAPED = re.compile(r"\\[^0-9A-Za-z\s]")
_LIVE_ON_DISCORD = re.compile(
    r"[\\*_~|`\[<]|@everyone|@here|:\w+:|://|discord\.(gg|com)/|^ *(>|#|-|\d+\. )", re.IGNORECASE
)


def live_on_discord(markdown):
    return _LIVE_ON_DISCORD.search(_ESCAPED.sub("·", markdown))


def words(text):
    """Runs of white space and control codes show as one space."""
    return " ".join(re.sub("[\0-\x1f]", " ", unseen_aside(text)).split())


@seeded
@given(typed)
@example("\u2066# heading")
@example("@\u2066everyone")
@example("https:\u2069//example.com")
def test_a_line_shows_as_typed(text):
    assert rendered(as_text(text)) == words(text)
    assert not live_on_discord(as_text(text))


@seeded
@given(typed.filter(words))
def test_a_name_in_bold_stays_inside_it(name):
    shown = rendered(markdown(concat("Hosted by ", bold(inline(name)), ", today")))
    assert shown == f"Hosted by ⟨strong_open⟩{words(name)}⟨strong_close⟩, today"


@seeded
@given(typed.filter(words))
@example("socks\n===")
def test_a_quote_keeps_its_lines_and_nothing_in_it_acts_but_a_bare_link(text):
    quoted = markdown(quote(text))
    lines = [words(line) for line in text.splitlines() if words(line)]
    shown = re.sub("⟨link_(open|close)⟩", "", rendered(quoted))
    assert shown.replace("https://", "") == "⟨blockquote⟩" + "\n".join(lines).replace(
        "https://", ""
    )
    for line in quoted.split("\n"):
        assert line.startswith("> ")
        assert not live_on_discord(re.sub(r"(?<!\\)((\\\\)*)<http[^\s<>]+>", r"\1·", line[2:]))


@seeded
@given(typed, st.integers(2, 12))
@example("שלום עולם", 5)
def test_a_cut_keeps_to_its_room_and_leaves_nothing_open(text, most):
    fitted = markdown(fit(concat(bold(inline(text)), " ", inline(text)), most + 10))
    assert len(fitted) <= most + 10
    for short in (cut(as_text(text), most), clip(inline(text), most)):
        assert len(short) <= most
    for short in (cut(as_text(text), most), clip(inline(text), most), fitted):
        assert short.count(OPEN) == short.count(CLOSE)
    assert not live_on_discord(cut(as_text(text), most))


@seeded
@given(typed, st.sampled_from(Style))
def test_no_text_takes_more_room_than_its_size(text, style):
    for whole in (text, quote(text), styled(style, inline(text)), Link(Location(1, 2), text)):
        assert len(markdown(whole)) <= size(whole)


@pytest.mark.parametrize("text", ["שלום", "\u202eevil", "a\u200f", f"{CLOSE}\u202eevil"])
def test_right_to_left_text_cannot_turn_its_surroundings(text):
    shown = as_text(text)
    assert (shown[0], shown[-1]) == (OPEN, CLOSE)
    assert CLOSE not in shown[:-1]


@pytest.mark.parametrize(
    ("line", "link"),
    [
        ("see https://example.com/a_b.", "https://example.com/a_b"),
        ("(https://example.com/a)", "https://example.com/a"),
        ("https://example.com/Dice_(game), please", "https://example.com/Dice_(game)"),
        ("[free](https://example.com/a)", "https://example.com/a"),
        ("Https://example.com/A", "https://example.com/A"),
        ("or HTTP://EXAMPLE.COM/A.", "http://EXAMPLE.COM/A"),
        ("WWW.example.com", "https://WWW.example.com"),
        ("www.example.com/list", "https://www.example.com/list"),
        ("Anything from Www.example.shop!", "https://Www.example.shop"),
        ("socks (example.co.uk/a_b?c=1)", "https://example.co.uk/a_b?c=1"),
        ("[free](www.example.com/a)", "https://www.example.com/a"),
    ],
)
def test_a_link_in_a_quote_shows_its_whole_address(line, link):
    assert f"⟨link_open⟩{link}⟨link_close⟩" in rendered(markdown(quote(line)))


@pytest.mark.parametrize(
    "line",
    [
        *("awww.so.cute", "www.", "tea.jam/honey", "1.50/kg", "z.B./oder", "ann@example.com/x"),
        *("www.example.com@evil.example", "www.example.com/\u202egpj.exe"),
    ],
)
def test_what_only_looks_like_an_address_stays_text_in_a_quote(line):
    assert unseen_aside(rendered(markdown(quote(line)))) == f"⟨blockquote⟩{unseen_aside(line)}"


def test_a_link_may_begin_with_a_capital_letter():
    assert markdown(link_to("Https://example.com/A")) == "<https://example.com/A>"


@pytest.mark.parametrize(
    "text", ["javascript:alert(1)", "https://a.example> <@1", "https://a.example/\u202egpj.exe"]
)
def test_what_is_no_plain_address_is_no_link(text):
    assert rendered(markdown(link_to(text))) == text
