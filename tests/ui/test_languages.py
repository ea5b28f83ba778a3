"""Both games in every language, and who reads which."""

import shutil
from importlib.resources import files

import pytest
import simcord.interactions

from service import limits
from tests.office import controls, labels, selects, text
from tests.party import is_over, ring
from tests.rendering import Voice, as_text
from ui.core import layout
from ui.core.catalogue import Catalogues
from ui.core.click import Page
from ui.core.controls import ControlId
from ui.core.text import clip, concat, fit, join, size
from ui.giftdice.labels import parcel

LANGUAGES = list(Catalogues().by_language)
NAMES = [f"{'*_~|`' * 6:.29}{number:03}" for number in range(100)]
# Pressing these only shows something.
LOOKS = {"secret", "wrap", "wishes", "questions", "ask", "hands", "host", "details", "options"}
LOOKS |= {"faces", "exclusions", "computers", "pace", "cohosts", "remove", "end"}
LOOKS |= {"redraw", "extras", *(f"page:{page:d}" for page in Page)}


@pytest.fixture
def locales(monkeypatch):
    """Discord's language for a person's or a server's id. simcord's own is always English."""
    chosen, english = {}, simcord.interactions.base_payload

    def localised(backend, **about):
        record, payload = english(backend, **about)
        payload["locale"] = chosen.get(about["user_id"], "en-US")
        payload["guild_locale"] = chosen.get(about["guild_id"], "en-US")
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", localised)
    return chosen


@pytest.fixture
def cut(office, monkeypatch):
    """Every control and line that was shortened to fit, which Discord would never complain of."""
    texts = []

    def watched(shorten, measure):
        def shortened(whole, most):
            if measure(whole) > most:
                texts.append(whole)
            return shorten(whole, most)

        return shortened

    monkeypatch.setattr("bot.encoding.clip", watched(clip, len))
    for module in ("ui.core.layout", "ui.giftdice.board"):
        monkeypatch.setattr(f"{module}.fit", watched(fit, size))
    return texts


def buttons(shown):
    """Labels by verb."""
    found = [each for each in controls(shown) if hasattr(each, "label") and not each.disabled]
    presses = {ControlId.parse(each.custom_id).press: each.label for each in reversed(found)}
    return {
        one.encoded if one.verb == "page" else one.verb: label for one, label in presses.items()
    }


async def press(office, who, verb, on=None):
    on = on or office.table()
    if verb in buttons(on):
        return await office.click(who, buttons(on)[verb], on)
    return await office.press(who, verb, on)


async def look_around(office, who, open_panel, seen):
    """Open every panel and form that can be reached from here. simcord checks their limits."""
    for verb in buttons(await open_panel()):
        if verb in seen or verb not in LOOKS:
            continue
        seen.add(verb)

        async def open_next(verb=verb):
            return await press(office, who, verb, await open_panel())

        answer = await open_next()
        if answer.modal is None and (answer.response or answer.followups) and controls(answer):
            await look_around(office, who, open_next, seen)
    return seen


async def play_a_turn(office, person):
    shown = office.table()
    if not selects(shown):
        shown = await office.click(person, labels(shown)[0], shown)
    while await office.up([person]) and selects(shown):
        shown = await office.pick(person, shown)


async def seat(office, command, names, language, **options):
    people = office.hire(*names)
    await office.slash(people[0], f"{command} new", language=language, **options)
    for person in people:
        await press(office, person, "join")
    return people


async def set_table_language(office, host, language):
    form = await press(office, host, "pace", await press(office, host, "host"))
    await host.submit_modal(form, {"language": [language]})


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_party(office, cut, language):
    say = Voice(language)
    people = await seat(office, "giftdice", NAMES[:3], language, shortest=1, longest=2)
    await press(office, people[0], "start")
    office.dice.script.extend([2, 6, 6, 6, 1, 2, 3, 4, 5, 6, 4])
    while not await is_over(office):
        for person in (await office.up(people))[:1]:
            await play_a_turn(office, person)
        await office.wait(8)
    await office.wait(30)
    said = "\n".join(map(text, office.messages()))
    assert all(say(key) in said for key in ("opening-bell", "describe-ask", "party-over"))
    assert list(map(len, (await ring(office)).values())) == [1, 1, 1]
    assert cut == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
async def test_small_tables_and_their_show(office, cut, language):
    say = Voice(language)
    host, _ = await seat(office, "giftdice", NAMES[:2], language, quick_collect=True)
    await office.slash(host, "partydice language", language=language)
    computers = await press(office, host, "computers", await press(office, host, "host"))
    await office.pick(host, computers, "19")
    await press(office, host, "call-the-roll", await press(office, host, "host"))
    await press(office, host, "start-in-rooms")
    await office.wait(5)
    await press(office, host, "end-with-the-show", await office.slash(host, "giftdice end"))
    await press(office, host, "open-mine")
    await press(office, host, "show-next")
    sure = await press(office, host, "show-all", await press(office, host, "host"))
    await press(office, host, "show-all-now", sure)
    said = "\n".join(map(text, office.messages()))
    for words in (say("roll-call"), say("show-count", number=1, total=21), say("party-over")):
        assert words in said
    assert labels(office.messages(office.channel.threads[0])[-1]) == [say("button-to-the-opening")]
    assert cut == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_race(office, cut, language):
    people = await seat(office, "wishwell", NAMES[:2], language)
    await press(office, people[0], "start")
    while not await is_over(office):
        doubling = buttons(office.table()).get("double")
        await office.click((await office.up(people))[0], doubling or labels(office.table())[0])
    say = Voice(language)
    around_the_name = say("wishwell-winner", name="@").split("@")
    assert all(piece in text(office.table()) for piece in around_the_name)
    assert labels(office.table()) == [say("button-again")]
    assert cut == []


