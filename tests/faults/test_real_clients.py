"""What Discord's apps do with an id that they have seen before, and what phones upload."""

import io

from PIL import Image

from tests.faults.games import query
from tests.wire.world import Upload


async def test_a_reopened_form_holds_what_was_saved(embed, new_game):
    await embed()
    game = await new_game().invite("secretsanta")
    guest, panel = game.host, (await game.press(game.host, "secret")).message
    button = next(label for label, id in panel.buttons.items() if id.endswith(":wishes"))
    await guest.submit(await guest.click(panel, button), "A teapot")
    await guest.submit(await guest.click(panel, button))
    assert ("A teapot",) in query(game.database, "SELECT value FROM texts")


async def test_two_households_picked_in_turn_stay_two(embed, new_game):
    await embed()
    game = await new_game(4).invite("secretsanta")
    host, panel = game.host, (await game.press(game.host, "host")).message
    for label in ("Guests", "Exclusions"):
        await host.click(panel, label)
    await host.select(panel, *game.people[:2])
    await host.select(panel, *game.people[2:])
    households = [line for line in panel.text.splitlines() if line.startswith("- ")]
    assert [line.count("Guest") for line in households] == [2, 2]


async def test_a_pick_on_the_table_that_was_refused_can_be_made_again(embed, new_game):
    await embed()
    game = await new_game().race()
    await game.settled()
    up, panel = game.up[0], (await game.press(game.host, "host")).message
    choice = game.table.selects[0]["options"][0]["value"]
    # Their app has not shown the pause yet, when they pick.
    before = game.table.data
    await game.host.click(panel, "Pause")
    await game.until(lambda: game.table.data != before)
    paused, game.table.data = game.table.data, before
    refused = up.select(game.table, choice)
    game.table.data = paused
    assert (await refused).private
    await game.host.click(panel, "Resume")
    await game.until(lambda: game.table.selects)
    assert not (await up.select(game.table, choice)).private


async def test_an_avif_photo_is_kept(embed, new_game):
    await embed()
    game, photo = await new_game().invite("giftdice"), io.BytesIO()
    Image.new("RGB", (64, 48), "red").save(photo, "AVIF")
    form = await game.press(game.host, "wrap")
    upload = Upload("gift.avif", photo.getvalue(), "image/avif")
    answer = await game.host.submit(form, "A scarf", photo=upload)
    await game.until(lambda: answer.follow_ups)
    [(kept,)] = query(game.database, "SELECT value FROM texts WHERE field = 'photo'")
    assert Image.open(io.BytesIO(kept)).size == (64, 48)
