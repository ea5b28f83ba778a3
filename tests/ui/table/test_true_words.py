"""A message names only what is there and true, and what cannot be undone is asked first."""

from datetime import timedelta

from tests.office import labels, text
from tests.party import invite, is_over, seconds_to_the_bell, swapping
from tests.ui.wishwell.seating import midway, roll, started


def name(who):
    return who.user.global_name


async def remove(office, host, whom):
    sure = await office.pick(host, await office.host(host, "Remove a player"), whom)
    await office.click(host, "Remove", sure)


async def test_the_winner_is_announced_and_the_board_comes_down_below(office):
    ada, _ = await midway(office, space=4, homeward=True)
    await roll(office, ada, 3, 6)
    announcement, board = office.messages()[-2:]
    assert "Ada wins!" in announcement.content
    assert [user.id for user in announcement.mentions] == [ada.id]
    assert labels(board) == ["Play again"]


async def test_a_skipped_turn_is_asked_about_and_told_as_one_before_its_move(office):
    people = await swapping(office)
    (up,) = await office.up(people)
    sure = await office.host(people[0], f"Skip a turn: {name(up)}")
    assert await office.up(people) == [up]
    office.dice.script.append(6)
    await office.click(people[0], "Skip the turn", sure)
    told = office.table().embeds[0].description
    assert told.index(f"A host has skipped **{name(up)}**") < told.index(" 6")


async def test_a_turn_that_ran_out_is_told_as_one(office):
    people = await swapping(office)
    (up,) = await office.up(people)
    office.dice.script.append(6)
    await office.wait(46)
    assert f"Time ran out for **{name(up)}**" in text(office.table())


async def test_a_removal_from_a_race_is_called_one_and_its_player_hears_at_once(office):
    ann, _, cy = await started(office, "Ann", "Bo", "Cy")
    await remove(office, ann, "Cy")
    assert "A host has removed **Cy**" in text(office.table())
    assert [user.id for user in office.messages()[-1].mentions] == [cy.id]
    assert "removed you" in office.messages()[-1].content
    assert "removed you" in text(await office.click(cy, "Any card"))


async def test_a_removal_from_a_party_is_called_one_and_its_guest_hears_at_once(office):
    ann, _, cy = await swapping(office, narrate=True)
    await office.wait(5)
    before = len(office.messages())
    await remove(office, ann, "Cy")
    await office.wait(5)
    assert "A host has removed **Cy**" in office.messages()[before].content
    assert "removed you" in text(office.dms(cy)[-1])


async def test_an_onlooker_at_a_race_is_not_sent_to_join(office):
    await started(office, "Ann", "Bo")
    (zed,) = office.hire("Zed")
    for label in ("Any card", "My wishes", "Leave"):
        assert "Stay and watch" in text(await office.click(zed, label))


async def test_an_onlooker_at_a_party_is_sent_to_join_only_while_it_is_there(office):
    await swapping(office, [f"Guest {n}" for n in range(9)], shortest=1, longest=2, turn_limit=600)
    (zed,) = office.hire("Zed")
    assert "Join" in labels(office.table())
    assert "**Join**" in text(await office.click(zed, "Roll"))
    await office.wait(await seconds_to_the_bell(office) + 1)
    assert "**Join**" not in text(await office.click(zed, "My secret"))
    await office.wait(200)
    assert await is_over(office)
    for label in ("My secret", "Sent", "Received"):
        assert "**Join**" not in text(await office.click(zed, label))


async def test_leave_says_whether_there_is_a_way_back(office):
    _, bo, cy = await swapping(office)
    sure = await office.click(cy, "Leave")
    assert "**Join** again" in text(sure) and "for good" not in text(sure)
    await office.click(cy, "Leave", sure)
    assert "the game would end" in text(await office.click(bo, "Leave"))
    await office.click(cy, "Join")
    assert len((await office.record()).table.players) == 3


async def test_my_secret_counts_a_turn_and_an_undescribed_gift_as_things_to_do(office):
    people = await invite(office, ["Ann", "Bo"])
    await office.click(people[0], "Start")
    (up,) = await office.up(people)
    assert "It is your turn" in (await office.click(up, "My secret")).response.content
    await office.click(people[0], "End the game", await office.host(people[0], "End"))
    shown = await office.click(up, "My secret")
    assert "Say what it is" in labels(shown)
    assert "Press **Say what it is**" in shown.response.content


async def test_a_paused_race_says_who_is_up(office):
    ada, _ = await midway(office, space=10)
    await office.host(ada, "Pause")
    assert "Up after the break: Ada" in text(office.table())
    assert "Roll" not in labels(office.table())


async def test_a_paused_game_of_dice_says_who_is_up(office):
    people = await invite(office, ["Ann", "Bo"])
    await office.click(people[0], "Start")
    await office.wait(10)
    assert "Roll" in labels(office.table())
    (up,) = await office.up(people)
    await office.host(people[0], "Pause")
    await office.wait(10)
    assert f"Up after the break: {up.user.global_name}" in text(office.table())
    assert "Roll" not in labels(office.table())


async def test_hours_before_the_party_starting_and_calling_the_roll_ask_first(office):
    date = f"{office.env.now() + timedelta(hours=5):%Y-%m-%d %H:%M} UTC"
    ann, _ = await invite(office, ["Ann", "Bo"], date=date)
    assert "Never mind" in labels(await office.click(ann, "Start"))
    sure = await office.host(ann, "Call the roll")
    table = (await office.record()).table
    assert (table.started, table.roll_call) == (False, None)
    await office.click(ann, "Call the roll", sure)
    assert "Who is here?" in office.messages()[-1].content
