"""E-mail to guests by link, through a real SMTP server."""

import pytest
from msgspec.structs import replace

from engine.table import DAY, HOUR
from partydice.envfile import SettingsProblem
from partydice.mail_settings import mail_settings
from partydice.settings import load_settings
from tests.office import text
from tests.web.conftest import settled
from tests.web.mail_server import SENDER, certificate, links_in, mail_server
from tests.web.phone import join_link, words
from tests.web.standalone import add_guests, draw, preview, standalone
from web.mail import smtp

ANN, BO, CY = (f"{name}@example.com" for name in ("ann", "bo", "cy"))
LISTED = f"Annabel <{ANN}>\nBoris <{BO}>\nCyprian <{CY}>"


@pytest.fixture
async def post():
    async with mail_server() as server:
        yield server


@pytest.fixture
async def site(tmp_path, post):
    async with standalone(tmp_path / "party.db", mail=post.settings()) as site:
        yield site


async def party(site, post, **more):
    """Each guest has come by the invitation in their mail."""
    host = await site.open(**more)
    await add_guests(host, LISTED)
    guests = [await site.phones.enter(links_in(post.to(one)[0])[0]) for one in (ANN, BO, CY)]
    post.received.clear()
    return host, *guests


async def give_address(guest, address):
    return await guest.fill(await guest.tap("News by e-mail"), address=address)


async def press(site, link, action, **body):
    return await (await site.phones.at(link)).post(action, body)


async def test_a_guest_is_invited_and_called_and_no_mail_names_anyone_else(site, post):
    host, *_ = await party(site, post, takes_part=False)
    await host.fill(
        await host.host("Party", "Party details"),
        title="Yule",
        date=f"<t:{int(site.clock.now() + 10 * DAY)}:F>",
    )
    await site.wait(70)
    await draw(host)
    (*_, drawn) = post.to(ANN)
    assert drawn["Subject"] == "Your name is ready: Yule"
    assert "0 of 3" in words(await host.host())  # a mail is not a name that was read
    by_mail = await (await site.phones.at(links_in(drawn)[0])).open()
    assert (await site.pairs())["Annabel"] in words(await by_mail.tap("My secret"))
    await add_guests(host, "Dinah")
    await site.wait(70)
    for _ in range(9):
        await site.wait(DAY)
    assert {mail["Subject"].split(":")[0] for mail in post.received} == {
        *("News for you", "Your name is ready", "A reminder")
    }
    for mail in post.to(ANN):
        body = mail.get_content()
        assert not any(name in body + mail["Subject"] for name in ("Boris", "Cyprian", "Dinah"))
        assert body.index("http") > 150 and links_in(mail)[0] == by_mail.link
    stored = b"".join(file.read_bytes() for file in site.path.parent.glob("party.db*"))
    assert by_mail.link.split("/")[-2].encode() not in stored


async def test_a_mail_has_the_headers_that_senders_need_and_text_stays_text(site, post):
    await site.restart(public_url="https://party.example.com/a-rather-long-path")
    host = await site.open(name="=?utf-8?q?=0ABcc:_x@y.z?=")
    title = "Fête =?utf-8?q?=0ABcc:_eve@example.com?="
    await host.fill(await host.host("Party", "Party details"), title=title)
    await add_guests(host, f"<b>Ann, {ANN}")
    (mail,) = post.received
    assert (mail.recipients, mail["Bcc"], mail.get_content_type()) == ([ANN], None, "text/plain")
    assert mail["From"].addresses == (SENDER,) and mail["Subject"].startswith(
        "You're invited: Fête"
    )
    assert mail["Date"].datetime and mail["Message-ID"].endswith("@example.com>")
    assert f"List-Unsubscribe: <{links_in(mail)[1]}>\r\n".encode() in mail.raw
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert mail.raw.isascii()


