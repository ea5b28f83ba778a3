"""What a guest's link refuses: other sites, other parties, and too much at once."""

import asyncio
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.web.conftest import lasting_links
from tests.web.mixed import mixed
from tests.web.phone import new_token, words
from tests.web.test_connections import connections, until_closed
from tests.web.viewing import ask_for_link, get
from web.settings import Rate


async def with_limits(office, **limits):
    office.web = lasting_links(**limits)
    await office.restart()


def tap(control="partydice:privacy", **more):
    return {"once": new_token(), "control": control, **more}


@pytest.mark.parametrize("origin", ["https://shop.example", "null", "http://127.0.0.1:1"])
async def test_another_site_can_neither_post_nor_listen(office, phones, origin):
    party = await mixed(office, phones)
    gran, stranger, headers = party.guests[0], await phones.at(party.link), {"Origin": origin}
    assert (await gran.post("tap", tap(), headers=headers))[0] == 403
    assert (await stranger.post("enter", {"token": new_token(), "name": "X"}, headers=headers))[
        0
    ] == 403
    for link in (gran.link, await ask_for_link(office, party.host)):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await gran.session.ws_connect(f"{link}socket", origin=origin)
    own = {"Origin": gran.link.rsplit("/", 2)[0]}
    assert (await gran.post("tap", tap(), headers=own))[0] == 200


async def test_a_guest_of_one_party_reaches_nothing_of_another(office, phones):
    ours = await mixed(office, phones)
    office.channel = office.guild.create_text_channel("other")
    theirs = await mixed(office, phones, by_link=("Hidden",))
    gran, other = ours.guests[0], theirs.guests[0].parts["own"]["party"]
    before, own = await office.record(), gran.parts["own"]["party"]
    for verb in ("join", "secret", "souvenir", "host", "for:3:secret", "nonsense"):
        assert (await gran.send(f"pd:secretsanta:{other}:{verb}"))["refused"]
    assert (await gran.send(f"pd:secretsanta:{own}:draw"))["refused"]
    assert (await gran.send("partydice:games"))["refused"]
    souvenir = await theirs.guests[0].send(f"pd:secretsanta:{other}:souvenir")
    picture = souvenir["messages"][0]["files"][0]["url"]
    for name in (
        f"socket?party={other}",
        f"photos/0?party={other}",
        picture,
        picture.replace(other, own),
    ):
        assert (await get(gran.link + name))[0] == 404
    assert await office.record() is before
    assert "Hidden" not in "".join([*gran.frames, *map(words, gran.answers)])


async def test_only_an_own_link_acts(office, phones):
    party = await mixed(office, phones)
    for link in (party.link, await ask_for_link(office, party.host)):
        assert (await (await phones.at(link)).post("tap", tap()))[0] == 404
    assert (await get(f"{party.link}socket", "HEAD"))[0] == 404


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b'{"once": "1", "control": "x"}',
        b"[" * 20_000,
        b'{"control": 7}',
    ],
    ids=range(7),
)
async def test_a_malformed_request_is_refused_with_a_sentence(office, phones, body):
    party = await mixed(office, phones)
    for url in (f"{party.guests[0].link}tap", f"{party.link}enter"):
        status, _, why = await get(url, "POST", data=body)
        assert (status, why) == (400, b"I could not read that. Please reload the page.")


async def test_a_gigabyte_is_refused_before_it_is_sent(office, phones):
    party = await mixed(office, phones)
    async with connections(party.link) as connect:
        for url, size in ((f"{party.guests[0].link}tap", 2**30), (f"{party.link}enter", 40_000)):
            head = (
                f"POST {urlsplit(url).path} HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n"
            )
            answer = await until_closed(await connect(head.encode()))
            assert answer.startswith(b"HTTP/1.1 413") and b"up to 8 MB" in answer


async def test_stalled_uploads_of_one_guest_hold_up_no_other(office, phones):
    party = await mixed(office, phones)
    gran, kit = party.guests
    head = (
        f"POST {urlsplit(gran.link).path}tap HTTP/1.1\r\nHost: x\r\nContent-Length: 99999\r\n\r\n"
    )
    async with connections(party.link) as connect:
        readers = [await connect(head.encode()) for _ in range(3)]
        first, rest = await asyncio.wait(
            [asyncio.create_task(one.readline()) for one in readers], return_when="FIRST_COMPLETED"
        )
        assert first.pop().result().startswith(b"HTTP/1.1 503")
        assert (await kit.post("tap", tap(photos={"photo": ["AAAA" * 20_000]})))[0] == 200
        for task in rest:
            task.cancel()


async def test_limits_count_by_link_though_all_share_one_address(office, phones):
    await with_limits(office, taps=Rate(5, 1))
    gran, kit = (await mixed(office, phones)).guests
    statuses = [(await gran.post("tap", tap()))[0] for _ in range(7)]
    assert statuses == [200] * 5 + [429] * 2
    assert (await kit.post("tap", tap()))[0] == 200
    await office.wait(1)
    assert [(await gran.post("tap", tap()))[0] for _ in range(2)] == [200, 429]


async def test_a_links_oldest_page_makes_way_and_a_party_has_a_limit(office, phones):
    await with_limits(office, pages_per_link=2, pages_per_party=4)
    party = await mixed(office, phones)
    gran, kit = party.guests
    for _ in range(2):
        await (await phones.at(gran.link)).open()
    await gran.until_closed()
    await (await phones.at(kit.link)).open()
    assert (await get(f"{kit.link}socket", "HEAD"))[0] == 429


async def test_a_page_that_talks_is_cut_off(office, phones):
    gran = (await mixed(office, phones)).guests[0]
    await gran._socket.send_bytes(b"x" * 100_000)
    await gran.until_closed()
    assert (await gran.open()).seat["name"] == "Gran"
