"""Three whole parties, one for each way of handing gifts over."""

import io
import re
from zipfile import ZipFile

import openpyxl
import pytest

from engine.table import DAY, HOUR
from tests.office import labels, options, text
from tests.party import wrap
from tests.secrecy.scenes import photo, pry
from tests.ui.exchange.steps import (
    called,
    dm_counts,
    fill,
    finish,
    giver_of,
    invite,
    join,
    last_dm,
    mark,
    pairs,
    secret,
    write,
)
from tests.ui.secretsanta.test_wording import all_that_was_said
from tests.ui.test_general import assert_forgotten, on_disk

OF_THE_POST = re.compile(r"(?i)address|\bpost(ed|ing|age)?\b|track|\bship|\bsent\b|deliver")
PDF = b"%PDF-1.4 a teapot for Gran"


def about_the_post(office):
    """The way back to it stays on offer."""
    return {one for one in all_that_was_said(office) - {"By post"} if OF_THE_POST.search(one)}


def files(office, answer):
    shown = answer.followups[-1] if answer.followups else answer.response
    stored = office.env.backend.cdn
    return {one.filename: stored.get(one.url) for one in shown.message.attachments}


async def claim(office, who, amount, **more):
    panel = await office.click(who, "Expenses", await secret(office, who))
    assert "The hosts see your name with each amount and receipt" in text(panel)
    return await fill(office, who, "Add an expense", panel, amount=amount, **more)


async def test_a_family_in_person(office):
    office.command = "secretsanta"
    host, family = await invite(office, 5, handover="in_person", date="2026-01-20 17:00 UTC")
    gran, kit, *_ = family
    await office.host(host, "Reveal Santas at the end")
    form = await office.click(gran, "Wishlist", await secret(office, gran))
    await gran.submit_modal(form, {"wishlist": "Wool", "pictures": [photo("red"), photo("blue")]})
    await office.host(host, "Draw names")
    await office.wait(10)
    drawn, santa = await pairs(office, family), await giver_of(office, family, gran)
    assert all(drawn[to] != giver for giver, to in drawn.items())
    assert (
        len(office.dms(santa)[-1].attachments)
        == len(files(office, await secret(office, santa)))
        == 2
    )
    assert "Next step**\n- Write a wishlist" in text(await secret(office, kit))
    await mark(office, santa, "I have the gift ready")
    await office.host(host, "Send a reminder")
    await office.restart(down_for=19 * DAY)
    await office.wait(18 * HOUR)
    await pry(office, host, gran, santa)
    await mark(office, santa, "Handed over")
    await fill(office, gran, "Say thanks", await secret(office, gran), text="So warm")
    await office.click(kit, "Never mind", await office.click(kit, "Leave", office.table()))
    assert "Who was whose" not in "".join(map(text, office.messages()))

    await office.wait(7 * HOUR)
    assert "That was everyone" in "".join(map(text, office.messages()))
    assert (await office.record()).table.ending
    await pry(office, host, gran, kit)
    told = dm_counts(office, family)
    await office.wait(60 * DAY)
    assert dm_counts(office, family) == told, "nobody is chased"
    assert about_the_post(office) == set()


@pytest.mark.parametrize("mode", ["pile", "double"])
async def test_after_gift_dice_in_person_everyone_reads_whom_to_hand_what(office, mode):
    host, guests = await invite(office, 4, handover="in_person", mode=mode)
    if mode == "double":
        await office.host(host, "Draw names")
    for who in guests:
        await wrap(office, who, f"the mug of {called(who)}")
    await finish(office, host)
    await pry(office, host, *guests)
    for who in guests:
        winner = re.search(r"Hand the gift you brought to \*\*(\w+)", last_dm(office, who))[1]
        (theirs,) = (last_dm(office, one) for one in guests if called(one) == winner)
        assert f"You have:** the mug of {called(who)}" in theirs
    await office.wait(60 * DAY)
    assert about_the_post(office) == set()


