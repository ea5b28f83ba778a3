from tests.office import labels, options, text
from tests.party import invite, is_over, roll, seconds_to_the_bell, wrap
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import called, fill, host_form, last_dm, pinged, secret

GIFTS = {"Ann": "a yodelling pickle", "Bo": "tiny bongos", "Cy": "a llama lamp"}


def said(office):
    return "\n".join(map(text, office.messages()))


def gift_messages(office):
    return [one for one in office.messages() if "ift " in one.content and " of 3" in one.content]


async def wrapped(office, opening="show", **more):
    people = await invite(office, GIFTS, mode="draw", shortest=1, longest=2, turn_limit=600)
    await host_form(office, people[0], "Game options", show=[opening])
    await office.click(people[0], "Draw names")
    for person, gift in zip(people, GIFTS.values(), strict=True):
        await wrap(office, person, gift, **more.get(called(person), {}))
    await office.click(people[0], "Start")
    return people


async def ring_the_bell(office):
    await office.wait(await seconds_to_the_bell(office) + 0.1)


async def test_the_show_is_one_gift_to_a_message_with_its_photo_people_and_story(office):
    extras = {"photo": photo("red"), "link": "https://example.com/b", "hint": "goes boing"}
    people = await wrapped(office, Bo=extras)
    await ring_the_bell(office)
    assert not any(gift in said(office) for gift in GIFTS.values())
    own = [text(await office.click(person, "Open mine")) for person in people]
    assert [sum(gift in one for gift in GIFTS.values()) for one in own] == [1, 1, 1]

    for count in (1, 2, 3):
        await office.wait(15 if count == 1 else 8)
        assert sum(gift in said(office) for gift in GIFTS.values()) == count
    (bongos,) = [one for one in gift_messages(office) if "tiny bongos" in text(one)]
    for words in ("example.com/b", "Brought by Bo, who chose it for exactly", "goes boing"):
        assert words in text(bongos)
    assert bongos.embeds[0].image.url and len(bongos.attachments) == 1
    assert "And finally" in gift_messages(office)[-1].content
    await office.wait(10)
    assert await is_over(office)
    assert max(said(office).count(gift) for gift in GIFTS.values()) <= 2  # once more for an award
    assert labels(office.messages()[-1])[0] == "My secret"


async def test_the_host_pauses_steps_and_shows_all_and_a_restart_loses_no_place(office):
    host, guest, _ = await wrapped(office)
    await ring_the_bell(office)
    assert "Only the host" in text(await office.click(guest, "Next"))
    await office.click(host, "Pause")
    await office.click(host, "Next")
    await office.wait(60)
    assert len(gift_messages(office)) == 1
    await office.click(host, "Resume")
    await office.restart(down_for=600)
    await office.wait(9)
    assert [one.content.split("\n")[0] for one in gift_messages(office)] == [
        "-# Gift 1 of 3",
        "-# Gift 2 of 3",
    ]
    await office.click(host, "Show all", await office.host(host, "Show all"))
    assert await is_over(office)
    assert len(gift_messages(office)) == 2
    assert all(gift in said(office) for gift in GIFTS.values())


async def test_a_host_who_is_short_of_time_can_end_with_the_show(office):
    host, *_ = await wrapped(office)
    await office.host(host, "Pause")
    await office.click(host, "End with the show", await office.host(host, "End"))
    await office.wait(45)
    assert len(gift_messages(office)) == 3
    assert await is_over(office)


async def test_the_last_holder_chooses_in_private_before_a_show(office):
    people = await wrapped(office)
    taker, _ = await roll(office, people, 4)
    await office.click(taker, "Any")
    await ring_the_bell(office)
    assert options(office.table()) == []
    picker = await office.click(taker, "Hand over")
    assert all(option.description in GIFTS.values() for option in options(picker))


