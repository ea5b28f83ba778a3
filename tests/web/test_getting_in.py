"""The join link, invitations and own links: L2 to L5, and L7."""

import pytest

from tests.office import labels, text
from tests.web.conftest import lasting_links
from tests.web.mixed import channel_text, mixed
from tests.web.phone import beside, join_link, join_link_panel, new_token, shown_anyway, words
from tests.web.viewing import ask_for_link, get, link_in, watching
from web.settings import WebSettings


async def invitation_for(office, host, name):
    form = await office.click(host, "Invite one person", await join_link_panel(office, host))
    return link_in(await host.submit_modal(form, {"name": name}))


async def page_of(phone, link=None):
    async with phone.session.get(link or phone.link) as answer:
        return answer.status, str(answer.url), await answer.text()


async def test_there_is_no_link_until_a_host_has_heard_who_can_open_it(office, phones):
    (host,) = office.hire("Ann")
    await office.slash(host, "secretsanta new")
    warning = await office.host(host, "Join link")
    assert "only on the computer that runs the bot" in text(warning)
    assert "partydice setup" in text(warning) and "http" not in text(warning)
    assert office.sql("SELECT * FROM links") == []
    shown = await office.click(host, "Show it anyway", warning)
    assert [file.filename for file in shown.response.message.attachments] == ["link.png"]
    assert await join_link(office, host) == link_in(shown)


@pytest.mark.parametrize(
    ("settings", "reach"),
    [
        ({"host": "0.0.0.0"}, "computer"),
        ({"public_url": "http://localhost:8642"}, "computer"),
        ({"host": "192.168.1.20"}, "network"),
        ({"public_url": "http://laptop.local:8642"}, "network"),
        ({"public_url": "https://example.com/party"}, "anywhere"),
    ],
)
def test_who_can_open_a_link(settings, reach):
    assert WebSettings(**settings).reach == reach


async def test_the_invitation_names_no_guest_and_no_call_and_a_look_changes_nothing(office, phones):
    party = await mixed(
        office, phones, members=("Ann", "Bartholomew"), title="Family", budget="15 €"
    )
    async with office.service.parties.open((await office.record()).id) as session:
        session.write(0, "call", "https://meet.example.com/secret")
    invitation = await invitation_for(office, party.host, "Opa")
    before = await office.record()
    for link in (party.link, invitation, party.guests[0].link):
        status, headers, body = await get(link)
        assert (status, headers["Cache-Control"], headers["Referrer-Policy"]) == (
            200,
            "no-store",
            "no-referrer",
        )
        assert not any(word in body for word in (b"Bartholomew", b"Gran", b"meet.example"))
    assert b"Family" in (await get(party.link))[2]
    assert await office.record() is before


async def test_the_guest_list_marks_who_came_by_link(office, phones):
    await mixed(office, phones)
    assert "Ann, Bo, Gran\xa0🔗, Kit\xa0🔗\n🔗 came by link" in text(office.table())


@pytest.mark.parametrize("name", ["gran", " GRAN ", "Ｇｒａｎ", "Gr\u200ban", "ann"])
async def test_two_guests_cannot_have_the_same_name(office, phones, name):
    party = await mixed(office, phones)
    status, why = await (await phones.at(party.link)).post(
        "enter", {"token": new_token(), "name": name}
    )
    assert (status, "has that name already" in why) == (409, True)


@pytest.mark.parametrize(
    ("name", "why"), [("", "type a name"), ("\u2800 ", "type a name"), ("x" * 33, "32")]
)
async def test_a_name_must_be_one(office, phones, name, why):
    party = await mixed(office, phones, by_link=())
    status, told = await (await phones.at(party.link)).post(
        "enter", {"token": new_token(), "name": name}
    )
    assert (status, why in told, len((await office.record()).people)) == (409, True, 2)


