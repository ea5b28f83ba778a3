"""A date in doubt is asked about, and nothing that was typed with it is lost."""

from datetime import UTC, datetime

import pytest

from tests.office import labels, options, text
from tests.ui.exchange.steps import exchange, fill, host_form, invite, last_dm

# The simulated clock starts on 1 January 2026.
DETAILS = {"title": "Office party", "kind": "Socks", "budget": "15 €"}
FIVE_IN_BERLIN = int(datetime(2026, 2, 18, 16, tzinfo=UTC).timestamp())
DOUBTS = {
    "3/4": "Which day do you mean?",
    "18 Feb 5:30 Berlin": "Which time do you mean?",
    "18 Feb 17:00": "Which time zone",
    "18 Feb 17:00 Smallville": "I do not know “Smallville”",
    "2020-12-18": "in the past",
    "2031-12-18": "more than 400 days away",
    "30 Feb": "no such day",
    "soonish": "cannot read that date",
}
WITH_CHOICES = list(DOUBTS)[:4]


async def new(office, date, command="secretsanta", host=None, channel=None):
    host = host or office.hire("Hostess")[0]
    return host, await office.slash(host, f"{command} new", channel, date=date, **DETAILS)


def assert_asks(answer, typed):
    assert answer.response.ephemeral
    assert f"So far I have: {typed}" in text(answer)
    assert DOUBTS[typed] in text(answer)
    assert (len(options(answer)) > 1) == (typed in WITH_CHOICES)
    assert labels(answer) == ["Type the date again"]


def prefilled(form):
    fields = [row["component"] for row in form.modal["components"]]
    return {field["custom_id"]: field.get("value") for field in fields}


@pytest.mark.parametrize("command", ["giftdice", "secretsanta"])
async def test_new_opens_the_party_whatever_is_wrong_with_its_date(office, command):
    for number, typed in enumerate(DOUBTS):
        channel = office.guild.create_text_channel(f"room-{number}")
        await office.env.settle()
        _, answer = await new(office, typed, command, channel=channel)
        assert_asks(answer, typed)
        invitation = text(office.table(channel=channel))
        assert all(detail in invitation for detail in DETAILS.values())
        assert "When:" not in invitation


async def test_party_details_keep_the_old_date_and_save_the_rest(office):
    host, _ = await new(office, "20 Feb")
    for number, typed in enumerate(DOUBTS):
        answer = await host_form(office, host, "Party details", budget=f"{number} $", date=typed)
        assert_asks(answer, typed)
        assert "the date stays Friday, February 20, 2026" in text(answer)
        assert "✅" not in text(answer)
        assert text(answer).endswith("The rest of the form is saved.")
        await office.wait(2)
        assert f"{number} $" in text(office.table())
        assert "Friday, February 20, 2026" in text(office.table())


@pytest.mark.parametrize(
    ("form", "values", "all_saved"),
    [
        ("Dates and regions", {"draw_at": "10 Feb 17:00 Berlin"}, True),
        ("Dates and regions", {"draw_at": "2020-12-18 17:00 Berlin"}, False),
        ("Dates and regions", {"post_by": "soonish"}, False),
        ("Dates and regions", {"regions": "Everywhere"}, False),
        ("Invitation and call", {"call": "the usual room"}, False),
    ],
)
async def test_a_form_is_called_saved_only_if_all_of_it_is(office, form, values, all_saved):
    host, _ = await new(office, "20 Feb")
    settings = await office.host_page(host, "Invitation and call")
    answer = text(await fill(office, host, form, settings, **values))
    assert ("✅ Saved" in answer) == all_saved
    assert ("The rest of the form is saved" in answer) != all_saved


async def test_a_tap_settles_the_day_and_the_answer_repeats_it(office):
    host, question = await new(office, "3/4")
    days = {option.label for option in options(question)}
    assert days == {"Wednesday, March 4, 2026", "Friday, April 3, 2026"}
    answer = await office.pick(host, question, "April")
    assert "The date is **Friday, April 3, 2026**" in text(answer)
    await office.wait(2)
    assert "Friday, April 3, 2026" in text(office.table())


