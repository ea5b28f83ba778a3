"""Open pages: what they are sent, how many there may be, and one that stops reading."""

import asyncio
import socket
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest

from engine.giftdice.actions import EndWithTheShow, ShowNext
from engine.table import actions
from tests.party import invite
from tests.web.crowd import Crowd, names
from tests.web.viewing import TIME_LIMIT, ask_for_link, get, handshake, said, watching
from ui.core.catalogue import Catalogues
from ui.core.text import Drawn, bold, concat
from web.files import static_files
from web.screen import audience
from web.screen.audience import runs
from web.settings import WebSettings


async def until_status(link, wanted):
    async with asyncio.timeout(TIME_LIMIT):
        while (await get(f"{link}socket", "HEAD"))[0] != wanted:
            await asyncio.sleep(0)


@pytest.mark.parametrize("limit", ["viewers_per_server", "viewers_in_all"])
async def test_viewers_are_limited_for_each_party_for_each_server_and_in_all(office, limit):
    office.web = WebSettings(port=0, viewers_per_party=2, **{limit: 3})
    await office.restart()
    party = await (await Crowd(office).open("giftdice new", names(2))).link()
    race = await (await Crowd(office).open("wishwell new", names(2))).link()
    async with watching(party), watching(party):
        assert (await get(f"{party}socket"))[0] == 429
        async with watching(race):
            assert (await get(f"{race}socket"))[0] == 429
        await until_status(race, 200)
    await until_status(party, 200)


async def test_a_page_that_stops_reading_is_dropped_and_delays_nobody(office):
    office.web = WebSettings(port=0, viewers_per_party=2)
    await office.restart()
    crowd = await Crowd(office).open("giftdice new", names(100))
    link = await crowd.link()
    async with AsyncExitStack() as stack:
        reader = await stack.enter_async_context(watching(link))
        stuck = stack.enter_context(socket.socket())
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(("127.0.0.1", urlsplit(link).port))
        stuck.sendall(handshake(f"{urlsplit(link).path}socket"))
        await until_status(link, 429)
        for number in range(600):
            async with office.service.parties.open(crowd.id) as session:
                session.write(0, "title", f"Party {number}")
            await reader.next()
            assert reader.scene["heading"]["title"] == f"Party {number}"
            if (await get(f"{link}socket", "HEAD"))[0] == 200:
                break
        else:
            pytest.fail("The page is still being written to")


async def test_with_no_page_open_no_scene_is_made(office, monkeypatch):
    made, redraw = [], audience.Audience._redraw

    async def counting(self, record):
        made.append(record.revision)
        return await redraw(self, record)

    monkeypatch.setattr(audience.Audience, "_redraw", counting)
    crowd = await Crowd(office).open("wishwell new", names(3))
    link = await crowd.link()
    await crowd.do(actions.Start())
    assert made == []
    async with watching(link) as one, watching(link) as other:
        made.clear()
        await crowd.move()
        assert await one.next() == await other.next()
        assert len(made) == 1


async def test_the_page_follows_the_tables_language_and_forgets_who_asks_for_it(office):
    host, guest = await invite(office, ["Ann", "Bartholomew"])
    link = await ask_for_link(office, host)
    async with watching(link) as stream:
        async with office.service.parties.open((await office.record()).id) as session:
            session.set_language("de")
        scene = await stream.until(lambda scene: scene["heading"]["language"] == "de")
        assert said(scene["howToJoin"]).startswith("Geh in Discord zu #party")
        assert b"Ton einschalten" in (await get(f"{link}words"))[2]
        await office.service.erasure.forget_person(guest.id)
        await stream.until(lambda scene: "Bartholomew" not in repr(scene))


async def test_a_photo_is_served_only_once_the_show_has_come_to_its_gift(office):
    crowd = await Crowd(office).open("giftdice new", names(9))
    await crowd.wrap()
    link = await crowd.link()

    async def served():
        return {gift for gift in range(9) if (await get(f"{link}photos/{gift}"))[0] == 200}

    await crowd.do(actions.Start())
    await crowd.do(EndWithTheShow())
    seen = set()
    async with watching(link) as stream:
        for _ in range(9):
            assert await served() == seen
            await crowd.do(ShowNext())
            await stream.next()
            if stream.scene["gift"]["hasPhoto"]:
                seen.add(stream.scene["gift"]["gift"])
    assert len(await served()) == len(seen) == 5


async def test_every_answer_has_the_strict_policy_and_no_file_names_another_host(office):
    crowd = await Crowd(office).open("wishwell new", names(2))
    link = await crowd.link()
    files = [name for name in static_files() if not name.startswith("fonts/")]
    for name in ["", "art.svg", "words", "nothing", *files]:
        status, headers, body = await get(link + name)
        assert status == (404 if name == "nothing" else 200)
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert "unsafe" not in policy
        assert headers["Referrer-Policy"] == "no-referrer"
        assert b"://" not in body.replace(b"http://www.w3.org/2000/svg", b"")


@pytest.mark.parametrize(
    "name",
    ["**Ann**", "a\\", "\\*\\**", "# `x` <b>", "-# 1. [a](b)", "@everyone :wave:", "🎲 Ann", "*"],
)
def test_a_name_in_a_sentence_stays_as_it_was_typed(name):
    sentence = Catalogues().choose()("line-came-back", name=name)
    assert runs(sentence) == (("bold", name), ("plain", " is back!"))


def test_a_drawing_takes_the_place_of_its_words():
    text = runs(concat(bold("Ann"), " takes ", Drawn("parcel-0", "🟥 Red #1"), "!"))
    assert text == (("bold", "Ann"), ("plain", " takes "), ("art", "parcel-0"), ("plain", "!"))
