"""Parties that were drawn under format 1 keep their promises, and get today's protection."""

import json
from functools import partial

import pytest

from engine.exchange import Kind
from tests.fixtures.kept import FOLDER, change, press, restore
from tests.office import controls, labels, text
from tests.ui.exchange.steps import called, exchange, leave, let_in, receivers, secret

_RARE = FOLDER / "format-1-rare.db"
ANN, BORIS, CLEO, DEV, PAT = range(2, 7)


async def old_party(office, name, database=_RARE, prepare=None):
    people, games = await restore(office, database, only=[name], prepare=prepare)
    office.channel = games[name].channel
    await office.wait(700)  # what was owed has arrived
    await office.slash(people["Hostess"], "giftdice board")
    return people, games[name]


def santas(exchange):
    return {one.giver: one.receiver for one in exchange.parcels if one.kind is Kind.ORDINARY}


def dm_counts(office, people):
    return {name: len(office.dms(who)) for name, who in people.items()}


async def test_an_outsider_must_ask_and_reads_nothing_meanwhile(office):
    people, game = await old_party(office, "party-drawn", FOLDER / "format-1.db")
    before, dms = (await exchange(office)).parcels, dm_counts(office, people)
    for _ in range(3):
        assert "asked the host" in text(await press(office, game, people["Pat"], "join"))
        shown = await press(office, game, people["Pat"], "secret")
        assert not receivers(shown) and not controls(shown)
        await press(office, game, people["Pat"], "leave")
    await office.wait(700)
    assert (await exchange(office)).parcels == before
    assert dm_counts(office, people) == dms


async def test_the_old_leave_button_asks_first(office):
    people, game = await old_party(office, "party-busy")
    before = await exchange(office)
    assert "wishlist is erased" in text(await press(office, game, people["Ann"], "leave"))
    assert await exchange(office) == before


async def test_everyone_keeps_the_names_and_marks_that_they_had(office):
    people, _ = await old_party(office, "party-busy")
    shown = {name: await secret(office, people[name]) for name in ("Ann", "Boris", "Cleo", "Pat")}
    assert {name: receivers(panel) for name, panel in shown.items()} == {
        "Ann": ["Boris", "Cleo"],
        "Boris": ["Ann", "Dev"],
        "Cleo": ["Pat", "Ann"],
        "Pat": ["Dev", "Boris"],
    }
    assert "user4 Street" in text(shown["Ann"]) and "marked it as sent" in text(shown["Ann"])
    assert "Your Secret Santa has sent your gift" in text(shown["Cleo"])
    assert "You have received your Secret Santa's gift" in text(shown["Boris"])


async def test_sent_parcels_stay_through_leaving_and_admissions(office):
    people, _ = await old_party(office, "party-busy")
    host, sent = people["Hostess"], {ANN: CLEO, PAT: BORIS}
    assert "is on its way" in text(await office.host(host, "Draw again"))
    for newcomer in office.hire("Xia", "Yan"):
        await let_in(office, host, newcomer)
    assert len(santas(await exchange(office))) == 7
    assert sent.items() <= santas(await exchange(office)).items()
    await leave(office, people["Dev"])
    assert len(santas(await exchange(office))) == 6
    assert sent.items() <= santas(await exchange(office)).items()


def rewrite(office, *, over, gags=None):
    """If `over`, the bell has rung, and the three whom Dev walked out on have a gift each."""
    ((state,),) = office.sql("SELECT state FROM tables")
    table = json.loads(state)
    game = table["game"]
    game["draw"]["names"][0] = gags or game["draw"]["names"][0]
    if over:
        game["phase"] = {"type": "Done", "ring": game["phase"]["ring"], "rang": True}
        table |= {"ending": "played", "waits": []}
        change(office, "UPDATE tables SET stage = 'over', running = 0")
    change(office, "UPDATE tables SET state = ?", json.dumps(table).encode())