@pytest.mark.parametrize("trouble", ["451 later", "slow", "drop", "drop after"])
async def test_trouble_for_now_is_retried_and_holds_up_nobody(site, post, trouble):
    host, post.trouble[ANN] = await site.open(), trouble
    await add_guests(host, LISTED)
    assert len(post.to(BO)) == len(post.to(CY)) == 1
    await site.wait(20)
    assert post.tried.count(ANN) == 2
    assert "did not get through" not in words(await host.host())
    post.trouble.clear()
    await site.restart()
    await site.wait(HOUR)
    assert len(post.to(ANN)) == (3 if trouble == "drop after" else 1)
    assert len({mail["Message-ID"] for mail in post.to(ANN)}) == 1


async def test_a_refusal_for_good_is_shown_for_an_invitation_and_for_nothing_else(site, post):
    host, post.trouble[BO] = await site.open(takes_part=False), "550 nobody"
    await add_guests(host, LISTED)
    assert "did not get through to Boris" in words(await host.host())
    await add_guests(host, "Boris <boris@example.com>")
    assert "did not get through" not in words(await host.host())
    for address in (ANN, "boris@example.com", CY):
        await site.phones.enter(links_in(post.to(address)[0])[0])
    post.trouble[ANN] = "550 gone"
    await draw(host)
    await site.wait(DAY)
    assert (post.tried.count(ANN), post.tried.count(BO)) == (2, 1)
    assert "did not get through" not in words(await host.host()) + words(await host.host("Guests"))


async def test_a_host_who_gives_their_own_address_never_gets_a_guests_link(site, post):
    host = await site.open()
    links = await add_guests(host, "Ann <hana@example.com>\nBo\nCy")
    await site.phones.enter(links["Ann"])
    await draw(host)
    await press(site, host.seat["host"]["join"]["url"], "lost", address="hana@example.com")
    await site.wait(DAY)
    (invitation,) = post.received
    status, _ = await press(site, links_in(invitation)[0], "enter", token="a" * 32)
    assert status == 409


async def test_a_typed_address_counts_once_it_is_confirmed_and_brings_a_lost_link_back(site, post):
    host = await site.open()
    join, (gran,) = host.seat["host"]["join"]["url"], await site.join(host, "Gran")
    assert (await give_address(gran, "gran@"))["refused"]
    await give_address(gran, "wrong@example.com")
    await give_address(gran, " Gran@Example.com ")
    wrong, asked = post.received
    assert "Gran" not in wrong.get_content()
    async with gran.session.get(links_in(asked)[0]) as page:
        assert "Yes, write to me" in await page.text()
    unknown = await press(site, join, "lost", address="gran@example.com")
    assert (await press(site, links_in(wrong)[0], "confirm"))[0] == 404
    assert len(post.received) == 2

    await press(site, links_in(asked)[0], "confirm")
    for _ in range(3):
        assert await press(site, join, "lost", address="GRAN@example.com") == unknown
    (mail,) = post.received[2:]
    again = await (await site.phones.at(links_in(mail)[0])).open()
    assert again.seat["name"] == "Gran"
    assert "example.com" not in words(await host.host("Guests"))
    await gran.post("replace", {"token": "b" * 32})
    await again.until_closed()


async def test_nobody_is_pestered(site, post):
    host = await site.open()
    await add_guests(host, f"Ann <{ANN}>")
    for _ in range(4):
        await host.tap("Mail them again", await host.host("Invitations", "Mail them again"))
    (eve,) = await site.join(host, "Eve")
    answers = [await give_address(eve, BO) for _ in range(4)]
    assert (len(post.to(ANN)), len(post.to(BO)), answers[-1]["refused"]) == (3, 3, True)


async def test_every_mail_can_stop_further_ones_for_every_party(site, post):
    await add_guests(await site.open(), f"Ann <{ANN}>")
    stop, browser = links_in(post.received[0])[1], await site.phones.at("")
    await site.wait(100 * DAY)
    async with browser.session.get(stop) as page:
        assert "Stop these e-mails" in await page.text()
    async with browser.session.post(stop[:-2] + "x/") as forged:
        assert forged.status == 404
    async with browser.session.post(stop, data={"List-Unsubscribe": "One-Click"}) as answer:
        assert answer.status == 200
    host = await site.open()
    await add_guests(host, f"Ann <{ANN.upper()}>")
    assert "did not get through to Ann" in words(await host.host())
    assert "no more mail" in words(await give_address(host, ANN))
    assert len(post.received) == 1
    await press(site, stop, "allow")
    await give_address(host, ANN)
    assert len(post.received) == 2


