"""`Add guests`, from the preview to each guest's invitation."""

import logging

import pytest

from tests.office import selects, text
from tests.service.test_guest_lists import TABLE, workbook
from tests.web.phone import controls, words
from tests.web.standalone import add_guests, draw, invitations_in, preview, standalone
from ui.core.catalogue import Catalogues

LISTED = (
    "Name;Team;Country\nAnn;Ops;DE\nBo;ops;de\nCy;;DE\nDi;;DE\nEd;;India\nFay;;India\nHana;;India"
)


@pytest.fixture
async def site(tmp_path):
    async with standalone(tmp_path / "party.db") as site:
        yield site


def is_stuck(answer):
    return next(one for one in controls(answer) if one.get("label") == "Add them")["disabled"]


async def test_a_list_is_previewed_and_added_with_its_teams_and_regions(site):
    host = await site.open()
    shown = await preview(host, LISTED)
    for told in (
        "New guests: 6",
        "will not draw each other: Ops",
        "region: DE, India",
        "not added again (1): Hana",
    ):
        assert told in words(shown)
    assert len((await site.record()).table.players) == 1
    await site.restart()
    added = await (await host.open()).tap("Add them", shown)
    assert list(invitations_in(added)) == ["Ann", "Bo", "Cy", "Di", "Ed", "Fay"]
    assert (await host.tap("Add them", shown))["refused"]
    assert "have not opened" in words(await host.host("Draw names"))
    await draw(host)
    pairs = await site.pairs()
    assert {pairs["Ann"], pairs["Bo"]} == {"Cy", "Di"}
    assert {pairs[one] for one in ("Ed", "Fay", "Hana")} == {"Ed", "Fay", "Hana"}
    ann = await site.phones.enter(invitations_in(added)["Ann"])
    assert f"gift to {pairs['Ann']}" in words(await ann.tap("My secret"))


async def test_teams_and_regions_can_be_switched_off(site):
    host = await site.open()
    first = await preview(host, LISTED)
    shown = await host.tap(
        "Ignore the regions", await host.tap("Ignore households or teams", first)
    )
    assert "out of date" in words(await host.tap("Add them", first))
    await host.tap("Add them", shown)
    exchange = (await site.record()).table.game.exchange
    assert (len(exchange.guests), exchange.exclusions, exchange.regions) == (7, (), 0)


async def test_namesakes_and_long_names_are_mended_before_anyone_is_added(site):
    host, long = await site.open("tournament"), "Maximiliana " * 3 + "<m@example.com>"
    shown = await preview(host, f"Sam\nsam\n{long}\nJo <jo@example>")
    for told in (
        "More than one is called Sam",
        "Too long for a name",
        "is not valid, and is left out (1): Jo",
    ):
        assert told in words(shown)
    assert is_stuck(shown) and (await host.tap("Add them", shown))["refused"]
    shown = await host.fill(await host.tap("sam", shown), name="Sam B.")
    shown = await host.fill(await host.tap(("Maximiliana " * 3).strip(), shown), name="")
    assert list(invitations_in(await host.tap("Add them", shown))) == ["Jo", "Sam", "Sam B."]


async def test_a_list_must_fit_the_party(site):
    host = await site.open()
    assert "a party takes 100" in words(await preview(host, "\n".join(f"G{n}" for n in range(101))))
    assert "Places left: 99" in words(await preview(host, "\n".join(f"G{n}" for n in range(100))))
    assert "no guest" in words(await preview(host, " \n"))
    team = "Name,Team\n" + "\n".join(f"G{n},All" for n in range(8))
    assert "no draw could keep so many apart: All" in words(await preview(host, team))


async def test_an_invitation_is_shown_again_until_it_is_used_and_the_database_has_none(site):
    host = await site.open()
    first = await add_guests(host, workbook(Team=TABLE))
    await site.restart()
    await site.phones.enter(first.pop("Jörg Weiß"))
    again = await (await host.open()).host("Invitations")
    assert invitations_in(again) == first
    (cards,) = again["messages"][0]["files"]
    async with host.session.get(host.link + cards["url"]) as answer:
        assert (await answer.read()).startswith(b"%PDF")
    stored = b"".join(file.read_bytes() for file in site.path.parent.glob("party.db*"))
    assert not any(link.split("/")[-2].encode() in stored for link in first.values())
    assert b"zoe@example.com" not in stored  # without a mail server it is of no use

    site.service.keys.path.unlink()
    assert invitations_in(await host.host("Invitations")).keys() == first.keys()
    await site.phones.enter(first["Zoë O'Hare"])
    assert list(invitations_in(await host.host("Invitations"))) == ["Íñigo Núñez"]


