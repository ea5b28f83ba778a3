"""Panels stay small, and each opens with what is to be done."""

import re

import pytest

from tests.office import controls, labels, text
from tests.party import wrap
from tests.ui.exchange import steps
from tests.ui.exchange.steps import drawn, invite, mark, secret, undrawn, write
from ui.core.catalogue import Catalogues

KINDS = [("secretsanta", None), ("giftdice", "pile"), ("giftdice", "draw"), ("giftdice", "double")]


async def open_party(office, command, mode, **options):
    office.command = command
    return await invite(office, 4, **options, **({"mode": mode} if mode else {}))


def to_do(shown):
    return re.findall(r"^- (\w+)", text(shown), re.M)


async def stages(office, command, mode):
    """Takes a party through its life, and yields its host at each stage."""
    host, guests = await open_party(office, command, mode, date="20 Jan")
    yield host
    await office.host(host, "Close sign-up")
    late, later = office.hire("Zoe", "Yan")
    await office.click(late, "Join")
    await office.wait(600)
    yield host
    if mode != "pile":
        await office.click(host, "Draw names")
        yield host
    await office.pick(host, await office.host(host, "Let in"))
    await steps.leave(office, guests[0])
    await steps.host_form(office, host, "Party details", date="21 Jan")
    await office.wait(14 * 24 * 3600)
    yield host
    await office.wait(41 * 24 * 3600)
    if command == "giftdice":
        await office.click(host, "Start")
        await office.click(later, "Join")
        yield host
        await office.host(host, "Pause")
        yield host
    sure = await office.slash(host, f"{command} end")
    await office.click(host, "End the game" if mode else "Close it, names stand", sure)
    await office.wait(120)
    yield host


@pytest.mark.parametrize(("command", "mode"), KINDS)
async def test_public_messages_are_small_at_every_stage(office, command, mode):
    async for host in stages(office, command, mode):
        panel = await office.click(host, "Host")
        assert "Host's controls" in text(panel)
        for message in office.messages():
            rows = [row for row in message.components if hasattr(row.children[0], "label")]
            assert len(rows) <= 2


@pytest.mark.parametrize(("command", "mode"), [KINDS[0], KINDS[-1]])
async def test_a_dm_links_to_every_button_that_it_names(office, command, mode):
    say = Catalogues().choose()
    names = {say(f"button-{key}") for key in ("secret", "host", "wishes", "questions", "wrap")}
    names |= {"Join", "Leave", "Start", "Sent", "Received", "Let in", "Draw names", "Keep it open"}
    async for _ in stages(office, command, mode):
        pass
    sent = [call.json for call in office.env.http_requests if call.method == "POST"]
    dms = [one for one in sent if one and "Open the party" in str(one.get("components"))]
    said = "\n".join(dm["content"] + str(dm.get("embeds")) for dm in dms)
    for words in ("names are drawn", "asking to be let in", "has changed", "reminder", "closes on"):
        assert words in said
    assert "[My secret](https://discord.com/channels/" in said
    unlinked = re.sub(r"\[[^]]+\]\(https://discord\.com/channels/[\d/]+\)", "", said)
    assert [name for name in names if re.search(rf"\b{name}\b", unlinked)] == []


@pytest.mark.parametrize(
    ("command", "mode", "first_step", "button"),
    [
        ("secretsanta", None, "Write", "Wishlist and address"),
        ("giftdice", "double", "Write", "Wishlist and address"),
        ("giftdice", "pile", "Wrap", "Wrap gift"),
    ],
)
async def test_join_answers_privately_with_the_next_step(office, command, mode, first_step, button):
    await open_party(office, command, mode)
    answer = await office.click(office.hire("Zoe")[0], "Join")
    assert answer.followups[-1].message.flags.ephemeral
    assert text(answer).startswith("You're in!")
    assert to_do(answer)[0] == first_step
    assert (labels(answer)[0], controls(answer)[0].style.name) == (button, "primary")
    assert "Zoe" in text(office.table())


async def test_my_secret_opens_with_what_is_to_do_and_stops_asking_for_what_is_done(office):
    _, (ann, *others) = await drawn(office, mode="double", budget="15 €", date="20 Feb")
    assert to_do(await secret(office, ann)) == ["Write", "Wrap", "Give", "Get"]
    for who in others:
        await write(office, who, note="My desk")
    shown = await secret(office, ann)
    assert to_do(shown) == ["Write", "Wrap", "Give", "Send"]
    places = [
        text(shown).index(words)
        for words in ("gag gift", "Next", "15 €", "February 20", "After that")
    ]
    assert places == sorted(places)
    assert to_do(await write(office, ann, wishlist="tea")) == ["Wrap", "Give", "Send"]
    assert to_do(await write(office, ann, wishlist="tea", note="1 Elm Row")) == ["Wrap", "Send"]
    assert to_do(await wrap(office, ann, "a teapot")) == ["Send"]
    shown = await mark(office, ann, "Sent")
    assert "nothing to do" in text(shown)
    assert "Next" not in text(shown)
    assert "primary" not in [control.style.name for control in controls(shown)]


async def test_drawing_again_says_how_many_times_are_left_afterwards(office):
    host, _ = await drawn(office)
    for left in ("After this draw, you can.* 2 more times", "After this.* once more", "last time"):
        sure = await office.host(host, "Draw again")
        assert re.search(left, text(sure))
        await office.click(host, "Draw again", sure)
    assert "3 times in all" in text(await office.host(host, "Draw again"))


async def test_the_host_is_told_when_the_guests_allow_no_draw(office):
    office.command = "secretsanta"
    host, (ann, _) = await drawn(office, 2)
    await steps.leave(office, ann)
    panel = text(await office.click(host, "Host"))
    assert "allow no complete draw" in panel and "volunteer" in panel
    assert "Letting someone in" not in panel


async def test_before_the_game_a_double_draw_says_which_gift_to_send(office):
    host, (ann, *others) = await undrawn(office, mode="double")
    for who in others:
        await write(office, who, note="My desk")
    await office.click(host, "Draw names")
    await office.host(host, "Send a reminder")
    await office.wait(steps.NEWS_DELAY)
    for shown in (await secret(office, ann), office.dms(ann)[-1]):
        assert "Send your Secret Santa gift," in text(shown)


async def test_the_host_of_a_secret_santa_is_told_to_close_it_once_every_gift_has_arrived(office):
    office.command = "secretsanta"
    host, guests = await drawn(office, 3)
    for who in guests:
        assert "has arrived" not in text(await office.click(host, "Host"))
        await mark(office, who, "Received")
    assert "Every gift has arrived" in text(await office.click(host, "Host"))
