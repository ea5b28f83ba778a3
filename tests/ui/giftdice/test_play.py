import pytest

from tests.office import labels, options, selects, text
from tests.party import invite, is_over, ring, roll, seconds_to_the_bell, swapping, take_turn, wrap

GIFTS = {"Ann": "a yodelling pickle", "Bo": "tiny bongos", "Cy": "a llama lamp"}


def everything(office):
    return "\n".join(text(message) for message in office.messages())


async def play_to_the_end(office, people, seconds_a_turn=5):
    for _ in range(2000):
        if await is_over(office):
            await office.wait(30)  # the opening takes its time
            return
        for person in await office.up(people):
            if await office.up([person]):
                await take_turn(office, person)
        await office.wait(seconds_a_turn)
    raise AssertionError("the party did not end")


async def test_a_whole_party_from_the_invitation_to_play_again(office):
    people = await invite(office, [*GIFTS, "Di"], shortest=1, longest=2)
    for person, gift in zip(people, GIFTS.values(), strict=False):
        await wrap(office, person, gift)
    await office.click(people[0], "Start")
    assert not any(gift in everything(office) for gift in GIFTS.values())

    await play_to_the_end(office, people)

    said = everything(office)
    assert said.count("The bell has rung!") == 1
    assert all(gift in said for gift in (*GIFTS.values(), "Only Di, who brought it, knows"))
    assert [len(gifts) for gifts in (await ring(office)).values()] == [1, 1, 1, 1]
    assert "Play again" in labels(office.messages()[-1])
    await office.click(people[1], "Play again")
    assert "Wrap gift" in labels(office.messages()[-1])


async def test_the_opening_says_who_brought_what_and_whom_it_reached(office):
    people = await invite(office, GIFTS, mode="draw")
    await wrap(office, people[1], GIFTS["Bo"], link="https://example.com/bongos")
    await office.click(people[0], "Draw names")
    await office.click(people[0], "Start")
    await office.click(people[0], "End the game", await office.slash(people[0], "giftdice end"))

    said = everything(office)
    assert "**tiny bongos**\n> <https://example.com/bongos>\n> 🎯 Brought by Bo" in said
    assert "3 of the 3 gifts" in said
    secrets = [text(await office.click(person, "My secret")) for person in people]
    assert sum("**You have:** tiny bongos" in secret for secret in secrets) == 1


async def test_taking_a_gift_is_one_select_on_the_table(office):
    people = await swapping(office)
    roller, answer = await roll(office, people, 4)
    assert len(options(answer)) == 2
    await office.pick(roller, office.table())
    assert sorted(map(len, (await ring(office)).values())) == [0, 1, 2]


async def test_someone_elses_select_moves_nothing(office):
    people = await swapping(office)
    roller, _ = await roll(office, people, 4)
    before = await ring(office)
    answer = await office.pick(next(p for p in people if p is not roller), office.table())
    assert answer.ephemeral
    assert "not your turn" in text(answer)
    assert await ring(office) == before


async def test_with_several_gifts_a_swap_asks_which_of_yours_first(office):
    people = await swapping(office, ("Ann", "Bo", "Cy", "Di"))
    taker, _ = await roll(office, people, 4)
    await office.click(taker, "Any")
    for _ in range(3):
        await roll(office, people, 6)
    await roll(office, people, 3)
    before = await ring(office)
    second_step = await office.pick(taker, office.table())
    assert second_step.ephemeral
    assert await ring(office) == before
    await office.pick(taker, second_step)
    assert await ring(office) != before
    assert "Roll" in labels(office.table())


async def test_with_two_dice_a_choice_is_private_and_outlasts_the_other_die(office):
    people = await swapping(office, [f"Guest {n}" for n in range(12)])
    first, second = await office.up(people)
    office.dice.script.extend([4, 6])
    picker = await office.click(first, "Roll")
    assert picker.followups[0].ephemeral
    await office.click(second, "Roll")
    assert selects(await office.click(first, "Roll")), "Roll brings a lost picker back"
    await office.pick(first, picker)
    assert picker.followups == [], "a used picker goes away"
    assert max(map(len, (await ring(office)).values())) == 2


async def test_a_steal_clicked_just_after_the_bell_moves_nothing(office):
    people = await swapping(office, [f"Guest {n}" for n in range(12)], turn_limit=600, shortest=1)
    roller, picker = await roll(office, people, 4)
    before = await ring(office)
    await office.wait(await seconds_to_the_bell(office) - 0.5)
    office.env.backend.advance_clock(0.5)  # the bell's instant, before the clock has seen it
    answer = await office.pick(roller, picker)
    assert "bell" in text(answer)
    assert await ring(office) == before