async def test_a_name_stays_text_in_pages_and_in_discord(office, phones):
    party = await mixed(office, phones, by_link=("<script>\n**=1+1** @everyone",))
    assert party.guests[0].seat["name"] == "<script> **=1+1** @everyone"
    assert r"\<script> \*\*=1+1\*\* \@everyone" in text(office.table())
    _, _, page = await page_of(party.guests[0], party.link)
    assert "Continue as &lt;script&gt;" in page
    _, _, page = await page_of(party.guests[0], await invitation_for(office, party.host, "'><b>"))
    assert "for &#39;&gt;&lt;b&gt;." in page


async def test_joining_that_is_sent_twice_makes_one_guest(office, phones):
    party = await mixed(office, phones, by_link=())
    phone, body = await phones.at(party.link), {"token": new_token(), "name": "Gran"}
    assert [(await phone.post("enter", body))[0] for _ in range(2)] == [204, 204]
    assert len((await office.record()).table.players) == 3


async def test_after_the_draw_it_only_asks_and_shows_no_names_until_then(office, phones):
    party = await mixed(office, phones)
    await office.click(party.host, "Draw names")
    late = await phones.enter(party.link, "Late")
    assert "asked the host" in words(late.seat)
    hands = f"pd:secretsanta:{late.parts['own']['party']}:souvenir"
    assert (await late.send(hands))["refused"]
    assert "Gran" not in "".join(late.frames)
    await office.pick(party.host, await office.host(party.host, "Let in"), "Late")
    await late.until(lambda: "Gran" in words(late.parts.get("invitation")))
    assert "has let **Late** in" in channel_text(office)


async def test_with_regions_the_page_asks_for_one(office, phones):
    (host,) = office.hire("Ann")
    await office.slash(host, "secretsanta new", regions="EU, US")
    gran = await phones.enter(await join_link(office, host), "Gran")
    assert "You're in" in words(await gran.tap("US", await gran.tap("Choose your region")))


async def test_a_full_race_takes_nobody_and_keeps_nothing(office, phones):
    party = await mixed(office, phones, "wishwell new", by_link="CDEF")
    status, why = await (await phones.at(party.link)).post(
        "enter", {"token": new_token(), "name": "G"}
    )
    assert (status, why, len((await office.record()).people)) == (409, "All 6 places are taken.", 6)


@pytest.mark.parametrize("label", ["Replace the link", "Close the link"])
async def test_the_host_can_end_the_join_link_and_guests_keep_theirs(office, phones, label):
    party = await mixed(office, phones)
    async with watching(await ask_for_link(office, party.host)) as screen:
        sure = await office.click(party.host, label, await join_link_panel(office, party.host))
        await office.click(party.host, label, sure)
        assert bool((await screen.next())["join"]) == (label == "Replace the link")
    assert (await get(party.link))[0] == 404
    assert (await party.guests[0].open()).seat["name"] == "Gran"


async def test_an_invitation_works_once_and_then_only_in_its_browser(office, phones):
    party = await mixed(office, phones, by_link=())
    invitation = await invitation_for(office, party.host, "Opa")
    assert "That&#39;s me" in (await page_of(await phones.at(invitation)))[2]
    opa = await phones.enter(invitation)
    assert "Opa" in text(office.table())
    assert (await page_of(opa, invitation))[1] == opa.link
    curious_host = await phones.at(invitation)
    _, url, page = await page_of(curious_host)
    assert url == invitation and "To get back in" in page
    assert (await curious_host.post("enter", {"token": new_token()}))[0] == 409
    assert (await get(f"{invitation}socket", "HEAD"))[0] == 404


async def test_no_own_link_or_invitation_is_stored_or_logged(office, phones, caplog):
    caplog.set_level("DEBUG", "web")
    party = await mixed(office, phones)
    invitation = await invitation_for(office, party.host, "Opa")
    stored = b"".join(file.read_bytes() for file in office.path.parent.glob("party.db*"))
    assert b"Gran" in stored
    for link in (invitation, party.guests[0].link):
        token = link.split("/")[-2]
        assert token.encode() not in stored and token not in caplog.text