async def test_a_hundred_long_names_and_the_longest_texts_fit_in_every_language(office, cut):
    longest = {"title": limits.TITLE, "kind": limits.KIND, "budget": limits.BUDGET}
    typed = {field: "*" * most for field, most in longest.items()}
    people = await seat(office, "giftdice", NAMES, "en", mode="double", **typed)
    host = people[0]
    await press(office, host, "draw")
    wishes = {"wishlist": "*" * limits.WISHLIST, "note": "*" * limits.ADDRESS}
    secret = await press(office, host, "secret")
    for person, name in zip(people, NAMES, strict=True):
        if as_text(name) in text(secret):
            form = await press(office, person, "wishes", await press(office, person, "secret"))
            await person.submit_modal(form, wishes)
    await host.submit_modal(await press(office, host, "wrap"), {"gift": "*" * limits.GIFT})

    async def table():
        return office.table()

    async def walk(expected):
        for language in LANGUAGES:
            await office.slash(host, "partydice language", language=language)
            await set_table_language(office, host, language)
            await office.wait(2)
            assert Voice(language)("button-host") in labels(office.table())
            assert await look_around(office, host, table, set()) >= expected

    await walk(LOOKS - {"hands"})
    await press(office, host, "start")
    office.dice.script.extend([3, 4])
    for person in await office.up(people):
        await press(office, person, "roll")
    await walk({"hands", "secret", "remove"})
    await set_table_language(office, host, "de")  # the wordiest
    await press(office, host, "end-now", await office.slash(host, "giftdice end"))
    await office.wait(120)
    assert Voice("de")("party-over") in text(office.table())
    assert cut == []


async def test_the_table_follows_the_server_until_the_host_chooses(office, locales):
    (host,) = office.hire("Ann")
    locales |= {office.guild.id: "de", host.id: "es-419"}
    answer = await office.slash(host, "giftdice new")
    assert "Pulsa **Mitmachen**" in text(answer)
    assert "Mitmachen" in labels(office.table())
    await set_table_language(office, host, "it")
    await office.wait(2)
    assert "Partecipa" in labels(office.table())


async def test_private_replies_and_dms_follow_each_reader(office, locales):
    people = office.hire("Ana", "Bea", "Cem", "Dai")
    ana, bea, cem, dai = people
    locales |= {office.guild.id: "de", ana.id: "es-ES", dai.id: "ja"}
    chose = await office.slash(bea, "partydice language", language="it")
    assert text(chose) == Voice("it")("language-set")
    await office.slash(cem, "giftdice new", mode="draw")
    for person in people:
        await press(office, person, "join")
    await press(office, cem, "draw")
    await office.wait(10)
    for person, language in zip(people, ("es", "it", "en", "de"), strict=True):
        say = Voice(language)
        assert say("dm-assigned") in text(office.dms(person)[-1])
        assert say("button-questions") in labels(await press(office, person, "secret"))

    await office.slash(bea, "partydice language", language="auto")
    english = Voice("en")("help", contact="")
    assert text(await office.slash(bea, "partydice help")).startswith(english)


async def test_a_new_folder_is_all_that_a_language_needs(office, locales, tmp_path, monkeypatch):
    shutil.copytree(files("ui") / "locales", tmp_path / "locales")
    folder = shutil.copytree(tmp_path / "locales" / "en", tmp_path / "locales" / "nl")
    for file in folder.iterdir():
        source = file.read_text(encoding="utf-8")
        dutch = source.replace("= Join", "= Meedoen").replace("= English", "= Nederlands")
        file.write_text(dutch, encoding="utf-8")
    monkeypatch.setattr("ui.core.catalogue.files", lambda package: tmp_path)
    await office.restart()
    (ann,) = office.hire("Ann")
    locales[office.guild.id] = "nl"
    await office.slash(ann, "wishwell new")
    assert "Meedoen" in labels(office.table())
    published = str([call.json for call in office.env.http_requests if call.method == "PUT"][-1])
    assert "Nederlands" in published
    assert "'nl': " in published


async def test_the_rules_and_their_sheets_come_in_the_readers_language(office):
    (ann,) = office.hire("Ann")
    for language in LANGUAGES:
        await office.slash(ann, "partydice language", language=language)
        for command, key in (("giftdice", "rules-details"), ("wishwell", "wishwell-rules-turn")):
            assert Voice(language)(key) in text(await office.slash(ann, f"{command} rules"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_moves_are_told_whole(language):
    say, name = Catalogues().by_language[language], "*" * 32
    gift = max((parcel(say, each) for each in range(100)), key=size)
    three = join(", ", [say("share", name=name, gift=gift)] * 3)
    places = {
        **dict.fromkeys(("name", "other", "first", "second"), name),
        **dict.fromkeys(("gift", "firstGift", "secondGift"), gift),
        "shares": say("shares-and-more", shares=three, number=97),
        "rest": say("withdrew-rest", shares=say("shares-and-more", shares=three, number=97)),
        "remaining": 97,
        "roll": 6,
    }
    for key in ("round", "withdrew-from", "traded", "made-swap-neighbours"):
        for place in range(8):
            assert (
                size(concat("🎲 ", say.one_of(f"line-{key}", place, **places)))
                <= layout._LINE_LIMIT
            )