async def test_a_remote_team_with_vouchers(office):
    host, team = await invite(
        office, 5, handover="digital", mode="double", date="2026-01-20 17:00 UTC"
    )
    await office.click(host, "Plain theme")
    await office.host(host, "Draw names")
    for who in team:
        await wrap(office, who, "a voucher", **{"holders-note": f"GAG-{called(who)}"})
        panel = await secret(office, who)
        await fill(office, who, "Leave a code (Friend gift)", panel, code=f"SANTA-{called(who)}")
    parcels, record = (await office.record()).table.game.exchange.parcels, await office.record()
    await office.restart(down_for=19 * DAY)
    await office.wait(16 * HOUR)
    assert not any(["SANTA-" in text(await secret(office, who)) for who in team])
    await office.wait(HOUR + 120)
    await finish(office, host)
    await office.wait(600)

    record = await office.record()
    for who in team:
        coming = record.table.game.exchange.meant_for(record.player_of(who.id))
        names = {one.kind: record.people[one.giver].name for one in coming}
        own = {f"SANTA-{names['ordinary']}", f"GAG-{names['prize']}"}
        for shown in ("".join(map(text, office.dms(who))), text(await secret(office, who))):
            assert set(re.findall(r"(?:SANTA|GAG)-\w+", shown)) == own
    public = "".join(map(text, [*office.messages(), await office.host(host, "Guests")]))
    assert not re.search("SANTA-|GAG-", public)
    assert "**5 of 5** sent, **5** received" in text(await office.click(host, "Host"))
    told = dm_counts(office, team)
    await office.wait(30 * DAY)
    assert dm_counts(office, team) == told, "nobody is chased"
    ordinary = next(one for one in parcels if one.kind == "ordinary")
    giver, receiver = (
        next(who for who in team if who.id == record.user_of(one)) for one in ordinary.pair
    )
    await assert_forgotten(office, giver, f"GAG-{called(giver)}")
    assert f"SANTA-{called(giver)}" in text(await secret(office, receiver)), "a gift stays given"
    await assert_forgotten(office, receiver, f"SANTA-{called(giver)}")


async def test_a_single_voucher_in_a_postal_party_is_not_chased(office):
    office.command = "secretsanta"
    host, (ann, *others) = await invite(office, 3, date="20 Jan")
    for who in (ann, *others):
        await write(office, who, wishlist="Tea", note="My desk")
    await office.host(host, "Draw names")
    await fill(office, ann, "Leave a code", await secret(office, ann), code="BOOKS-42")
    assert "nothing to do" in text(await secret(office, ann))
    await office.wait(25 * DAY)
    chased = [any("Send your gift" in text(dm) for dm in office.dms(who)) for who in (ann, *others)]
    assert chased == [False, True, True]
    assert sum("BOOKS-42" in text(dm) for who in others for dm in office.dms(who)) == 1


async def test_an_office_by_post_in_three_currencies(office):
    office.command = "secretsanta"
    names = ["=1+1", "<r><t>x</t></r>", "Zoë", "Dev", "Edda", "+Finn", "Gus", "Hana", "007"]
    staff, (clerk,) = office.hire(*names), office.hire("Clerk")
    host, regions = staff[0], ["EU"] * 3 + ["US"] * 3 + ["India"] * 3
    await office.slash(host, "secretsanta new", regions="EU, US, India", date="20 Jan")
    budgets = {"regions": "EU, US, India", "budgets": "EU: 25 €\nUS: $30\nIndia: ₹2,000"}
    await host.submit_modal(await office.host(host, "Dates and regions"), budgets)
    await office.host(host, "The company pays")
    for who, region in zip(staff, regions, strict=True):
        await join(office, who, region)
        await write(office, who, wishlist="Cardamom", note="1 Elm Row")
    assert "EU 25 € · US $30 · India ₹2,000" in text(office.table())
    assert "The company pays" in text(office.table())
    await office.host(host, "Draw names")
    await office.wait(20)
    for shown in (last_dm(office, staff[7]), text(await secret(office, staff[7]))):
        assert "**Budget:** ₹2,000" in shown and "€" not in shown

    form = await office.click(
        staff[3],
        "Add an expense",
        await office.click(staff[3], "Expenses", await secret(office, staff[3])),
    )
    assert "'value': 'USD'" in str(form.modal)
    await claim(office, staff[0], "12,50 €", receipt=photo("white"))
    which = await claim(office, staff[1], "1,200", currency="EUR", receipt=("bill.pdf", PDF))
    assert [one.label for one in options(which)] == ["1,200.00 EUR", "1.20 EUR"]
    await office.restart()
    assert "**1.20 EUR**, with a receipt" in text(await office.pick(staff[1], which, "1.20 EUR"))
    await claim(office, staff[3], "$1,200.00")
    bad = await claim(office, staff[8], "₹1,500", receipt=("bill.txt", b"words"))
    assert "not entered yet" in text(bad)
    await fill(office, staff[8], "Enter it again", bad, amount="₹1,500", receipt=photo("grey"))
    assert "Guests pay themselves" not in labels(await office.host_page(host, "Plain theme"))

    export = await office.host(host, "Export")
    assert "Receipts" not in labels(export) and "once the gifts have arrived" in text(export)
    book = openpyxl.load_workbook(io.BytesIO(files(office, export)["guests.xlsx"]))
    guests, spent, totals = ([*sheet.values] for sheet in book)
    assert sorted(row[0].strip() for row in guests[1:]) == sorted(names)
    assert guests[0] == ("Name", "Answer", "Region", "Wishlist written", "Address given")
    assert {cell.data_type for sheet in book for row in sheet for cell in row if cell.value} == {
        "s",
        "n",
    }
    assert totals[1:] == [("EUR", 13.7), ("INR", 1500), ("USD", 1200)]
    assert not re.search("Cardamom|Elm", str([guests, spent]))

    await office.pick_these(host, await office.host(host, "Co-hosts"), clerk)
    await office.click(clerk, "Accept")
    assert "Receipts" in labels(await office.host(clerk, "Export"))
    for who in staff:
        await mark(office, who, "Sent")
    for who in staff:
        await mark(office, who, "Received")
    receipts = await office.click(host, "Receipts", await office.host(host, "Export"))
    archive = ZipFile(io.BytesIO(files(office, receipts)["receipts.zip"]))
    assert archive.namelist() == [row[3] for row in spent[1:] if row[3]]
    assert [archive.read(name)[:3] for name in archive.namelist()] == [
        b"\xff\xd8\xff",
        b"%PD",
        b"\xff\xd8\xff",
    ]
    await assert_forgotten(office, staff[1], "a teapot for Gran", "1.20 EUR")


