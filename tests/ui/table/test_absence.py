"""Players who miss their turns, and chat that buries the table."""

from tests.office import labels, text
from tests.party import invite, is_over, ring, roll, seconds_to_the_bell, swapping


def pings(office):
    return [message for message in office.messages() if "It's your turn" in message.content]


async def test_only_someone_who_is_slow_is_pinged_and_pings_do_not_pile_up(office):
    people = await swapping(office)
    await office.wait(5)
    await roll(office, people, 6)
    assert pings(office) == []
    for _ in range(3):
        await office.wait(15)
        (slow,) = await office.up(people)
        (ping,) = pings(office)
        assert [user.id for user in ping.mentions] == [slow.id]
        await roll(office, people, 6)


async def test_the_autopilot_plays_for_someone_who_walks_off_until_one_click(office):
    people = await swapping(office, ("Ann", "Bo"), turn_limit=20)
    (absent,) = await office.up(people)
    for _ in range(2):
        office.dice.script.append(6)
        await office.wait(20.1)
        await roll(office, people, 6)
    assert await office.up(people) == [absent]
    name = "Ann" if absent is people[0] else "Bo"
    assert f"this turn for **{name}**" in text(office.table())
    assert "press **Roll**" not in text(office.table())
    office.dice.script.append(6)
    await office.wait(1.5)
    assert await office.up(people) == [absent], "slowly enough to follow"
    await office.wait(0.6)
    assert await office.up(people) != [absent], "but without the wait"
    assert list(map(len, (await ring(office)).values())) == [1, 1]

    assert "Welcome back" in text(await office.click(absent, "Roll"))
    await roll(office, people, 6)
    await office.wait(10)
    assert await office.up(people) == [absent]


async def test_a_click_after_the_turn_limit_is_too_late_even_if_the_clock_is_behind(office):
    people = await swapping(office, turn_limit=20)
    (late,) = await office.up(people)
    await office.wait(19.5)
    office.env.backend.advance_clock(1)  # unlike `wait`, this wakes no timer
    assert await office.up(people) == [late]
    office.dice.script.append(6)
    assert (await office.click(late, "Roll")).ephemeral
    record = await office.record()
    assert record.table.misses == (record.player_of(late.id),)


async def test_when_everybody_walks_off_the_game_ends_and_frees_the_channel(office):
    people = await swapping(office, shortest=1, longest=2, turn_limit=10)
    await office.wait(240)
    assert await is_over(office)
    assert pings(office) == []
    await office.slash(people[0], "giftdice new")
    assert "Join" in labels(office.table())


async def test_a_lobby_that_nobody_starts_expires_and_is_then_erased(office):
    await invite(office, ["Ann"])
    await office.wait(61 * 86400)
    assert "never started" in text(office.table())
    await office.wait(8 * 86400)
    assert office.sql("SELECT * FROM tables") == office.sql("SELECT * FROM people") == []
    assert "no longer here" in text(await office.click(office.hire("Bo")[0], "Play again"))


async def test_thirty_chat_messages_bring_the_table_down_and_leave_one_copy(office):
    people = await swapping(office)
    for number in range(30):
        await people[0].send(office.channel, f"chat {number}")
    live = [message for message in office.messages() if "Roll" in labels(message)]
    assert [message.id for message in live] == [office.messages()[-1].id]


async def test_a_deleted_table_comes_back(office):
    await swapping(office)
    deleted = office.table().id
    office.env.backend.delete_message(office.channel.id, deleted)
    await office.env.settle()
    assert office.table().id != deleted
    assert "Roll" in labels(office.table())


async def test_board_brings_an_invitation_down(office):
    (host,) = await invite(office, ["Ann"])
    await host.send(office.channel, "chat")
    await office.slash(host, "giftdice board")
    assert ["Join" in labels(message) for message in office.messages()] == [False, True]


async def test_an_invitation_from_weeks_ago_moves_down_when_the_game_starts(office):
    people = await invite(office, ["Ann", "Bo"])
    await people[1].send(office.channel, "chat")
    await office.wait(14 * 86400)
    await office.click(people[0], "Start")
    assert ["Roll" in labels(message) for message in office.messages()] == [False, False, True]


async def test_with_narration_each_move_is_a_message(office):
    people = await swapping(office, narrate=True)
    before = len(office.messages())
    await roll(office, people, 1)
    await roll(office, people, 2)
    told = [message.content for message in office.messages()[before:]]
    assert ["left" in told[0], "right" in told[1], len(told)] == [True, True, 2]
    assert office.table().attachments[0].description.startswith("The table, with 3 seats.")


async def test_a_ping_goes_once_its_turn_is_played_or_the_bell_rings(office):
    people = await swapping(office, shortest=1, longest=2, turn_limit=600)
    await office.wait(15)
    await roll(office, people, 6)
    assert pings(office) == []
    await office.wait(await seconds_to_the_bell(office) - 1)
    assert len(pings(office)) == 1
    await office.wait(2)
    assert pings(office) == []


async def test_a_missed_first_wish_does_not_cost_the_first_roll(office):
    people = office.hire("Ann", "Bo")
    await office.slash(people[0], "wishwell new")
    await office.click(people[1], "Join")
    await office.click(people[0], "Start")
    record = await office.record()
    first = record.user_of(record.table.game.tokens[0].player)
    await office.click(next(person for person in people if person.id != first), "Any card")
    await office.wait(45 + 10)
    assert [person.id for person in await office.up(people)] == [first]
    assert (await office.record()).table.game.last_roll is None
