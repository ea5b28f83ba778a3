"""One member cannot spoil it for the rest."""

import asyncio

import discord

from bot.delivery.lost_channels import KEPT_FOR
from engine.table import DAY
from engine.table.events import Blocked
from service.parties import MAX_GAMES_PER_PERSON
from service.photos.shrinking import HeavyWork
from service.store import outbox
from tests.fixtures.kept import send
from tests.office import labels, options, text


def moderator(office):
    role = office.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return office.hire("Mod", roles=[role])[0]


async def open_games(office, who, count):
    """Gives the last answer."""
    for number in range(count):
        channel = office.guild.create_text_channel(f"spam-{number}")
        answer = await office.slash(who, "secretsanta new", channel)
    return answer


def unfinished(office):
    return len(office.sql("SELECT 1 FROM tables WHERE stage != 'over'"))


async def drawn_party(office):
    people = office.hire("Ann", "Bo", "Cy")
    await office.slash(people[0], "secretsanta new")
    for person in people:
        await office.click(person, "Join")
    await office.click(people[0], "Draw names")
    return people


async def test_a_person_has_a_limit_and_a_moderator_ends_all_their_games(office):
    (ann, pest), mod = office.hire("Ann", "*Pest*"), moderator(office)
    assert "/partydice games" in text(await open_games(office, pest, MAX_GAMES_PER_PERSON + 1))
    await office.slash(ann, "wishwell new")
    assert unfinished(office) == MAX_GAMES_PER_PERSON + 1

    listed = await office.slash(mod, "partydice games")
    assert "1\\. **The Wishing Well**" in text(listed)
    assert r"\*Pest\*" in text(listed)
    listed = await office.click(mod, "More", listed)
    assert "26\\. **Secret Santa**" in text(listed)
    theirs = await office.pick(mod, listed, "Games: 25")
    sure = await office.click(mod, "End them all", theirs)
    assert unfinished(office) == MAX_GAMES_PER_PERSON + 1
    await office.click(mod, "End them all", sure)
    assert office.sql("SELECT kind FROM tables WHERE stage != 'over'") == [("wishwell",)]


async def test_a_member_lists_and_ends_only_their_own_games(office):
    ann, bo = office.hire("Ann", "Bo")
    await office.slash(ann, "wishwell new")
    await office.slash(bo, "giftdice new")
    listed = await office.slash(bo, "partydice games")
    assert [each.label for each in options(listed)] == ["1. Gift Dice"]
    [(race,)] = office.sql("SELECT id FROM tables WHERE kind = 'wishwell'")
    on = (bo, office.channel, listed.response.message.id)
    assert "no longer" in text(await send(*on, "partydice:games:end:0:0", [str(race)]))
    await send(*on, f"partydice:games:end-all-now:{ann.id}:0")
    assert unfinished(office) == 2

    sure = await office.pick(bo, await office.slash(bo, "partydice games"))
    await office.click(bo, labels(sure)[-1], sure)
    assert unfinished(office) == 1


async def test_a_moderator_has_no_limit_and_being_forgotten_is_no_way_round_one(
    office, monkeypatch
):
    monkeypatch.setattr("service.parties.MAX_GAMES_PER_PERSON", 1)
    (pest,) = office.hire("Pest")
    await open_games(office, pest, 2)
    await office.click(pest, "Erase my data", await office.slash(pest, "partydice forget"))
    assert unfinished(office) == 0
    await open_games(office, moderator(office), 2)
    assert unfinished(office) == 2


async def test_a_deleted_channel_takes_an_empty_game_at_once_and_a_party_after_a_week(office):
    ann, *_ = await drawn_party(office)
    await office.slash(ann, "giftdice new")
    await office.wait(20 * DAY)
    office.env.backend.delete_channel(office.channel.id)
    await office.wait(KEPT_FOR - 60)
    assert office.sql("SELECT kind, stage FROM tables") == [("secretsanta", "lobby")]
    assert sum("7 days without use" in dm.content for dm in office.dms(ann)) == 1
    await office.wait(DAY + 60)
    assert unfinished(office) == 0
    lounge = office.guild.create_text_channel("lounge")
    assert "Secret Santa gift" in text(await office.slash(ann, "secretsanta me", lounge))


async def test_a_channel_deleted_while_the_bot_was_away_is_found(office, monkeypatch):
    ann, *_ = await drawn_party(office)
    await office.wait(20 * DAY)

    async def unheard(channel):
        pass

    monkeypatch.setattr(office.bot.delivery, "on_channel_deleted", unheard)
    office.env.backend.delete_channel(office.channel.id)
    await office.wait(2 * DAY)
    assert "may be deleted" in office.dms(ann)[-1].content
    assert unfinished(office) == 1
    await office.wait(KEPT_FOR)
    assert unfinished(office) == 0


async def test_a_flood_of_dms_in_one_server_does_not_hold_up_anothers_draw(office):
    (pest,) = office.hire("Pest")
    await office.slash(pest, "secretsanta new")
    flood = outbox.add(await office.record(), Blocked(1), office.env.now().timestamp() - 60)
    await office.service.database.write(*[flood] * 200)
    office.guild = office.env.create_guild()
    office.channel = office.guild.create_text_channel("party")
    people = await drawn_party(office)
    await office.wait(8)
    assert [len(office.dms(person)) for person in people] == [1, 1, 1]
    assert 0 < len(office.dms(pest)) < 30


async def test_one_persons_photos_do_not_go_before_everyone_elses():
    queue, served = HeavyWork(), []

    async def upload(user):
        async with queue.turn(user):
            await queue.run(lambda: served.append(user))

    await asyncio.gather(*map(upload, [1] * 20 + [2, 3]))
    queue.close()
    assert len(served) == 22
    assert {2, 3} <= set(served[:4])


async def test_large_uploads_have_the_queue_to_themselves():
    queue, inside, company = HeavyWork(), set(), {}

    async def upload(user):
        async with queue.turn(user, alone=user in (2, 3)):
            inside.add(user)
            await queue.run(lambda: None)
            company[user] = set(inside)
            inside.remove(user)

    await asyncio.gather(*map(upload, range(6)))
    queue.close()
    assert (company[2], company[3]) == ({2}, {3})
    assert max(map(len, company.values())) == 2