async def test_a_pending_bell_and_an_open_choice_survive_a_restart(office):
    people = await swapping(office, shortest=1, longest=2)
    roller, _ = await roll(office, people, 4)
    left = await seconds_to_the_bell(office)
    await office.restart(down_for=3600)
    assert await seconds_to_the_bell(office) == pytest.approx(left, abs=1)
    await office.pick(roller, office.table())
    assert max(map(len, (await ring(office)).values())) == 2
    await office.wait(left - 1)
    assert "The bell has rung!" not in everything(office)
    await office.wait(2)
    assert everything(office).count("The bell has rung!") == 1


async def test_the_bell_posts_when_the_last_click_is_long_past(office):
    await swapping(office, shortest=16, longest=17, turn_limit=600)
    await office.wait(17 * 60)
    assert "The bell has rung!" in everything(office)


async def test_a_game_ended_by_hand_has_no_second_ending(office):
    people = await swapping(office, shortest=1, longest=2)
    await office.click(people[0], "End the game", await office.host(people[0], "End"))
    ended = everything(office)
    await office.wait(180)
    assert everything(office) == ended
    assert ended.count("Time to open the gifts") == 1


async def test_a_latecomer_takes_a_seat_with_a_gift(office):
    await swapping(office)
    (late,) = office.hire("Zed")
    await office.click(late, "Join")
    assert [len(gifts) for gifts in (await ring(office)).values()] == [1, 1, 1, 1]
    assert "Zed" in text(office.table())


async def test_someone_holding_two_gifts_quits(office):
    people = await swapping(office, ("Ann", "Bo", "Cy", "Di"))
    taker, _ = await roll(office, people, 4)
    await office.click(taker, "Any")
    await office.click(taker, "Leave", await office.click(taker, "Leave"))
    hands = await ring(office)
    assert len(hands) == sum(map(len, hands.values())) == 3


@pytest.mark.parametrize("table", ["printed", "wuerfelwichteln", "pakkeleg"])
async def test_computer_players_finish_a_rehearsal_at_any_house_table(office, table):
    (host,) = office.hire("Ann")
    await office.slash(
        host, "giftdice new", shortest=1, longest=2, house_table=table, quick_collect=True
    )
    await office.pick(host, await office.host(host, "Computer players"), "4 computer")
    await office.click(host, "Start")
    await office.wait(300)
    assert await is_over(office)
    assert everything(office).count("🎁 **") == 4


async def test_the_rules_show_the_table_in_force_and_a_sheet(office):
    (host,) = office.hire("Ann")
    printed = await office.slash(host, "giftdice rules")
    assert "6️⃣ Nothing happens" in text(printed)
    assert printed.response.attachments[0].filename == "gift-dice-rules.png"
    await office.slash(host, "giftdice new", house_table="pakkeleg")
    assert "6️⃣ Take a gift" in text(await office.slash(host, "giftdice rules"))


async def test_a_roll_for_a_real_table_says_what_the_number_means(office):
    office.dice.script.append(4)
    answer = await office.slash(office.hire("Ann")[0], "giftdice roll")
    assert not answer.ephemeral
    assert "It's a 4!" in text(answer)
    assert "Take a gift from anyone" in text(answer)


async def test_the_timer_alone_survives_a_restart(office):
    (host,) = office.hire("Ann")
    await office.slash(host, "giftdice timer", shortest=2, longest=3)
    assert "already running" in text(await office.slash(host, "giftdice timer"))
    await office.wait(119)
    await office.restart()
    assert "The bell has rung!" not in everything(office)
    await office.wait(70)
    assert everything(office).count("The bell has rung!") == 1
    await office.click(host, "Start again")
    assert "Pause" in labels(office.messages()[-1])


async def test_the_bell_and_then_the_gifts_each_get_their_moment_at_the_bottom(office):
    await swapping(office, shortest=1, longest=2, turn_limit=600)
    await office.wait(await seconds_to_the_bell(office) + 1)
    assert "The bell has rung!" in text(office.messages()[-1])
    assert not any("Roll" in labels(message) for message in office.messages())
    await office.wait(7)
    assert "3 of the 3 gifts" in text(office.messages()[-2])
    assert "What did you bring?" in text(office.messages()[-1])
    await office.wait(5)
    assert "Play again" in labels(office.messages()[-1])
    assert everything(office).count("3 of the 3 gifts") == 1


async def test_a_game_begins_below_the_notice_of_its_draw(office):
    await swapping(office)
    assert "Roll" in labels(office.messages()[-1])
    assert sorted(gift for gifts in (await ring(office)).values() for gift in gifts) == [0, 1, 2]


async def test_someone_who_leaves_after_the_opening_can_still_mark_their_parcels(office):
    people = await swapping(office, shortest=1, longest=2, turn_limit=600, not_your_own=True)
    taker, _ = await roll(office, people, 4)
    await office.click(taker, "Any")
    await office.wait(await seconds_to_the_bell(office) + 30)
    await office.click(taker, "Leave", await office.click(taker, "Leave"))
    await office.wait(10)
    assert "Marked as sent" in text(await office.click(taker, "Sent"))
    sure = await office.click(taker, "Received")
    assert "Marked as received" in text(await office.click(taker, "Yes, it is here", sure))
