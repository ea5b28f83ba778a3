"""No text is too long for the catalogues, and no draft too long for Discord."""

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.draft import Draft, Encoder, Picture
from tests.ui.test_catalogue import LANGUAGES, patterns
from ui.core.catalogue import Catalogues


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", [1300, 2501, 50_000])
def test_every_message_takes_texts_of_any_length(language, length):
    say = Catalogues().by_language[language]
    for (key, attribute), places in patterns(language).items():
        short = say.part(key, attribute, **dict.fromkeys(places, "§"))
        long = say.part(key, attribute, **dict.fromkeys(places, "§" * length))
        assert long == short.replace("§", "§" * length), key


@pytest.mark.parametrize("typed", ["\0name\0", "\0roll\0" * 20, r"\1 \g<0>" * 20])
def test_no_text_is_taken_for_a_placeholder(typed):
    say = Catalogues().choose()
    assert say.plain("removed", name=typed) == say.plain("removed", name="§").replace("§", typed)


def passages(most):
    units = st.sampled_from(["x", "ab ", "a line\n", "🎁" * 700 + "\n"])
    return st.builds(lambda unit, size: (unit * size)[:size], units, st.integers(1, most))


@st.composite
def embeds(draw):
    embed = discord.Embed(title="Title", description=draw(passages(9000)))
    for _ in range(draw(st.sampled_from([0, 2, 30]))):
        embed.add_field(name="Name", value=draw(passages(1500)))
    return embed.set_footer(text=draw(passages(2048)))


drafts = st.builds(Draft, passages(7000), st.lists(embeds(), max_size=3))


def receiver_questions(*messages):
    pieces = []
    for message in messages:
        pieces.append(message.content)
        for embed in message.embeds:
            fields = [piece for field in embed.fields for piece in (field.name, field.value)]
            pieces += [embed.title, embed.description, *fields, embed.footer.text]
    return "".join("".join(filter(None, pieces)).replace("\N{ZERO WIDTH SPACE}", "").split())


@settings(deadline=None, max_examples=60)
@given(drafts)
def test_a_split_draft_fits_and_loses_no_letter(draft):
    parts = draft.split()
    assert all(part.fits and receiver_questions(part) for part in parts)
    assert receiver_questions(*parts) == receiver_questions(draft)


def test_a_split_keeps_lines_whole_and_ends_with_the_controls_and_the_picture():
    lines = [f"Guest {number} was the Santa of guest {number + 1}" for number in range(100)]
    row, picture = [discord.ui.Button(label="Go")], Picture("a.png", "A gift", bytes)
    first, last = Draft("\n".join(lines), rows=[row], pictures=[picture], linger=5).split()
    assert [*first.content.splitlines(), *last.content.splitlines()] == lines
    assert (first.rows, first.pictures, first.linger) == ((), (), 0)
    assert (last.rows, len(last.pictures), last.linger) == ([row], 1, 5)


async def test_a_message_that_cannot_be_split_is_cut_short_and_logged(caplog):
    cards = [discord.Embed(description="x" * 5000).add_field(name="Short", value="stays")] * 12
    sent = await Encoder().to_edit(Draft("y" * 3000, cards, [[discord.ui.Button(label="Go")]]))
    assert len(sent["content"]) == 2000
    assert len(sent["embeds"]) == 10
    assert 5000 < sum(map(len, sent["embeds"])) <= 6000
    assert {embed.fields[0].value for embed in sent["embeds"]} == {"stays"}
    assert sent["view"].children[0].label == "Go"
    assert "too long" in caplog.text