async def test_a_new_invitation_ends_a_lost_link_and_everyone_is_told(office, phones):
    party = await mixed(office, phones)
    gran, kit = party.guests
    await office.click(party.host, "Draw names")
    secret = words(await gran.tap("My secret"))
    lost = await office.click(party.host, "Lost link", await join_link_panel(office, party.host))
    sure = await office.pick(party.host, lost, "Gran")
    invitation = link_in(await office.click(party.host, "New invitation", sure))
    await gran.until_closed()
    status, _, page = await page_of(gran)
    assert status == 410 and '"Ann"], " replaced this link on ", ["time"' in page
    assert (await gran.post("tap", {"once": new_token(), "control": "partydice:forget"}))[0] == 404
    assert "**Ann** has made a new invitation for **Gran**" in channel_text(office)
    await kit.until(lambda: "new invitation for Gran" in words(kit.parts.get("news")))
    found = await phones.enter(invitation)
    assert (
        words(await found.tap("My secret")).split("gift to ")[1][:3]
        == secret.split("gift to ")[1][:3]
    )


async def test_a_guest_replaces_their_own_link_but_cannot_take_anothers(office, phones):
    party = await mixed(office, phones)
    (gran, kit), token = party.guests, new_token()
    for taken in (party.link, kit.link):
        assert (await gran.post("replace", {"token": taken.split("/")[-2]}))[0] == 400
    assert (await gran.post("replace", {"token": token}))[0] == 204
    await gran.until_closed()
    assert (await get(gran.link))[0] == 404
    assert (await (await phones.at(beside(gran.link, token))).open()).seat["name"] == "Gran"


async def own_link_of(office, member):
    more = await office.click(member, "More", await office.click(member, "My secret"))
    return await shown_anyway(office, member, await office.click(member, "Open on my phone", more))


async def test_a_member_has_an_own_link_until_they_replace_it_or_leave_the_server(office, phones):
    party = await mixed(office, phones)
    bo = party.members[1]
    phone = await (await phones.at(link_in(await own_link_of(office, bo)))).open()
    await phone.fill(await phone.tap("Wishlist and address"), wishlist="Tea")
    assert "wishlist is saved" in text(await office.click(bo, "My secret"))
    again = await own_link_of(office, bo)
    assert labels(again) == ["Never mind", "Replace the link"]
    second = link_in(await office.click(bo, "Replace the link", again))
    assert [(await get(f"{link}socket", "HEAD"))[0] for link in (phone.link, second)] == [404, 200]
    office.guild.remove_member(bo)
    await office.wait(600)
    assert (await get(f"{second}socket", "HEAD"))[0] == 404


async def test_links_and_pages_go_on_after_a_restart_behind_a_sub_path(office, phones):
    party = await mixed(office, phones)
    port = office.web.port
    office.web = lasting_links(port=port, public_url=f"http://127.0.0.1:{port}/party")
    await office.restart()
    link = await join_link(office, party.host)
    assert link == party.link.replace(f"{port}/", f"{port}/party/")
    late = await phones.enter(link, "Late")
    assert "Continue as Late" in (await page_of(late, link))[2]
    assert "Late" in words((await party.guests[0].open()).parts["invitation"])


async def test_play_again_takes_the_links_along_and_the_last_round_stays_open(office, phones):
    party = await mixed(office, phones, "wishwell new")
    gran, kit = party.guests
    first = gran.parts["own"]["party"]
    await office.click(party.host, "Start")
    await office.click(party.host, "End the game", await office.host(party.host, "End"))
    second = (await gran.tap("Play again"))["goTo"]
    assert (await kit.tap("Play again"))["goTo"] == second != first
    await phones.enter(party.link, "New")
    assert "Gran\xa0🔗, Kit\xa0🔗, New\xa0🔗" in text(office.table())
    assert (await gran.open()).parts["own"]["rounds"] == [first, second]
    assert gran.parts["own"]["party"] == second
    assert (await gran.open(first)).parts["own"]["stage"] == "over"
