"""A link's life, from the host's panel to the end of the party."""

import logging
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from engine.table import HOUR
from engine.wishwell.game import LOBBY_LIFE
from tests.office import options, text
from tests.party import invite, swapping
from tests.web.viewing import ask_for_link, free_port, get, link_in, said, watching
from web.settings import WebSettings
from web.site import LISTEN_RETRY


async def with_settings(office, **settings):
    office.web = WebSettings(**{"port": free_port(), **settings})
    await office.restart()
    return f"http://127.0.0.1:{office.web.port}"


async def is_listening(base):
    try:
        return (await get(f"{base}/ping"))[0] == 200
    except aiohttp.ClientConnectorError:
        return False


async def test_it_listens_only_once_a_host_has_asked_and_again_after_a_restart(office):
    base = await with_settings(office)
    host, _ = await invite(office, ["Ann", "Bo"])
    await office.restart()
    assert not await is_listening(base)

    answer = await office.host(host, "Big screen")
    link = link_in(answer)
    assert link.startswith(f"{base}/")
    assert "only on the computer that runs the bot" in text(answer)
    assert not any(link in text(message) for message in office.messages())
    await office.restart()
    async with watching(link) as stream:
        assert [guest["name"] for guest in stream.scene["guests"]] == ["Ann", "Bo"]
    assert await ask_for_link(office, host) == link


async def test_every_game_has_a_screen(office):
    (host,) = office.hire("Ann")
    for command in ("secretsanta new", "wishwell new", "wishwell tournament", "giftdice timer"):
        office.channel = office.guild.create_text_channel(command.replace(" ", "-"))
        await office.slash(host, command)
        async with watching(await ask_for_link(office, host)) as stream:
            assert stream.scene["type"] == ("timer" if "timer" in command else "lobby")
    timers_panel = await office.click(host, "Host")
    assert "Remove a player" not in [option.label for option in options(timers_panel)]


async def test_a_former_cohost_gets_no_link_from_an_old_panel(office):
    host, cohost = await invite(office, ["Ann", "Bo"])
    await office.pick_these(host, await office.host(host, "Co-hosts"), cohost)
    await office.click(cohost, "Accept")
    panel = await office.host_page(cohost, "Big screen")
    question = await office.click(
        cohost, "Replace the link", await office.host(cohost, "Big screen")
    )
    await office.pick_these(host, await office.host(host, "Co-hosts"))
    assert "Only the host" in text(await office.click(cohost, "Big screen", panel))
    assert "Only the host" in text(await office.click(cohost, "Replace the link", question))


async def test_replacing_a_link_closes_its_pages_for_good(office):
    await with_settings(office)
    host, _ = await invite(office, ["Ann", "Bo"])
    shown = await office.host(host, "Big screen")
    old = link_in(shown)
    async with watching(old) as stream:
        question = await office.click(host, "Replace the link", shown)
        new = link_in(await office.click(host, "Replace the link", question))
        assert await stream.next() is None
    for _ in range(2):
        assert [(await get(link))[0] for link in (old, new)] == [404, 200]
        await office.restart()


async def test_a_link_dies_an_hour_after_the_game_even_across_a_restart(office):
    base = await with_settings(office)
    host, *_ = await swapping(office)
    link = await ask_for_link(office, host)
    await office.click(host, "End the game", await office.host(host, "End"))
    await office.wait(HOUR / 2)
    await office.restart()
    await office.wait(HOUR / 2 - 60)
    async with watching(link) as stream:
        await office.wait(120)
        assert await stream.next() is None
    assert (await get(link))[0] == 404
    assert office.sql("SELECT screen FROM tables") == [(None,)]
    await office.restart()
    assert not await is_listening(base)


@pytest.mark.parametrize(("how", "told"), [("ended", "called off"), ("expired", "never started")])
async def test_a_party_that_never_began_says_so_for_an_hour(office, how, told):
    (host,) = office.hire("Ann")
    await office.slash(host, "wishwell new")
    link = await ask_for_link(office, host)
    if how == "ended":
        await office.click(host, "End the game", await office.host(host, "End"))
    else:
        await office.wait(LOBBY_LIFE + 1)
    await office.wait(HOUR - 60)
    async with watching(link) as stream:
        assert told in said(stream.scene["text"])
        await office.wait(120)
        assert await stream.next() is None
    assert (await get(link))[0] == 404


