"""What the pictures of real parties say, with the longest and the rarest of names."""

import pytest

from service import limits
from tests.office import labels
from tests.party import invite, wrap
from ui.art import canvas, souvenir
from ui.core.catalogue import Catalogues
from ui.wishwell.board import _scene

BENGALI = "সুমন"  # which no font here has
SPOKEN = Catalogues().by_language


@pytest.fixture
def lines(monkeypatch):
    """Every line that is set in a picture."""
    lines, stencil = [], canvas.stencil

    def recording(line, *style):
        lines.append(line)
        return stencil(line, *style)

    for cached in (canvas.label, canvas.paragraph, souvenir.draw_souvenir):
        cached.cache_clear()
    monkeypatch.setattr(canvas, "stencil", recording)
    return lines


def squeezed(*texts):
    return "".join(texts).replace(" ", "")


async def end(office, host):
    await office.click(host, "End the game", await office.slash(host, "giftdice end"))
    await office.wait(120)


@pytest.mark.parametrize("size", [38, 100])
async def test_the_souvenir_has_every_name_and_gift_whole_in_every_language(office, lines, size):
    names = [f"{'W长'[number % 2] * 29}{number:03}" for number in range(size)]
    gifts = [name.rjust(limits.GIFT, name[0]) for name in names]
    title = "M" * limits.TITLE
    people = await invite(office, names, title=title, quick_collect=True)
    for person, gift in zip(people, gifts, strict=True):
        await wrap(office, person, gift)
    await office.click(people[0], "Start")
    await end(office, people[0])
    for language, say in SPOKEN.items():
        await office.slash(people[1], "partydice language", language=language)
        lines.clear()
        souvenir.draw_souvenir.cache_clear()
        answer = await office.click(people[1], "Souvenir")
        assert (answer.response or answer.followups[0]).attachments[0].filename == "souvenir.png"
        givers = [say("souvenir-from", name=name) for name in names]
        shown = squeezed(*lines)
        assert [each for each in (title, *gifts, *givers) if squeezed(each) not in shown] == []


async def test_a_name_that_cannot_be_drawn_is_replaced_by_the_user_name(office, lines):
    people = await invite(office, [BENGALI, "🎄", "Cy"], quick_collect=True)
    await wrap(office, people[0], "Tea")
    await office.click(people[0], "Start")
    await office.wait(5)
    assert {"@user1", "@user2"} <= set(lines)
    await end(office, people[0])
    lines.clear()
    await office.click(people[0], "Souvenir")
    assert {"@user1", "@user2", SPOKEN["en"]("souvenir-from", name="@user1")} <= set(lines)


@pytest.mark.parametrize("language", SPOKEN)
async def test_a_wide_name_leaves_room_for_the_rest_of_a_races_caption(office, lines, language):
    people = office.hire("W" * 32, "长" * 32)
    await office.slash(people[0], "wishwell new", language=language)
    for person in people:
        await office.click(person, SPOKEN[language]("button-join"))
    await office.press(people[0], "start", office.table())
    for _ in range(6):
        await office.click((await office.up(people))[0], labels(office.table())[0])
    caption = _scene(await office.context()).caption
    assert "…" in caption
    assert squeezed(caption) in squeezed(*lines)