async def test_in_a_small_partys_opening_each_photo_stands_with_its_gift(office):
    await wrapped(office, "together", Ann={"photo": photo("red")}, Cy={"photo": photo("green")})
    await ring_the_bell(office)
    await office.wait(5)
    (opening,) = [one for one in office.messages() if "tiny bongos" in text(one)]
    pictured = [embed.description for embed in opening.embeds if embed.image.url]
    assert [sum(gift in one for gift in GIFTS.values()) for one in pictured] == [1, 1]
    assert not any("tiny bongos" in one for one in pictured)


async def test_a_hint_stands_wherever_a_parcel_is_chosen_and_a_latecomers_too(office):
    people = await invite(office, GIFTS)
    await wrap(office, people[1], "bongos", hint="goes *boing*")
    await office.click(people[0], "Start")
    (late,) = office.hire("Zed")
    panel = await office.click(late, "Join")
    assert "ticks" not in text(await office.click(late, "Who has what"))
    await fill(office, late, "Wrap gift", panel, gift="x", hint="ticks")
    picker, _ = await roll(office, [*people, late], 6)
    assert {"“goes *boing*”", "“ticks”"} < {one.description for one in options(office.table())}
    await office.pick(picker, office.table(), "boing")
    assert "“goes \\*boing\\*”" in text(office.table())
    for _ in range(3):
        picker, _ = await roll(office, [*people, late], 6)
        await office.click(picker, "Any")
    taker, _ = await roll(office, [*people, late], 4)
    listed = text(await office.click(taker, "Who has what"))
    assert "boing" in listed and "ticks" in listed
    assert any("“" in one.description for one in options(office.table()))


async def test_forgetting_someone_erases_their_hint_and_their_note(office):
    people = await wrapped(office, Bo={"hint": "goes boing", "holders-note": "CODE-123"})
    assert "goes boing" in text(await office.click(people[0], "Who has what"))
    await office.click(
        people[1], "Erase my data", await office.slash(people[1], "partydice forget")
    )
    assert office.sql("SELECT * FROM texts WHERE field IN ('hint', 'holders-note')") == []


async def test_a_voucher_code_reaches_the_final_holder_alone(office):
    people = await wrapped(office, Bo={"holders-note": "CODE-123"})
    await ring_the_bell(office)
    assert not any(["CODE-123" in text(await secret(office, one)) for one in people])
    await office.wait(60)
    panels = [text(await secret(office, one)) for one in people]
    (holder,) = [one for one, panel in zip(people, panels, strict=True) if "CODE-123" in panel]
    assert "**You have:** tiny bongos" in panels[people.index(holder)]
    assert [one for one in people if "CODE-123" in last_dm(office, one)] == [holder]
    assert "CODE-123" not in said(office)


async def test_my_secret_says_where_the_gift_chosen_for_you_has_got_to(office):
    people = await wrapped(office)
    assert "You hold the gift that was meant for you" in text(await secret(office, people[0]))
    taker, _ = await roll(office, people, 4)
    victim = next(one for one in people if one is not taker)
    await office.pick(taker, office.table(), called(victim))
    assert f"is with **{called(taker)}**" in text(await secret(office, victim))


async def test_someone_who_never_wrapped_is_asked_what_it_is(office):
    ann, bo = people = await invite(office, ["Ann", "Bo"], quick_collect=True)
    await wrap(office, ann, "Socks")
    await office.click(ann, "Start")
    await office.click(ann, "End the game", await office.host(ann, "End"))
    assert "Only Bo, who brought it, knows what it is." in said(office)
    (asked,) = [one for one in office.messages() if "What did you bring?" in one.content]
    assert pinged(asked) == {bo.id}
    assert "only for someone" in text(await office.click(ann, "Say what it is", asked))
    await fill(office, bo, "Say what it is", asked, gift="A kazoo")
    assert "Bo brought **A kazoo**" in said(office)
    assert "A kazoo" in text(await office.click(people[0], "Who has what"))