async def test_a_link_dies_at_once_with_its_server(office):
    host, _ = await invite(office, ["Ann", "Bo"])
    link = await ask_for_link(office, host)
    async with watching(link) as stream:
        await office.service.erasure.forget_guild(office.guild.id)
        assert await stream.next() is None
    assert (await get(link))[0] == 404


async def test_a_wrong_link_learns_nothing_and_no_link_is_logged(office, caplog):
    caplog.set_level(logging.INFO)
    for name in ("aiohttp", "bot", "web", "ui", "service"):
        caplog.set_level(logging.DEBUG, name)
    host, _ = await invite(office, ["Ann", "Bo"], title="Our party")
    link = await ask_for_link(office, host)
    base, token, _ = link.rsplit("/", 2)
    assert len(bytes.fromhex(token)) >= 16
    table = (await office.record()).id
    nearly = token[:-1] + ("1" if token.endswith("0") else "0")
    paths = ["", nearly, f"{nearly}/", f"{nearly}/socket", f"{nearly}/main.js", f"{table}/"]
    paths += [f"{token}/photos/0", f"{token}/nothing.js", f"{token}/..%2Fscenes.py"]
    first, *others = [await get(f"{base}/{path}") for path in paths]
    assert first[0] == 404
    assert all(other == first for other in others)

    await get(link)
    with socket.create_connection(("127.0.0.1", urlsplit(link).port)) as garbled:
        garbled.sendall(f"GET /{token}/ HTTP/9\r\n\r\n".encode())
        await get(link)
    assert token not in caplog.text


async def test_a_busy_port_is_explained_and_stops_no_game(office, caplog):
    await with_settings(office)
    host, *_ = people = await swapping(office)
    with socket.create_server(("127.0.0.1", office.web.port)):
        answer = await office.host(host, "Big screen")
        assert f"another program is using port {office.web.port}" in text(answer)
    link = await ask_for_link(office, host)

    await office.bot.ui.website.stop()
    with socket.create_server(("127.0.0.1", office.web.port)):
        await office.restart()
        assert "No link opens until" in caplog.text
        before = (await office.record()).table.line_count
        await office.click((await office.up(people))[0], "Roll")
        assert (await office.record()).table.line_count > before
        await office.wait(3 * LISTEN_RETRY)
    await office.wait(LISTEN_RETRY)
    assert (await get(link))[0] == 200
    assert caplog.text.count("No link opens until") == 1


async def test_a_link_can_be_replaced_while_the_port_is_busy(office):
    await with_settings(office)
    host, _ = await invite(office, ["Ann", "Bo"])
    old = await ask_for_link(office, host)
    await office.bot.ui.website.stop()
    with socket.create_server(("127.0.0.1", office.web.port)):
        await office.restart()
        question = await office.click(
            host, "Replace the link", await office.host(host, "Big screen")
        )
        answer = await office.click(host, "Replace the link", question)
        assert "The old link no longer works" in text(answer)
    new = await ask_for_link(office, host)
    assert [(await get(link))[0] for link in (old, new)] == [404, 200]


async def test_behind_a_proxy_the_sub_path_may_be_stripped_or_kept(office):
    base = await with_settings(office, public_url="https://example.com/office/party")
    host, _ = await invite(office, ["Ann", "Bo"])
    answer = await office.host(host, "Big screen")
    assert "only on the computer" not in text(answer)
    for passed_on in ("", "/office/party"):
        inside = link_in(answer).replace("https://example.com/office/party", base + passed_on)
        assert inside.startswith(base)
        assert (await get(inside))[0] == 200
        status, headers, _ = await get(inside.rstrip("/"))
        assert (status, headers["Location"]) == (302, inside.split("/")[-2] + "/")
        # nginx asks in HTTP 1.0, which has no chunks.
        async with watching(inside, version=aiohttp.HttpVersion10) as stream:
            assert said(stream.scene["howToJoin"]) == "Go to #party in Discord and press Join"
