from engine.wishwell.state import ACE
from tests.engine.wishwell.races import GAP
from tests.office import labels, options, selects, text
from tests.ui.wishwell.seating import midway, roll, started


async def position(office):
    return (await office.record()).table.game


async def test_any_of_the_79_cards_is_two_taps_away_and_any_card_is_one(office):
    ada, ben = await started(office, "Ada", "Ben")
    assert [each.label for each in options(office.table())] == [f"Space {n}" for n in range(1, 80)]
    assert selects(office.table())[3].placeholder == "Space 60 – Space 79 · Take a card"
    await office.pick(ben, office.table(), "Space 79")
    assert len(options(office.table())) == 78
    assert "You have your first wish" in text(await office.click(ben, "Any card"))
    await office.click(ada, "Any card")
    assert "Roll" in labels(office.table())


async def test_a_click_out_of_turn_or_without_a_seat_changes_nothing(office):
    _, ben = await midway(office)
    (cy,), before = office.hire("Cy"), await position(office)
    answer = await office.click(ben, "Roll")
    assert answer.response.ephemeral
    assert "waiting for **Ada**" in text(answer)
    assert "not in this game" in text(await office.click(cy, "Roll"))
    assert "not in this game" in text(await office.click(cy, "My wishes"))
    assert await position(office) == before


async def test_the_text_says_where_everyone_is_and_what_to_do(office):
    ada, _ = await midway(office, space=70, wishes=(4, 7))
    assert "🔴 **Ada** · on 70, heading out · 2 wishes" in text(office.table())
    assert "🟦 **Ben** · at the start · 1 wish" in text(office.table())
    await roll(office, ada, 5, 5)
    assert "at the well, heading home" in text(office.table())
    assert "Ada**, you may take 4 wishes" in text(office.table())
    await office.pick(ada, office.table(), "Space 12")
    await office.click(ada, "Any 3 cards")
    assert "6 wishes" in text(office.table())
    assert "Ben**, it's your turn" in text(office.table())


async def test_a_wish_can_be_declined(office):
    ada, _ = await midway(office)
    await roll(office, ada, 2, 2)
    await office.click(ada, "No, thanks")
    assert "on 14, heading out · 1 wish" in text(office.table())


async def test_an_ace_offers_just_the_empty_spaces(office):
    ada, _ = await midway(office, cards={15: ACE})
    await roll(office, ada, 2, 3)
    assert [each.label for each in options(office.table())] == ["Space 60", "Space 61"]
    await office.pick(ada, office.table(), "Space 61")
    assert (await position(office)).path[61] == 4


async def test_doubling_is_one_tap_and_offered_only_on_the_way_home_with_a_wish(office):
    ada, ben = await midway(office, space=40, homeward=True)
    await roll(office, ada, 2, 3, label="Double and roll")
    assert "(2 + 3) × 2" in text(office.table())
    assert "on 30, heading home · 0 wishes" in text(office.table())
    assert "Double and roll" not in labels(office.table())
    await roll(office, ben, 1, 2)
    assert "Double and roll" not in labels(office.table())


async def test_my_wishes_is_private_and_offers_no_choice_out_of_turn(office):
    ada, ben = await midway(office, space=40, homeward=True, wishes=(7, ACE))
    own, other = await office.click(ada, "My wishes"), await office.click(ben, "My wishes")
    assert own.response.ephemeral
    assert "**Ace**, **7**" in text(own)
    assert text(other).endswith("**6**")
    assert not selects(other) and labels(other) == ["Open on my phone", "Narrate to me"]
    assert "Ace" not in text(office.table())


async def test_a_chosen_wish_is_planted_to_double_even_across_a_restart(office):
    ada, _ = await midway(office, space=40, homeward=True, wishes=(7, ACE))
    where = await office.pick(ada, await office.click(ada, "My wishes"), "Ace")
    await office.restart()
    office.dice.script.extend([2, 3])
    assert "(2 + 3) × 2" in text(await office.pick(ada, where, "Space 62"))
    race = await position(office)
    assert (race.path[62], race.token(1).wishes) == (ACE, (7,))
    assert "on 30, heading home" in text(office.table())


async def test_the_wish_that_pays_for_an_ace_can_be_chosen(office):
    ada, _ = await midway(office, wishes=(7, 3), cards={15: ACE})
    await roll(office, ada, 2, 3)
    where = await office.pick(ada, await office.click(ada, "My wishes"), "3")
    assert "lies face down" in text(await office.click(ada, "Anywhere", where))
    assert (await position(office)).token(1).wishes == (7,)


async def test_a_choice_left_open_from_an_earlier_turn_is_stale(office):
    ada, ben = await midway(office, space=40, homeward=True, wishes=(7, ACE))
    which = await office.click(ada, "My wishes")
    where = await office.pick(ada, await office.click(ada, "My wishes"), "7")
    await roll(office, ada, 2, 3)
    await roll(office, ben, 1, 2)
    before = await position(office)
    assert "already over" in text(await office.pick(ada, which, "7"))
    assert "already over" in text(await office.pick(ada, where, f"Space {GAP}"))
    assert await position(office) == before


async def test_the_table_forgets_a_card_at_the_next_roll(office):
    ada, ben = await midway(office, cards={15: 8})
    await roll(office, ada, 2, 3)
    assert " 8" in text(office.table())
    assert "15 (8)" in office.table().attachments[0].description
    await roll(office, ben, 2, 2)
    assert "from 10 to 15" in text(office.table())
    assert " 8" not in text(office.table())
    assert "15 (8)" not in office.table().attachments[0].description
    assert not any(each.description for each in options(office.table()))


async def test_face_up_cards_are_named_where_they_can_be_taken(office):
    ada, ben = await midway(office, cards={15: 8}, face_up=True)
    await roll(office, ada, 2, 3)
    await roll(office, ben, 2, 2)
    await office.pick(ben, office.table(), "Face up: 8")
    assert (await position(office)).token(2).wishes == (6, 8)


async def test_with_narration_each_move_is_a_message_of_its_own(office):
    ada, ben = await midway(office, narrate=True, cards={15: 8})
    await roll(office, ada, 2, 3)
    await roll(office, ben, 2, 2)
    first, second = [message.content for message in office.messages() if message.content][-2:]
    assert all(piece in first for piece in ("Ada", "2 + 3", "15", "8"))
    assert "Ben" in second and "doubles" in second.lower()


async def test_a_pause_takes_the_moves_away_but_not_the_way_out(office):
    ada, _ = await midway(office)
    await office.host(ada, "Pause")
    assert "Paused" in text(office.table())
    assert labels(office.table()) == ["My wishes", "Leave", "Host"]


async def test_the_last_player_left_wins(office):
    ada, _ = await midway(office)
    await roll(office, ada, 2, 3)
    await office.click(ada, "Leave", await office.click(ada, "Leave"))
    assert "Ben wins!" in text(office.table())
    assert labels(office.table()) == ["Play again"]


async def test_a_race_ended_by_the_host_has_no_winner(office):
    ada, ben = await midway(office)
    assert "Only the host" in text(await office.slash(ben, "wishwell end"))
    await office.click(ada, "End the game", await office.slash(ada, "wishwell end"))
    assert "was ended early" in text(office.table())
    assert "wins" not in text(office.table())