async def test_whoever_a_leaver_left_without_a_santa_is_told_if_no_repair_exists(office):
    """Ann and Boris chose each other's gag gifts, so Ann fits nowhere between Boris and Cleo."""
    people, _ = await restore(office, _RARE, only=["party-santa-left"])
    await office.wait(90)
    assert santas(await exchange(office)) == {BORIS: CLEO, CLEO: BORIS}
    (told,) = (text(dm) for dm in office.dms(people["Ann"]) if "without a Secret Santa" in text(dm))
    assert "asking the guests for a volunteer" in told and "you owe no gift" in told
    assert "has no Secret Santa" in text(office.dms(people["Boris"])[-1])
    assert office.dms(people["Hostess"]) == []


@pytest.mark.parametrize("over", [False, True], ids=["in play", "over"])
async def test_the_pairs_that_a_leaver_broke_in_mid_game_are_repaired(office, over):
    """Ann and Dev had drawn each other, and so had Boris and Cleo."""
    gags = [[ANN, CLEO], [BORIS, ANN], [CLEO, DEV], [DEV, BORIS]]
    prepare = partial(rewrite, office, over=over, gags=gags)
    people, _ = await restore(office, _RARE, only=["party-santa-left"], prepare=prepare)
    await office.wait(90)
    pairs = santas(await exchange(office))
    assert sorted(pairs) == sorted(pairs.values()) == [ANN, BORIS, CLEO]
    assert len(pairs.items() & {BORIS: CLEO, CLEO: BORIS}.items()) == 1
    names = {ANN: "Ann", BORIS: "Boris", CLEO: "Cleo"}
    for giver, receiver in pairs.items() - {(BORIS, CLEO), (CLEO, BORIS)}:
        dms = office.dms(people[names[giver]])
        assert [receivers(dm)[-1] for dm in dms if receivers(dm)][-1] == names[receiver]
        assert "Dev" not in "".join(map(text, dms))
    assert "Secret Santa" not in "".join(map(text, office.dms(people["Dev"])))


async def test_santas_are_never_named(office):
    people, _ = await old_party(office, "party-in-the-post")
    guests = {ANN: "Ann", BORIS: "Boris", CLEO: "Cleo", DEV: "Dev"}
    for name in guests.values():
        panel = await secret(office, people[name])
        await office.click(people[name], "Secret Santa gift received", panel)
    await office.wait(44 * 86400)
    pairs = santas(await exchange(office))
    assert pairs == {ANN: DEV, BORIS: CLEO, CLEO: ANN, DEV: BORIS}
    public = [*office.messages(), await office.click(people["Hostess"], "Host")]
    assert "Play again" in labels(office.table())
    for who in people.values():
        own = [*office.dms(who), await secret(office, who)]
        may_know = [guests[to] for giver, to in pairs.items() if guests[giver] == called(who)]
        for shown, allowed in ((public, []), (own, may_know)):
            lines = [line for one in shown for line in text(one).splitlines() if "Santa" in line]
            assert {name for name in guests.values() if name in "".join(lines)} == {*allowed}


async def test_a_date_keeps_its_moment_and_its_reminders(office):
    people, _ = await old_party(office, "party-busy")
    assert "<t:1768924800:" in text(office.table())
    before = dm_counts(office, people)["Pat"]
    await office.wait(1768320000 + 60 - office.env.now().timestamp())
    assert len(office.dms(people["Pat"])) == before + 1
    assert "A reminder" in text(office.dms(people["Pat"])[-1])


async def test_last_years_pairs_are_still_remembered(office):
    kept = []
    await restore(
        office,
        _RARE,
        only=["race-expired"],
        prepare=lambda: kept.extend(
            office.sql("SELECT guild, giver, receiver, expires FROM pairs")
        ),
    )
    assert len(kept) == 10
    assert office.sql("SELECT guild, giver, receiver, expires FROM pairs") == kept
