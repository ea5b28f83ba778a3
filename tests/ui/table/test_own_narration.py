"""Narration for the one player who asks for it."""

from tests.office import labels, text
from tests.party import at_small_tables, roll_at_their_table, thread_of
from tests.ui.exchange.steps import called, dm_counts, secret
from tests.web.crowd import Crowd


async def test_a_player_gets_their_own_tables_moves_and_at_the_end_their_gift(office):
    people = await at_small_tables(office, turn_limit=600)
    ann = people[3]
    await office.click(ann, "Narrate to me", await secret(office, ann))
    await office.restart()
    await office.wait(30)
    before, home = dm_counts(office, people), await thread_of(office, ann)
    posted = len(office.messages(home))
    neighbours = []
    for _ in range(8):
        for who in await office.up(people):
            await roll_at_their_table(office, who, 6)
            await office.wait(2)
            neighbours += [called(who)] if (await thread_of(office, who)).id == home.id else []
    heard = [text(dm) for dm in office.dms(ann)[before[3] :]]
    assert len(heard) == len(neighbours) == 8
    assert all(name in line for name, line in zip(neighbours, heard, strict=True))
    assert sum("your turn" in line for line in heard) == 1
    assert [now - then for then, now in zip(before, dm_counts(office, people), strict=True)].count(
        0
    ) == 15
    assert len(office.messages(home)) <= posted

    await office.click(people[0], "End the game", await office.slash(people[0], "giftdice end"))
    await office.wait(120)
    assert "**You have:**" in text(office.dms(ann)[-1])


async def test_a_race_tells_a_listener_each_card_until_they_stop_it(office):
    crowd = await Crowd(office).open("wishwell new", ["Ann", "Bo"])
    ann, bo = crowd.people
    await office.click(ann, "Narrate to me", await office.click(ann, "More"))
    await crowd.start()
    await crowd.move(12)
    await office.wait(20)
    heard = "\n".join(map(text, office.dms(ann)))
    assert heard.count("🎲 ") + heard.count("🍀") > 3 and "moved from" not in heard
    wishes = await office.click(ann, "My wishes")
    if "Stop narrating" not in labels(wishes):
        await crowd.move()
        wishes = await office.click(ann, "My wishes")
    await office.click(ann, "Stop narrating", wishes)
    told = dm_counts(office, [ann, bo])
    await crowd.move(5)
    await office.wait(20)
    assert dm_counts(office, [ann, bo]) == told == [told[0], 0]
