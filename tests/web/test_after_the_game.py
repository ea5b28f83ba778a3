"""The link of a game that is over: it can be replaced, and it follows `Play again`."""

import pytest

from engine.table import HOUR, actions
from tests.office import labels, text
from tests.web.crowd import Crowd, names
from tests.web.viewing import ask_for_link, get, link_in, watching

GAMES = ["giftdice new", "secretsanta new", "wishwell new", "wishwell tournament", "giftdice timer"]
PLAYED = ["giftdice new", "wishwell new", "wishwell tournament"]


async def ended(office, command, *, played):
    crowd = await Crowd(office).open(command, names(1 if "timer" in command else 3))
    link = await crowd.link()
    if played:
        await crowd.start()
    await crowd.do(actions.End())
    await office.wait(60)
    return crowd, link


@pytest.mark.parametrize(
    ("command", "played"), [*((one, False) for one in GAMES), *((one, True) for one in PLAYED)]
)
async def test_a_host_can_replace_the_link_after_the_end(office, command, played):
    crowd, old = await ended(office, command, played=played)
    shown = await office.host(crowd.host, "Big screen")
    assert link_in(shown) == old
    question = await office.click(crowd.host, "Replace the link", shown)
    new = link_in(await office.click(crowd.host, "Replace the link", question))
    assert [(await get(link))[0] for link in (old, new)] == [404, 200]
    await office.wait(HOUR - 30)
    assert (await get(new))[0] == 404


@pytest.mark.parametrize("command", PLAYED)
async def test_the_link_follows_play_again_for_good(office, command):
    crowd, link = await ended(office, command, played=True)
    old_panel = await office.host(crowd.host, "Big screen")
    question = await office.click(crowd.host, "Replace the link", old_panel)
    await office.click(crowd.people[1], "Play again")
    async with watching(link) as stream:
        assert stream.scene["type"] == "lobby"

    answer = await office.click(crowd.host, "Replace the link", question)
    assert "belongs to the new game" in text(answer)
    assert "Replace the link" not in labels(answer)
    await office.restart(down_for=HOUR + 60)
    assert (await ask_for_link(office, crowd.host)).split("/")[-2] == link.split("/")[-2]