async def test_receipts_that_one_file_cannot_hold_come_in_several(office):
    office.command = "secretsanta"
    host, (ann, bo) = await invite(office, 2)
    await office.host(host, "The company pays")
    assert "larger than 4 MB" in text(
        await claim(office, bo, "5 €", receipt=("a.pdf", PDF * 200_000))
    )
    for _ in range(3):
        await claim(office, ann, "5 €", receipt=("a.pdf", PDF * 130_000))
    answer, counts = await office.host(host, "Export"), []
    for label in ("Receipts", "The next receipts"):
        answer = await office.click(host, label, answer)
        (archive,) = files(office, answer).values()
        counts.append(len(ZipFile(io.BytesIO(archive)).namelist()))
    assert (counts, labels(answer)) == ([2, 1], ["Back"])


async def test_changing_the_way_asks_before_it_erases_addresses(office):
    office.command = "secretsanta"
    host, (ann, _) = await invite(office, 2)
    await write(office, ann, note="1 Elm Row")
    sure = await office.host(host, "In person")
    assert b"1 Elm Row" in on_disk(office)
    await office.click(host, "In person", sure)
    await office.wait(120)
    assert b"1 Elm Row" not in on_disk(office)
    assert "Gifts change hands in person" in last_dm(office, ann)


async def test_a_wishlist_has_three_pictures_at_most_and_a_bad_one_costs_nothing(office):
    office.command = "secretsanta"
    host, (ann, bo) = await invite(office, 2)
    answer = await write(office, ann, wishlist="Tea", pictures=[photo("red"), ("a.png", b"no")])
    assert "cannot read that file" in text(answer) and "Pictures in your wishlist: 1" in text(
        answer
    )
    forms = [
        await office.click(ann, "Wishlist and address", await secret(office, ann)) for _ in "ab"
    ]
    await ann.submit_modal(
        forms[0], {"wishlist": "Tea", "pictures": [photo("blue"), photo("green")]}
    )
    late = await ann.submit_modal(forms[1], {"wishlist": "Tea", "pictures": [photo("pink")]})
    assert "A wishlist holds 3" in text(late)
    await office.host(host, "Draw names")
    assert [len(files(office, await secret(office, who))) for who in (ann, bo)] == [0, 3]
    sure = await office.click(ann, "Remove my pictures", await secret(office, ann))
    await office.click(ann, "Remove my pictures", sure)
    assert files(office, await secret(office, bo)) == {}
    assert office.sql("SELECT field FROM texts WHERE field LIKE 'wish photo%'") == []
