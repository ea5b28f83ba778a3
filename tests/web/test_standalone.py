"""Parties that are opened on the start page."""

import re
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from engine.table import DAY, Stage
from service.use_cases import links
from tests.web.phone import OF_DISCORD, beside, controls, new_token, words
from tests.web.standalone import add_guests, draw, standalone
from ui.core.controls import Trait

ELSEWHERE = ("again", "leave-now", "decline-now", "invite-again")
"""These would take the page to another party or link."""
OF_A_SERVER = re.compile(r"Discord|channel|server|moderator|\bping")


@pytest.fixture
async def site(tmp_path):
    async with standalone(tmp_path / "party.db") as site:
        yield site


def count(site, table):
    with closing(sqlite3.connect(site.path)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def get(site, link):
    async with (await site.phones.at(link)).session.get(link) as answer:
        return answer.status, await answer.text()


async def test_only_the_start_pages_link_opens_a_party(site):
    old, wish = site.start_link, {"token": new_token(), "name": "Eve", "kind": "giftdice"}
    host = await site.open()
    join = host.seat["host"]["join"]["url"]
    site.service.keys.replace_start_token()
    for link in (old, beside(old, new_token()), host.link):
        assert (await (await site.phones.at(link)).post("enter", wish))[0] == 404
    await (await site.phones.at(join)).post("enter", wish)
    foreign = {"Origin": "https://elsewhere.example"}
    stranger = await site.phones.at(site.start_link)
    assert (await stranger.post("enter", wish, headers=foreign))[0] == 403
    assert (await get(site, site.start_link))[0] == 200
    assert count(site, "tables") == 1
    assert site.service.keys.start_token.encode() not in site.path.read_bytes()


async def test_a_request_that_is_sent_twice_opens_one_party_and_a_bad_one_none(site):
    phone, wish = await site.phones.at(site.start_link), {"token": new_token(), "kind": "giftdice"}
    assert await phone.post("enter", wish | {"name": " "}) == (409, "Please type a name.")
    assert (await phone.post("enter", wish | {"name": "A", "kind": "timer"}))[0] == 409
    assert (await phone.post("enter", wish | {"name": "A", "kind": "-7"}))[0] == 409
    for _ in range(2):
        assert (await phone.post("enter", wish | {"name": "<b>Hana"}))[0] == 204
    assert count(site, "tables") == 1
    async with phone.session.get(site.start_link) as page:
        assert f'{wish["token"]}/">Gift Dice · &lt;b&gt;Hana' in await page.text()
    assert wish["token"] not in (await get(site, site.start_link))[1]


@pytest.mark.parametrize("kind", ["secretsanta", "giftdice", "tournament"])
@pytest.mark.parametrize("takes_part", [True, False])
async def test_the_host_is_a_guest_unless_they_say_otherwise(site, kind, takes_part):
    host = await site.open(kind, takes_part=takes_part)
    (gran,) = await site.join(host, "Gran")
    assert len((await site.record()).table.players) == 1 + takes_part
    assert "host" not in gran.seat
    assert (await get(site, f"{gran.link}join.svg"))[0] == 404
    assert (await get(site, host.link + host.seat["host"]["join"]["code"]))[0] == 200
    assert host.seat["host"]["join"]["url"] in host.seat["host"]["join"]["message"]
    assert "only on the computer" in words(host.seat["host"]["join"]["reach"])


@pytest.mark.parametrize("kind", ["secretsanta", "giftdice", "tournament"])
@pytest.mark.parametrize("is_under_way", [False, True])
async def test_no_control_speaks_of_discord(site, kind, is_under_way):
    host = await site.open(kind)
    await site.join(host, "Ann", "Bo")
    if is_under_way:
        await (draw(host) if kind == "secretsanta" else host.host("Start"))
    before, presenter = await site.record(), site.site.guests._ui.presenters[kind]
    told = {}
    for verb, control in presenter.controls.by_verb.items():
        if Trait.NEEDS_DISCORD in control.traits or verb in ELSEWHERE:
            continue
        fields = {"text": "1"} if control.is_form else None
        for numbers in (":1:1:1", ":3", ":0"):
            answer = await host.send(
                f"pd:{kind}:{before.id}:{verb}{numbers}", values=["1"], fields=fields
            )
            told[verb + numbers] = words(answer)
            async with site.service.parties.open(before.id) as session:
                session.record = replace(session.record, table=before.table)
    wrong = {
        key: one
        for key, one in told.items()
        if OF_A_SERVER.search(one) or OF_DISCORD.search(one) or "went wrong" in one
    }
    assert wrong == {}


@pytest.mark.parametrize(
    ("kind", "label"), [("giftdice", "Start at small tables"), ("tournament", "Start")]
)
async def test_a_big_party_splits_into_tables_plays_to_its_end_and_again(site, kind, label):
    host = await site.open(kind)
    guests = await site.join(host, *(f"Guest {number}" for number in range(16)))
    await host.host(label)
    assert len((await site.record()).table.rooms) == 3
    await guests[0].until(lambda: guests[0].seat["room"] and guests[0].scene)
    await site.restart()
    await (await host.open()).tap("End the game", await host.host("Party", "End"))
    assert (await site.record()).table.stage is Stage.OVER
    await (await guests[0].open()).tap("Play again")
    assert count(site, "tables") == 2
    assert "host" in (await host.open()).seat
    assert count(site, "outbox") == 0


async def test_the_draw_comes_on_time_and_a_co_host_can_help(site):
    host = await site.open(takes_part=False)
    ann, *_ = await site.join(host, "Ann", "Bo", "Cy")
    await host.fill(await host.host("Party", "Settings", "Dates and regions"), draw_at="in 2 hours")
    (picker,) = [
        one for one in controls(await host.host("Party", "Co-hosts")) if one["type"] == "people"
    ]
    await host.send(picker["id"], players=[str(ann.seat["player"])])
    await ann.tap("Accept")
    await ann.until(lambda: "host" in ann.seat)
    await site.restart()
    await site.wait(7300)
    assert sorted(await site.pairs()) == ["Ann", "Bo", "Cy"]
    assert "news for you" in (await host.open()).seat["host"]["call"]


async def test_next_year_has_the_same_guests_and_other_pairs(site):
    host = await site.open(handover="in_person")
    await add_guests(host, "Name,Family\nAnn,Lee\nBo,Lee\nCy\nDi\nEd")
    await draw(host)
    last_year, guild = await site.pairs(), (await site.record()).guild
    assert "The same as" not in (await get(site, site.start_link))[1]
    await host.tap("Close it, names stand", await host.host("Party", "End"))
    await site.wait(360 * DAY)
    assert count(site, "tables") == 0
    assert "With Ann, Bo, Cy, Di, …" in (await get(site, site.start_link))[1]

    host = await site.open(str(guild), "hana")
    form = await host.host("Guests", "Add guests")
    await host.tap("Add them", await host.fill(form))
    await draw(host)
    exchange, pairs = (await site.record()).table.game.exchange, await site.pairs()
    assert (exchange.handover, len(exchange.exclusions), len(exchange.avoid)) == ("in_person", 1, 6)
    assert len(pairs) == 6
    assert not {(a.title(), b.title()) for a, b in pairs.items()} & {*last_year.items()}
    await host.tap("Close it, names stand", await host.host("Party", "End"))
    await site.wait(460 * DAY)
    assert (count(site, "past_guests"), count(site, "pairs")) == (0, 0)


async def test_erasing_takes_a_name_out_of_next_years_list(site):
    host = await site.open()
    ann, _ = await site.join(host, "Annabel", "Bo")
    await draw(host)
    await host.tap("Close it, names stand", await host.host("Party", "End"))
    assert count(site, "past_guests") == 3
    await ann.send("partydice:forget")
    assert count(site, "past_guests") == 2
    assert "Annabel" not in (await get(site, site.start_link))[1]


async def test_whoever_runs_it_gives_a_host_a_new_link_and_all_are_told(site):
    host = await site.open()
    (ann,) = await site.join(host, "Ann")
    ((record, player),) = await links.hosts_by_link(site.service)
    invitation = beside(host.link, await links.invite_host_again(site.service, record.id, player))
    status, page = await get(site, host.link)
    assert status == 410 and "Whoever runs partydice" in page
    await ann.until(lambda: "new invitation for Hana" in words(ann.parts.get("news")))
    assert "host" in (await site.phones.enter(invitation)).seat


@pytest.mark.parametrize(
    ("url", "kind", "is_warned"),
    [
        ("https://odd-words.trycloudflare.com", "secretsanta", True),
        ("http://192.168.1.20:8642", "secretsanta", True),
        ("https://party.example.com", "secretsanta", False),
        ("https://odd-words.trycloudflare.com", "giftdice", False),
    ],
)
async def test_a_party_of_weeks_is_warned_if_its_links_will_not_last(site, url, kind, is_warned):
    await site.restart(public_url=url)
    host = await site.open(kind, handover="in_person")
    assert ("longer than its links" in words(host.seat["host"])) == is_warned


async def test_a_page_says_that_a_code_has_come_and_that_the_santas_are_revealed(site):
    host = await site.open(handover="digital", reveals=True)
    guests = dict(
        zip(("Hana", "Ann", "Bo"), (host, *await site.join(host, "Ann", "Bo")), strict=True)
    )
    await draw(host)
    form = await host.tap("Leave a code", await host.tap("My secret"))
    assert "at once and for good" in words(form)
    await host.fill(form, code="TEA-1")
    receiver = guests[(await site.pairs())["Hana"]]
    assert "TEA-1" in words(await receiver.tap("My secret"))
    assert "Your gift is here!" in words((await receiver.open()).seat)
    await host.host("Party", "Reveal the Santas", "Reveal them")
    await receiver.until(lambda: "The secret is out" in words(receiver.seat))


async def test_whoever_needs_a_region_or_has_an_invitation_is_told_so(site):
    host = await site.open()
    await add_guests(host, "Name,Region\nAnn,EU\nBo,US")
    (zoe,) = await site.join(host, "Zoe")
    await zoe.tap("US", await zoe.tap("Choose your region"))
    assert len((await site.record()).table.players) == 4
    again = await site.phones.at(host.seat["host"]["join"]["url"])
    assert (
        "invitation is waiting"
        in (await again.post("enter", {"token": new_token(), "name": "ann"}))[1]
    )


async def test_only_a_host_can_take_a_listed_child_into_their_care(site):
    host = await site.open(handover="in_person")
    invitation = (await add_guests(host, "Mia"))["Mia"]
    (ann,) = await site.join(host, "Ann")
    assert (await ann.fill(await ann.tap("Bring someone"), name="Mia"))["refused"]
    await host.fill(await host.tap("Bring someone"), name="mia")
    assert [one["name"] for one in (await host.open()).parts["own"]["seats"]] == ["Hana", "Mia"]
    assert (await get(site, invitation))[0] == 404
