"""How much each screen has, in every phase of every kind of party."""

import re

import pytest

from engine.table import DAY
from tests.office import HOST_PAGES, controls, labels, options, text
from tests.ui.exchange.steps import join, secret, write
from tests.web.crowd import Crowd

EVERYTHING = {
    "title": "Winter party",
    "kind": "Something small",
    "budget": "20 €",
    "date": "2026-01-20 17:00 UTC",
    "draw_at": "2026-01-10 12:00 UTC",
    "regions": "EU, UK",
}
EXCHANGES = [
    (command, mode, handover)
    for command, mode in (
        ("secretsanta", None),
        *(("giftdice", one) for one in ("pile", "draw", "double")),
    )
    for handover in ("post", "in_person", "digital")
]
NAMES = [f"Guest{number:02}" for number in range(17)]


def words(invitation):
    """Numbers, and the host's title and dates, count too."""
    return [one for one in text(invitation).split() if re.search(r"\w", one) and "Guest" not in one]


async def host_pages(office, host):
    """Each page's choices, by the taps that lead there from `Host`."""
    found = {}
    for path in HOST_PAGES:
        if not path or path[-1] in found.get(path[:-1], ()):
            page = await office.click(host, "Host", office.table())
            for label in path:
                page = await office.click(host, label, page)
            found[path] = [*labels(page), *(one.label for one in options(page))]
    return found


async def check(office, host, *guests):
    """Returns what the host is offered."""
    if "Host" not in labels(office.table()):
        return {}
    pages = await host_pages(office, host)
    for path, choices in pages.items():
        assert len(choices) <= 10 and len(set(choices)) == len(choices), (path, choices)
    if not (await office.record()).table.started:
        assert len(controls(office.table())) <= 5
        assert len(words(office.table())) <= 130, text(office.table())
        assert not {"Start", "Draw names"} & {*labels(office.table())}
    for guest in guests:
        assert len(labels(await secret(office, guest))) <= 5
    return pages


@pytest.mark.parametrize(("command", "mode", "handover"), EXCHANGES)
async def test_every_phase_of_an_exchange(office, command, mode, handover):
    office.command, plan = command, EVERYTHING | ({"mode": mode} if mode else {})
    host, ann, *others, late = office.hire(*NAMES[:8])
    await office.slash(host, f"{command} new", handover=handover, **plan)
    await check(office, host)
    for who in (host, ann, *others):
        await join(office, who)
    await office.host(host, "The company pays")
    await host.submit_modal(
        await office.host(host, "Invitation and call"), {"call": "https://a.example"}
    )
    typed = {name: plan[name] for name in ("draw_at", "regions")}
    typed |= {"budgets": "EU: 25 €, UK: £20"} | (
        {} if handover == "in_person" else {"post_by": "20 Jan"}
    )
    await host.submit_modal(await office.host(host, "Dates and regions"), typed)
    await office.pick_these(host, await office.host(host, "Invite people"), late)
    if has_santas := mode in (None, "double"):
        await office.host(host, "Reveal Santas at the end")
    pages = await check(office, host, host, ann)
    assert {"Party details", "Settings"} <= {*pages["Party",]}
    assert pages[()][0] == ("Start" if mode == "pile" else "Draw names")

    await office.wait(10 * DAY)
    await join(office, late)
    await write(office, ann, wishlist="Tea") if mode != "pile" else None
    assert (await check(office, host, host, ann))[()][0] == "Let in"
    await office.wait(9 * DAY + 17 * 3600)
    await check(office, host, host, ann)
    if mode:
        await office.host(host, "Start")
        await check(office, host, host, ann)
        await office.host(host, "Pause")
        await check(office, host, host, ann)
        await office.click(host, "End the game", await office.slash(host, "giftdice end"))
        await office.wait(120)
        await check(office, host, host, ann)
    if has_santas:
        await office.click(host, "Reveal them", await office.host(host, "Reveal the Santas"))
        await office.wait(120)
        await check(office, host, host, ann)
    await office.wait(40 * DAY)
    await check(office, host, host, ann)


