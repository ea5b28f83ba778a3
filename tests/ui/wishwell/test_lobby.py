import discord

from tests.office import labels, text
from tests.ui.wishwell.seating import lobby

SIX = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo")
OFFER = "Open another table"


async def test_the_invitation_says_who_is_in_and_how_long_it_takes(office):
    await lobby(office, "Ada", "*Ben*", "Cy")
    table = office.table()
    assert labels(table) == ["Join", "Leave", "More", "Host"]
    assert "Players (3 of 6)\nAda, \\*Ben\\*, Cy" in text(table)
    assert "About 7 minutes" in text(table)
    assert table.attachments[0].description


async def test_one_player_is_too_few_and_an_empty_lobby_stays_open(office):
    (ada,) = await lobby(office, "Ada")
    assert "at least 2" in text(await office.click(ada, "Start"))
    await office.click(ada, "Leave")
    assert "Nobody yet" in text(office.table())


async def test_a_channel_holds_one_race(office):
    (ada,) = await lobby(office, "Ada")
    assert "already has one" in text(await office.slash(ada, "wishwell new"))


async def test_the_host_switches_face_up_cards_on_and_off(office):
    (ada,) = await lobby(office, "Ada")
    panel = await office.host(ada, "Keep cards face up")
    assert "stay face up" in text(office.table())
    await office.click(ada, "Turn cards back over", panel)
    assert "memory pays" in text(office.table())


async def test_a_lobby_closes_after_two_hours(office):
    await lobby(office, "Ada")
    await office.wait(2 * 60 * 60 + 1)
    assert "has closed" in text(office.table())
    assert labels(office.table()) == ["Play again"]


async def test_the_rules_come_privately_with_a_page_to_print(office):
    answer = await office.slash(*office.hire("Ada"), "wishwell rules")
    assert answer.response.ephemeral
    assert "go back 10" in text(answer)
    assert answer.response.message.attachments[0].filename == "wishing-well-rules.png"


async def test_a_seventh_gets_a_table_in_a_thread_and_an_eighth_is_sent_there(office):
    await lobby(office, *SIX, face_up=True)
    gus, hal, ivy = office.hire("Gus", "Hal", "Ivy")
    offer, second_offer = await office.click(gus, "Join"), await office.click(hal, "Join")
    await office.click(gus, OFFER, offer)
    (thread,) = office.channel.threads
    assert "**Gus** invites you" in text(office.table(channel=thread))
    assert "stay face up" in text(office.table(channel=thread))
    assert f"<#{thread.id}>" in text(await office.click(hal, OFFER, second_offer))
    assert f"<#{thread.id}>" in text(await office.click(ivy, "Join"))
    assert len(office.channel.threads) == 1


async def test_a_full_table_in_a_thread_gets_another_thread_beside_it(office):
    parent = office.env.bot.get_channel(office.channel.id)
    await parent.create_thread(name="races", type=discord.ChannelType.public_thread)
    (first,), people = office.channel.threads, office.hire(*SIX, "Gus")
    await office.slash(people[0], "wishwell new", first)
    for person in people[1:]:
        answer = await office.click(person, "Join", office.table(channel=first))
    await office.click(people[-1], OFFER, answer)
    assert "**Gus** invites you" in text(office.table(channel=office.channel.threads[1]))


async def test_without_the_right_to_make_threads_the_seventh_is_told_what_is_missing(office):
    denied = {office.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    office.channel = office.guild.create_text_channel("strict", overwrites=denied)
    await lobby(office, *SIX)
    answer = await office.click(*office.hire("Gus"), "Join")
    assert "Create Public Threads" in text(answer)
    assert labels(answer) == []


async def test_when_discord_refuses_the_thread_the_offer_still_stands(office):
    await lobby(office, *SIX)
    (gus,) = office.hire("Gus")
    offer = await office.click(gus, "Join")
    office.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "could not open a thread" in text(await office.click(gus, OFFER, offer))
    await office.click(gus, OFFER, offer)
    assert len(office.channel.threads) == 1


async def test_the_seventh_hears_of_the_tournament(office):
    await lobby(office, *SIX)
    gus, hal = office.hire("Gus", "Hal")
    offer = await office.click(gus, "Join")
    assert "/wishwell tournament" in text(offer)
    await office.click(gus, OFFER, offer)
    assert "/wishwell tournament" in text(await office.click(hal, "Join"))


async def test_the_roll_call_counts_and_starting_pings_everyone(office):
    ada, ben, cy = await lobby(office, "Ada", "Ben", "Cy")
    await office.host(ada, "Call the roll")
    await office.click(ben, "I'm here")
    assert "**2 of 3** are here" in text(office.table())
    assert "Missing: Cy" in text(await office.click(ada, "Host"))
    await office.click(ada, "Start")
    ping, table = office.messages()[-2:]
    assert {user.id for user in ping.mentions} == {ada.id, ben.id, cy.id}
    (away,) = (line for line in text(table).splitlines() if "💤 away" in line)
    assert "Cy" in away