async def test_a_choice_between_a_time_and_a_day_shows_the_time(office):
    host, _ = await new(office, "18 Feb 17:00 Berlin")
    question = await host_form(office, host, "Party details", date="Freitag 18.10")
    answer = await office.pick(host, question, "January 2, 2026, 18:10")
    assert "Friday, January 2, 2026, 18:10, Berlin" in text(answer)


async def test_a_draw_in_two_hours_needs_no_zone(office):
    (host,) = office.hire("Hostess")
    await office.slash(host, "secretsanta new", draw_at="in 2 hours")
    assert 7200 <= (await exchange(office)).draw_at.instant - office.service.now() <= 7260


async def test_a_zone_that_was_only_guessed_is_asked_for_next_time(office):
    host, answer = await new(office, "17 Feb 17:00 hora central")
    assert "The date is" in text(answer)
    assert_asks(await host_form(office, host, "Party details", date="18 Feb 17:00"), "18 Feb 17:00")


async def test_each_doubt_is_asked_in_turn_across_restarts(office):
    host, shown = await new(office, "18 Feb 5:00 Smallville")
    for _ in range(2):
        await office.restart()
        wanted = "Berlin" if "time zone" in text(shown) else "17:00"
        assert wanted == "17:00" or "I have: 2026-02-18 17:00 Smallville" in text(shown)
        shown = await office.pick(host, shown, wanted)
    assert "Wednesday, February 18, 2026, 17:00" in text(shown)
    await office.restart()
    await office.slash(host, "secretsanta board")
    await office.wait(2)
    assert f"<t:{FIVE_IN_BERLIN}:F>" in text(office.table())


async def test_a_hosts_zone_is_remembered_for_them_alone_until_they_are_forgotten(office):
    host, question = await new(office, "17 Feb 17:00 Smallville")
    await office.pick(host, question, "Berlin")
    await office.restart()
    _, answer = await new(office, "18 Feb 17:00", "giftdice", host)
    assert "17:00, Berlin" in text(answer)
    assert f"<t:{FIVE_IN_BERLIN}:F>" in text(office.table("giftdice"))

    lounge, hall = map(office.guild.create_text_channel, ("lounge", "hall"))
    await office.env.settle()
    assert_asks((await new(office, "18 Feb 17:00", channel=lounge))[1], "18 Feb 17:00")
    await office.click(host, "Erase my data", await office.slash(host, "partydice forget"))
    assert_asks((await new(office, "18 Feb 17:00", host=host, channel=hall))[1], "18 Feb 17:00")


async def test_what_could_not_be_read_is_offered_for_mending(office):
    host, answer = await new(office, "soonish")
    await office.restart()
    assert prefilled(await office.click(host, "Type the date again", answer)) == {"date": "soonish"}
    answer = await fill(office, host, "Type the date again", answer, date="18 Feb 17:00 Berlin")
    assert "Wednesday, February 18, 2026, 17:00, Berlin" in text(answer)
    assert (await exchange(office)).date.instant == FIVE_IN_BERLIN
    assert "soonish" not in str(prefilled(await office.host(host, "Party details")))


async def test_guests_hear_of_a_date_only_once_it_is_settled(office):
    host, (guest,) = await invite(office, 1, date="20 Feb")
    question = await host_form(office, host, "Party details", date="3/4")
    await office.wait(3600)
    assert office.dms(guest) == []
    await office.pick(host, question, "March")
    await office.wait(3600)
    assert "The date has changed" in last_dm(office, guest)
    assert "March 4" in last_dm(office, guest)


async def test_a_choice_that_has_become_the_past_is_not_taken(office):
    host, question = await new(office, "2/3")
    await office.wait(40 * 24 * 3600)
    assert "in the past" in text(await office.pick(host, question, "February"))
    assert (await exchange(office)).date is None