async def test_every_phase_of_a_big_party(office):
    crowd = await Crowd(office).open("giftdice new", NAMES, shortest=1, longest=2, turn_limit=10)
    for step in ("Call the roll", "Start at small tables"):
        assert step in (await check(office, crowd.host, crowd.host))[()]
        await office.host(crowd.host, step)
    phases = set()
    while not (table := await crowd.table()).ending:
        if type(table.game.phase) not in phases:
            phases.add(type(table.game.phase))
            await check(office, crowd.host, crowd.host)
        await crowd.move(40)
        await office.wait(10)
    assert len(phases) >= 2
    await check(office, crowd.host, crowd.host)


@pytest.mark.parametrize(("command", "count"), [("wishwell new", 3), ("wishwell tournament", 14)])
async def test_every_phase_of_a_race(office, command, count):
    crowd = await Crowd(office).open(command, NAMES[:count])
    assert (await check(office, crowd.host))[()][0] == "Start"
    for step in ("Call the roll", "Start", "Pause"):
        await office.host(crowd.host, step, office.table())
        await check(office, crowd.host)


async def test_the_timer_has_a_small_panel(office):
    (host,) = office.hire("Ann")
    await office.slash(host, "giftdice timer")
    assert (await check(office, host))[()][0] == "Pause"


async def test_a_switch_that_no_longer_applies_says_why(office):
    office.command, people = "secretsanta", office.hire(*NAMES[:3])
    await office.slash(host := people[0], "secretsanta new")
    for who in people:
        await join(office, who)
    await office.host(host, "Draw names")
    await office.click(host, "Sent", await secret(office, host))
    page = await office.host_page(host, "Plain theme")
    assert not {"Reveal Santas at the end", "In person"} & {*labels(page)}
    assert "must know it before the draw" in text(page) and "a gift is" in text(page)


async def test_the_reply_to_new_offers_what_was_left_out(office):
    (host,) = office.hire("Ann")
    reply = await office.slash(host, "secretsanta new")
    assert "Join" in labels(office.table()) and reply.ephemeral
    reply = await office.click(host, "In person", reply)
    assert "By post" not in labels(reply)
    await office.restart()
    form = await office.click(host, "Budget and date", reply)
    reply = await host.submit_modal(form, {"budget": "10 €", "date": "20 Jan"})
    assert labels(reply) == ["Reveal Santas at the end", "Keep Santas secret", "Host"]
    assert labels(await office.click(host, "Reveal Santas at the end", reply)) == ["Host"]
    await office.wait(5)
    for said in ("in person", "10 €", "January 20", "Santas are revealed"):
        assert said in text(office.table())
    complete = {"handover": "post", "budget": "5 €", "date": "20 Jan"}
    assert labels(await office.slash(host, "giftdice new", **complete)) == ["Host"]


async def test_the_roster_has_everyone_once_with_what_they_lack(office):
    office.command = "secretsanta"
    host, ann, bo, cy, dee, eve = office.hire("Hostess", "Ann", "Bo", "Cy", "Dee", "Eve")
    await office.slash(host, "secretsanta new", regions="EU, UK")
    await office.pick_these(host, await office.host(host, "Invite people"), cy, dee, eve)
    for who in (ann, bo, cy):
        await join(office, who)
    await office.click(dee, "Can't come")
    await write(office, ann, wishlist="Tea", note="1 Elm Row")
    await write(office, bo, wishlist="Jam")
    assert re.findall(r"\*\*(.*) \(1\)\*\*\n(.*)", text(await office.host(host, "Guests"))) == [
        ("✅ All set", "Ann"),
        ("⏳ Still missing: address", "Bo"),
        ("⏳ Still missing: wishlist, address", "Cy"),
        ("Cannot come", "Dee"),
        ("No answer yet", "Eve"),
    ]
    whose = await office.pick(host, await office.host(host, "Change a region"), "Bo")
    await office.pick(host, whose, "UK")
    await office.wait(120)
    assert "Your region is **UK**" in text(office.dms(bo)[-1])
