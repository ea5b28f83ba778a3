"""Guests in someone's care, in Discord and on a page: L6."""

from tests.office import labels, text
from tests.web.mixed import channel_text, mixed, player_named
from tests.web.phone import words
from tests.web.test_the_weeks import pairs


async def bring(office, carer, name):
    secret = await office.click(carer, "My secret")
    way = await office.click(
        carer, "In my care" if "In my care" in labels(secret) else "More", secret
    )
    return await carer.submit_modal(await office.click(carer, "Bring someone", way), {"name": name})


async def secret_of(office, carer, name):
    care = await office.click(carer, "In my care", await office.click(carer, "My secret"))
    return await office.click(carer, "My secret", await office.click(carer, name, care))


async def test_a_member_writes_and_reads_for_a_child_and_is_always_told_for_whom(office, phones):
    party = await mixed(office, phones, members=("Ann", "Bo", "Cy"), by_link=())
    bo = party.members[1]
    assert "**Mia** is in" in text(await bring(office, bo, "Mia"))
    assert "Mia (🤝\xa0Bo)" in text(office.table())
    form = await office.click(bo, "Wishlist and address", await secret_of(office, bo, "Mia"))
    assert form.modal["title"].startswith("Mia: ")
    assert "You are acting for Mia" in text(await bo.submit_modal(form, {"wishlist": "A kite"}))
    assert "wishlist is saved" not in text(await office.click(bo, "My secret"))

    await office.click(party.host, "Draw names")
    await office.wait(30)
    drawn = await pairs(office)
    assert {drawn["Bo"], drawn["Mia"]} == {"Ann", "Cy"}
    theirs = text(await secret_of(office, bo, "Mia"))
    assert "acting for Mia" in theirs and f"to **{drawn['Mia']}**" in theirs
    (for_mia,) = [text(dm) for dm in office.dms(bo) if "This is for Mia" in text(dm)]
    assert f"to **{drawn['Mia']}**" in for_mia
    assert "may learn who drew you" not in text(
        await office.click(bo, "In my care", await office.click(bo, "My secret"))
    )


async def test_where_no_draw_keeps_a_family_apart_the_carer_is_warned(office, phones):
    party = await mixed(office, phones, by_link=())
    for name in ("Mia", "Tom"):
        await bring(office, party.host, name)
    await office.click(party.host, "Draw names")
    assert len(await pairs(office)) == 4
    care = await office.click(party.host, "In my care", await office.click(party.host, "My secret"))
    assert "may learn who drew you" in text(care)


async def test_five_is_the_most_and_only_the_carer_acts_for_them(office, phones):
    party = await mixed(office, phones)
    gran, kit = party.guests
    form = await gran.tap("Bring someone")
    answers = [await gran.fill(form, name=name) for name in "UVWXYZ"]
    assert [one["refused"] for one in answers] == [False] * 5 + [True]
    await gran.until(lambda: len(gran.parts["own"]["seats"]) == 6)
    prefix, ward = f"pd:secretsanta:{kit.parts['own']['party']}:", await player_named(office, "U")
    for control in (f"for:{ward}:secret", f"ward:{ward}", f"erase-ward-now:{ward}", "for:1:host"):
        assert words(await kit.send(prefix + control)) == "That person is not in your care."
    assert "cannot host" in words(await gran.send(f"{prefix}for:{ward}:take-over-now"))


async def test_a_member_rolls_for_a_child_on_the_table_and_is_pinged_for_them(office, phones):
    party = await mixed(office, phones, "giftdice new", by_link=())
    bo = party.members[1]
    await bring(office, bo, "Mia")
    mia = await player_named(office, "Mia")
    await office.host(party.host, "Call the roll")
    await office.click(bo, "I'm here")
    await office.click(party.host, "Start")
    assert (await office.record()).table.away == ()
    while not (await office.record()).table.wait_for(mia):
        office.dice.script.append(1)
        await office.click((await office.up(party.members))[0], "Roll")
    await office.wait(13)
    assert f"<@{bo.id}>\n🎲 It's your turn!" in channel_text(office)
    assert "For: **Mia**" in channel_text(office)
    assert "not your turn" in text(await office.click(party.host, "Roll"))
    office.dice.script.append(2)
    await office.click(bo, "Roll")
    assert (await office.record()).table.recent[-1].player == mia


async def test_a_page_has_a_seat_for_each_and_plays_their_turn(office, phones):
    party = await mixed(office, phones, "wishwell new", members=("Ann",), by_link=("Gran",))
    (gran,) = party.guests
    await gran.fill(await gran.tap("Bring someone"), name="Mia")
    await office.click(party.host, "Start")
    await gran.until(lambda: all("turn" in seat for seat in gran.parts["own"]["seats"]))
    await gran.play(gran.parts["own"]["seats"][1])
    await gran.until(lambda: gran.parts["own"]["seats"][1]["held"])
    assert gran.seat["held"] == [] and "turn" in gran.seat


async def test_forgetting_a_carer_erases_those_in_their_care(office, phones):
    party = await mixed(office, phones, by_link=())
    bo = party.members[1]
    await bring(office, bo, "Mia")
    await office.click(bo, "Erase my data", await office.slash(bo, "partydice forget"))
    assert office.sql("SELECT name FROM people WHERE user IS NOT NULL OR carer IS NOT NULL") == [
        ("Ann",)
    ]
    assert (await office.record()).table.players == (1,)


async def test_those_in_the_care_of_someone_who_has_left_the_server_are_not_drawn(office, phones):
    party = await mixed(office, phones)
    await bring(office, party.members[1], "Mia")
    office.guild.remove_member(party.members[1])
    await office.click(party.host, "Draw names")
    assert sorted(await pairs(office)) == ["Ann", "Gran", "Kit"]
