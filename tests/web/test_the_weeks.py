"""A guest by link in an exchange, from the draw to being erased: L1 and L8."""

import base64

from tests.office import labels, selects, text
from tests.web.crowd import photo
from tests.web.mixed import channel_text, mixed, player_named
from tests.web.phone import OF_DISCORD, controls, new_token, words
from tests.web.viewing import get


async def pairs(office):
    record = await office.record()
    name = {player: person.name for player, person in record.people.items()}
    return {name[one.giver]: name[one.receiver] for one in record.table.game.exchange.parcels}


async def test_a_secret_santa_from_the_wishlist_to_the_souvenir(office, phones):
    party = await mixed(
        office, phones, members=("Ann",), by_link=("Gran", "Kit"), date="2026-02-18"
    )
    by_name = dict(zip(("Gran", "Kit"), party.guests, strict=True))
    for name, phone in by_name.items():
        assert "Write a wishlist" in words(phone.seat)
        await phone.fill(
            await phone.tap("Wishlist and address"), wishlist=f"Tea for {name}", note=f"{name} Road"
        )
    await office.click(party.host, "Draw names")
    giver, receiver = next((a, b) for a, b in (await pairs(office)).items() if "Ann" not in (a, b))
    santa, person = by_name[giver], by_name[receiver]

    await santa.until(lambda: "Read whom you drew" in words(santa.seat))
    assert receiver not in words(santa.seat) and "Road" not in "".join(santa.frames)
    assert "assignment: **1 of 3**" in text(await office.click(party.host, "Host"))  # Ann's DM
    secret = await santa.tap("My secret")
    assert all(
        one in words(secret)
        for one in (f"gift to {receiver}", f"Tea for {receiver}", f"{receiver} Road")
    )

    questions = await santa.tap("Questions", secret)
    await santa.fill(await santa.tap(f"Ask {receiver}", questions), text="Green or black?")
    await office.wait(601)
    await person.until(lambda: "Answer a question" in words(person.seat))
    assert "Green or black?" in words(await person.tap("Questions", await person.tap("My secret")))

    calendar = await santa.tap("Add to calendar", await santa.tap("More", secret))
    _, headers, body = await get(santa.link + calendar["messages"][0]["files"][0]["url"])
    assert headers["Content-Type"].startswith("text/calendar") and b"BEGIN:VEVENT" in body

    await santa.tap("Sent")
    arrived = await person.tap("Received")
    picture = {"photo": base64.b64encode(photo(20)).decode()}
    await person.fill(await person.tap("Say thanks", arrived), picture, text="Lovely!", shared="1")
    await santa.until(lambda: "Lovely!" in words(santa.parts.get("news")))
    (shared,) = santa.parts["news"][0]["messages"][0]["cards"][0]["files"]
    assert (await get(santa.link + shared["url"]))[2].startswith(b"\xff\xd8")
    assert "Lovely!" in channel_text(office)

    souvenir = await person.tap("Souvenir", await person.tap("More", arrived))
    assert (await get(person.link + souvenir["messages"][0]["files"][0]["url"]))[2].startswith(
        b"\x89PNG"
    )
    assert not OF_DISCORD.search("\n".join(map(words, [*santa.answers, *person.answers])))


async def test_hosts_get_one_text_for_all_and_the_channel_no_needless_notice(office, phones):
    party = await mixed(office, phones, members=("Ann", "Bo", "Cy"))
    await office.click(party.host, "Draw names")
    await office.wait(60)

    def passed_on():
        return [text(dm) for dm in office.dms(party.host) if "pass this on" in text(dm)]

    assert len(passed_on()) == 1 and "(Gran, Kit)" in passed_on()[0]
    await office.click(party.members[2], "Leave", await office.click(party.members[2], "Leave"))
    await office.wait(900)
    assert passed_on() == passed_on()[:1] * 2
    assert "could not send by DM" not in channel_text(office)
    assert "<@-" not in channel_text(office)


async def test_nobody_by_link_is_dropped_for_having_left_the_server(office, phones):
    party = await mixed(office, phones)
    office.guild.remove_member(party.members[1])
    await office.click(party.host, "Draw names")
    assert sorted(await pairs(office)) == ["Ann", "Gran", "Kit"]