async def test_a_carer_hears_for_their_child_and_erasing_takes_the_address(site, post):
    host, ann, *_ = await party(site, post)
    await ann.fill(await ann.tap("Bring someone"), name="Kit")
    await draw(host)
    assert ["This is for Kit" in mail.get_content() for mail in post.to(ANN)] == [False, True]
    await ann.send("partydice:forget")
    await site.wait(120)
    assert ANN.encode() not in b"".join(file.read_bytes() for file in site.path.parent.iterdir())
    assert len(post.to(ANN)) == 2


async def test_a_host_hears_of_what_waits_for_them(site, post):
    host, *_ = await party(site, post)
    await give_address(host, "hana@example.com")
    await press(site, links_in(post.received[0])[0], "confirm")
    await draw(host)
    await site.join(host, "Late")
    await site.wait(40)
    assert "Late is asking to join" in post.to("hana@example.com")[-1].get_content()


async def test_without_a_mail_server_nothing_offers_mail(site, post):
    await site.restart(mail=None)
    host = await site.open()
    assert "no mail server" in words(await preview(host, LISTED))
    assert "News by e-mail" not in (one["label"] for one in host.seat["more"])


async def test_a_guest_by_link_at_a_party_in_discord_gets_mail(office, phones, post):
    office.web = replace(office.web, mail=post.settings())
    await office.restart()
    host, ann = office.hire("Hana", "Ann")
    await office.slash(host, "secretsanta new")
    for who in (host, ann):
        await office.click(who, "Join")
    await give_address(await phones.enter(await join_link(office, host), "Gran"), BO)
    await (await phones.at(links_in(post.received[0])[0])).post("confirm", {})
    await office.click(host, "Draw names")
    await settled(office)
    assert post.received[-1]["Subject"] == "Your name is ready: Secret Santa"
    await office.wait(120)
    assert not any("pass this on" in text(dm) for dm in office.dms(host))


@pytest.mark.parametrize("way", ["starttls", "tls", "none", "untrusted"])
async def test_the_password_goes_only_over_trusted_tls(tmp_path, monkeypatch, way):
    context = certificate(tmp_path / "authority.pem")
    if way != "untrusted":
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    options = {"starttls": {"starttls": context}, "tls": {"tls": context}, "none": {}}
    async with mail_server(**options.get(way, options["starttls"])) as post:
        url = f"smtp{'s' * (way == 'tls')}://me@example.com:p@ss/word@127.0.0.1:{post.port}"
        settings = mail_settings(url, "party@example.com")
        message = smtp.compose(settings, ANN, "Hello", "Hello", once="1", now=0)
        if way in ("starttls", "tls"):
            await smtp.send(settings, message, 5)
            assert (len(post.received), post.logins[0][0]) == (1, "p@ss/word")
        else:
            with pytest.raises(smtp.NotSent, match="no TLS" if way == "none" else "not trusted"):
                await smtp.send(settings, message, 5)
            assert (post.received, post.logins) == ([], [])
    assert "p@ss" not in repr(settings)


@pytest.mark.parametrize(
    ("url", "sender"),
    [
        ("me:hunter2@mail.example.com", "a@example.com"),
        ("smtp://me:hunter2@mail.example.com:99999", "a@example.com"),
        ("smtp://me:hunter2@mail.example.com", "The party"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(url, sender):
    with pytest.raises(SettingsProblem, match=r"SMTP_URL|MAIL_FROM") as problem:
        mail_settings(url, sender)
    assert "hunter2" not in str(problem.value)


def test_half_of_the_settings_is_a_warning_and_no_mail(tmp_path):
    settings = load_settings({"SMTP_URL": "smtp://mail.example.com"}, tmp_path)
    assert settings.web.mail is None and "needs both" in settings.slips[0]
