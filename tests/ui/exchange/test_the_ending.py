"""Thank-yous, the reveal, the souvenir, and keeping a party until its parcels are in."""

import pytest

from engine.table import DAY
from tests.office import labels, text
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import (
    called,
    drawn,
    end,
    fill,
    giver_of,
    invite,
    last_dm,
    mark,
    pairs,
)


@pytest.fixture(autouse=True)
def santa(office):
    office.command = "secretsanta"


async def test_a_bad_photo_costs_no_words_and_forget_takes_the_thank_you(office):
    _, guests = await drawn(office, 3)
    ann, giver = guests[0], await giver_of(office, guests, guests[0])
    panel = await mark(office, ann, "Received")
    panel = await fill(office, ann, "Say thanks", panel, text="Lovely", photo=("a.png", b"no"))
    assert "kept your words" in text(panel) and "Lovely" not in last_dm(office, giver)
    form = await office.click(ann, "Say thanks", panel)
    assert "Lovely" in str(form.modal)
    await ann.submit_modal(form, {"text": "Lovely", "photo": photo("red")})
    await office.wait(5)
    assert "> Lovely" in last_dm(office, giver) and office.dms(giver)[-1].attachments
    assert not any("Lovely" in text(one) for one in office.messages())
    await office.click(ann, "Erase my data", await office.slash(ann, "partydice forget"))
    assert office.sql("SELECT * FROM texts") == []


async def test_the_reveal_is_a_show_that_outlasts_a_restart(office):
    host, guests = await invite(office, 5)
    await office.host(host, "Reveal Santas at the end")
    assert "are revealed" in text(office.table()) and "never learn" not in text(office.table())
    await office.click(host, "Draw names")
    before, drew = len(office.messages()), await pairs(office, guests)
    await office.click(host, "Reveal them", await office.host(host, "Reveal the Santas"))
    await office.wait(6)
    assert len(office.messages()) == before + 2
    await office.restart()
    await office.wait(40)
    _, *told, last = office.messages()[before:]
    shown = [
        {called(who) for who in guests if called(who) in one.content.splitlines()[0]}
        for one in told
    ]
    assert sorted(map(sorted, shown)) == sorted(map(sorted, drew.items()))
    assert all(
        f"{to}, drawn by {santa}" in last.attachments[0].description for santa, to in drew.items()
    )


async def test_a_party_with_a_parcel_outstanding_can_be_kept_by_a_guest(office):
    host, (ann, *others) = await drawn(office, 3)
    for who in others:
        await mark(office, who, "Received")
    await end(office, host, "Close it, names stand")
    await office.restart(down_for=60 * DAY)
    await office.wait(10)
    assert "I erase this party" in last_dm(office, ann)
    assert "Extensions left: 2" in text(await office.click(ann, "Keep it longer"))
    await office.restart(down_for=20 * DAY)
    assert "Received" in labels(await office.slash(ann, "secretsanta me"))