async def test_a_host_picks_members_and_guests_by_link_together(office, phones):
    party = await mixed(office, phones)
    host, gran = party.host, str(await player_named(office, "Gran"))
    form = await office.click(
        host, "↔️ Keep two people apart", await office.host(host, "Exclusions")
    )
    three = await host.submit_modal(form, {"members": party.members, "players0": [gran]})
    assert "no more than 2" in text(three)
    form = await office.click(
        host, "↔️ Keep two people apart", await office.host(host, "Exclusions")
    )
    saved = await host.submit_modal(form, {"members": party.members[1:], "players0": [gran]})
    assert "Bo and Gran do not draw each other" in text(saved)
    removal = await office.pick(host, await office.host(host, "Remove a player"), "Kit")
    await office.click(host, "Remove", removal)
    kit = party.guests[1]
    await kit.until(lambda: "has removed you" in words(kit.seat))
    assert kit.parts["invitation"] is None


async def test_a_guest_by_link_can_be_a_co_host_and_host_from_their_page(office, phones):
    party = await mixed(office, phones)
    host, gran = party.host, party.guests[0]
    form = await office.click(host, "Choose co-hosts", await office.host(host, "Co-hosts"))
    await host.submit_modal(form, {"players0": [str(await player_named(office, "Gran"))]})
    assert "asked to be a co-host" not in channel_text(office)
    exclusions = await gran.tap("Exclusions", await gran.tap("Guests", await gran.tap("Accept")))
    household = controls(exclusions)[0]
    assert [one["label"] for one in household["options"]] == ["Ann", "Bo", "Gran", "Kit"]
    saved = await gran.send(
        household["id"], players=[one["value"] for one in household["options"][1:3]]
    )
    assert "Household or team: Bo, Gran" in words(saved)
    await gran.host("Draw names", "Draw now")
    assert (await pairs(office))["Gran"] != "Bo"


async def test_a_party_of_members_alone_keeps_discords_own_lists(office, phones):
    party = await mixed(office, phones, by_link=())
    shown = await office.host(party.host, "Exclusions")
    assert len(selects(shown)) == 3 and labels(shown) == ["Lift an exclusion", "Back"]


async def test_a_guest_leaves_comes_back_and_erases_themselves(office, phones):
    party = await mixed(office, phones, by_link=("Grandmother",))
    (gran,) = party.guests
    await gran.tap("Leave")
    assert "Grandmother" not in text(office.table())
    await gran.tap("Join")
    await gran.fill(await gran.tap("Wishlist and address"), note="1 Elm Row")
    done = await gran.tap("Erase my data", await gran.send("partydice:ask-to-forget"))
    assert "nothing about you" in words(done)
    await gran.until_closed()
    assert (await get(gran.link))[0] == 404
    stored = b"".join(file.read_bytes() for file in office.path.parent.glob("party.db*"))
    assert b"Elm Row" not in stored and b"Grandmother" not in stored
    assert office.sql("SELECT kind FROM links") == [("join",)]


async def test_a_link_dies_with_its_partys_data(office, phones):
    party = await mixed(office, phones, "wishwell new")
    await office.click(party.host, "End the game", await office.host(party.host, "End"))
    await office.wait(8 * 24 * 3600)
    await party.guests[0].until_closed()
    assert [(await get(link))[0] for link in (party.link, party.guests[0].link)] == [404, 404]
    assert office.sql("SELECT * FROM links") == office.sql("SELECT * FROM news") == []


async def test_a_page_speaks_its_browsers_language(office, phones):
    party = await mixed(office, phones, by_link=())
    oma = await phones.enter(party.link, "Oma", "rm-CH, de;q=0.8, en;q=0.5")
    assert "Noch zu tun" in words(oma.seat) and "3 Leute" in words(oma.parts["invitation"])
    assert "Nur für dich" in words(await oma.tap("Geheim"))


async def test_a_tap_that_is_sent_twice_counts_once(office, phones):
    party = await mixed(office, phones)
    gran = party.guests[0]
    form = (await gran.tap("Bring someone"))["form"]
    tap = {"once": new_token(), "control": form["id"], "fields": {"name": "Mia"}}
    first, second = await gran.post("tap", tap), await gran.post("tap", tap)
    assert first == second and "is in" in first[1]