async def test_a_guest_who_is_removed_unopened_is_erased_and_a_latecomer_is_let_in(site):
    host = await site.open()
    links = await add_guests(host, "Ann\nBo\nCy\nTypo")
    await host.tap("Remove", await host.host("Guests", "Remove a player", "Typo"))
    assert "Typo" not in (one.name for one in (await site.record()).people.values())
    async with host.session.get(links["Typo"]) as answer:
        assert answer.status == 404
    await draw(host)
    shown = await preview(host, "Name,Team\nDi,A\nAnn,A")
    assert "may change a name" in words(shown) and "only before a draw" in words(shown)
    await host.tap("Add them", shown)
    assert sorted(await site.pairs()) == ["Ann", "Bo", "Cy", "Di", "Hana"]


async def test_only_a_host_adds_guests_or_sees_invitations(site):
    host = await site.open()
    (ann,) = await site.join(host, "Ann")
    await add_guests(host, "Bo")
    for verb in ("add-guests", "invitations", "add-them:1", "invitation-of", "mail-again-now"):
        answer = await ann.send(f"pd:secretsanta:{ann.parts['own']['party']}:{verb}", values=["3"])
        assert words(answer) == "Only a host can do that."


async def test_a_party_in_discord_takes_a_list_too(office, phones):
    (host,) = office.hire("Hana")
    await office.slash(host, "secretsanta new")
    await office.click(host, "Join")
    form = await office.host(host, "Add guests")
    shown = await host.submit_modal(form, {"list": "Hana\n@everyone\nGran"})
    assert "New guests: **2**" in text(shown)
    added = await office.click(host, "Add them", shown)
    files = {
        one.filename: office.env.backend.cdn.get(one.url)
        for one in added.response.message.attachments
    }
    assert files["invitations.pdf"].startswith(b"%PDF")
    link = files["invitations.txt"].decode().split("Gran: ")[1].split()[0]
    assert link in text(await office.pick(host, added, "Gran"))
    assert "Gran\N{NO-BREAK SPACE}🔗" in text(office.table())
    assert (await phones.enter(link)).seat["name"] == "Gran"


@pytest.mark.parametrize("language", Catalogues().by_language)
async def test_a_list_at_every_limit_fits_discords_messages(office, phones, language, caplog):
    (host,) = office.hire("Hana")
    await office.slash(host, "secretsanta new", language=language, regions="A, B")
    await office.slash(host, "partydice language", language=language)
    wide = ["*" * 78 + f"{number:02}" for number in range(100)]
    rows = [
        [one[:: 1 - number % 2 * 2], f"{one}@", f"{number // 2}{one}"[:70], one, one]
        for number, one in enumerate(wide)
    ]
    rows[:4] = [
        ["Hana"],
        ["", "a@example.com"],
        ["", "a@example.com"],
        [wide[9], "", "", "B"],
        [wide[9]],
    ]
    skipped = [["", "", one] for one in wide]
    worst = workbook(One=[["Name", "Mail", "Team", "Land", wide[0]], *rows, *skipped], Two=[wide])
    fitting = workbook(One=[["Name", "Land"], *([one[-32:], "A"] for one in wide)])
    for listed in (worst, fitting):
        form = await office.press(host, "add-guests", office.table())
        shown = await host.submit_modal(form, {"file": [("list.xlsx", listed)]})
        assert sum(len(one.options) for one in selects(shown)) == 100
        assert (await office.pick(host, shown, "")).modal
    added = await office.press(host, "add-them", shown)
    assert sum(len(one.options) for one in selects(added)) == 100
    assert max(one.size for one in added.response.message.attachments) < 2**20
    assert [one.getMessage() for one in caplog.records if one.levelno >= logging.WARNING] == []
