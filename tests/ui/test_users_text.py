"""Whatever people type or call themselves shows as typed, wherever it lands."""

import json
import re
from unittest.mock import patch

import pytest

from service import limits
from tests.office import labels, options, text
from tests.rendering import rendered, unseen_aside
from tests.secrecy.scenes import photo, play
from tests.ui.exchange.steps import exclude, fill, host_form, mark, questions, secret, write

# Each is short enough for a name.
HOSTILE = {
    "markdown": "**a** _b_ ||c|| `d` ~~e~~ \\",
    "blocks": "\u2066# a > b - c -# d ``` C#",
    "mentions": "@everyone <@1> <@&1> ftp://a",
    "links": "[a](ftp://b.c) discord.gg/d",
    "codes": ":wave: <:wave:1> <t:1:R> &lt;",
    "scripts": "\u202eשלום 👩‍👩‍👧 Z\u0351\u036b\u0343a\u0489",
    "syntax": "{ $name } %s {0} '); DROP--",
}
_DETAILS = {"title": limits.TITLE, "kind": limits.KIND, "budget": limits.BUDGET}
_OUR_LINKS = ("My secret", "Host", "Keep it open", "Go to the table")
_OUR_EFFECTS = re.compile(r"⟨(strong_\w+|em_\w+|code|heading|subtext|blockquote|\w*list\w*)⟩")


class Party:
    """A double draw in which the same words are in every name and field, each with its own tag."""

    opening = "together"

    def __init__(self, office, typed):
        self.office = office
        self.typed = typed

    async def play(self):
        office, typed = self.office, self.typed
        self.people = people = office.hire(*(typed(f"N{seat}", 32) for seat in range(4)))
        host = people[0]
        given = {field: typed(field, most) for field, most in _DETAILS.items()}
        await office.slash(host, "giftdice new", mode="double", shortest=1, longest=2, **given)
        for who in people:
            await office.click(who, "Join")
            gift = {"gift": typed("gift", limits.GIFT), "link": typed("link", limits.LINK)}
            gift["hint"] = typed("hint", limits.HINT)
            gift["holders-note"] = typed("voucher", limits.HOLDERS_NOTE)
            await fill(office, who, "Wrap gift", **gift, photo=photo("red"))
            wishes = {"wishlist": typed("wishlist", limits.WISHLIST)}
            wishes["note"] = typed("note", limits.ADDRESS)
            await fill(office, who, "Wishlist and address", await secret(office, who), **wishes)
        await office.click(host, "Lift an exclusion", await exclude(office, host, *people[:3]))
        await office.click(host, "Draw names")  # refused, with the reason in their names
        await office.pick(host, await office.click(host, "Lift an exclusion", await self._list()))
        await office.click(host, "Draw names")
        await self._ask_and_answer(host)
        await office.host(host, "Party details")
        for label in ("Wrap gift", "Wishlist and address"):  # forms that hold what was typed
            await office.click(host, label, await secret(office, host))
        await office.pick(host, await office.host(host, "Remove a player"))
        await secret(office, host)
        await host_form(office, host, "Game options", show=[self.opening])
        await office.click(host, "Start")
        await play(office, people, 3, 1, 4)
        await office.click(host, "Who has what")
        await secret(office, host)
        await office.wait(300)
        await office.click(host, "Who has what")
        await secret(office, host)
        await office.slash(host, "wishwell new")
        await office.click(people[1], "Join")
        await office.click(host, "Start")
        await office.click(host, "Any card")

    async def _list(self):
        return await self.office.host(self.people[0], "Exclusions")

    async def _ask_and_answer(self, asker):
        office, most = self.office, limits.QUESTION
        for _ in range(3):
            panel = await office.click(asker, "Questions", await secret(office, asker))
            ask = next(label for label in labels(panel) if label.startswith("Ask"))
            await fill(office, asker, ask, panel, text=self.typed("question", most))
        await office.wait(600)
        for who in self.people:
            panel = await office.click(who, "Questions", await secret(office, who))
            while "Answer no. 1" in labels(panel):
                panel = await fill(
                    office, who, "Answer no. 1", panel, text=self.typed("reply", most)
                )


class Show(Party):
    opening = "show"


class Santa(Party):
    """The same for a Secret Santa, with someone who asks to join and a change of details."""

    async def play(self):
        office, typed = self.office, self.typed
        office.command = "secretsanta"
        self.people = people = office.hire(*(typed(f"N{seat}", 32) for seat in range(5)))
        host, *_, asker = people
        given = {field: typed(field, most) for field, most in _DETAILS.items()}
        await office.slash(host, "secretsanta new", **given, date=typed("date", limits.DATE))
        await office.click(host, "Type the date again", await self._set_details(given))
        wishes = {"wishlist": typed("wishlist", limits.WISHLIST)}
        wishes["note"] = typed("note", limits.ADDRESS)
        for who in people[:-1]:
            await office.click(who, "Join")
            await write(office, who, **wishes)
        await office.click(host, "Wishlist and address", await secret(office, host))
        await office.click(host, "Draw names")
        await office.click(asker, "Join")
        await office.wait(40)
        await office.pick(host, await office.host(host, "Let in"))
        await self._set_details(given | {"budget": ""})
        await self._set_details(given)
        await self._ask_and_answer(host)
        await office.wait(54 * 86400)  # everyone is warned that it will close
        sure = await office.pick(host, await office.host(host, "Remove a player"))
        await office.click(host, "Remove", sure)
        await office.wait(70)
        await office.click(host, "Call it off", await office.slash(host, "secretsanta end"))
        await office.wait(70)

    async def _set_details(self, given):
        date = self.typed("date", limits.DATE)
        return await host_form(self.office, self.people[0], "Party details", **given, date=date)


class ByItself(Party):
    """A Secret Santa with all that is optional, up to its thank-yous and its reveal."""

    async def play(self):
        office, typed = self.office, self.typed
        office.command = "secretsanta"
        self.people = people = office.hire(*(typed(f"N{seat}", 32) for seat in range(3)))
        host = people[0]
        regions = f"{typed('N5', 20)}, {typed('N6', 20)}x"
        given = {field: typed(field, most) for field, most in _DETAILS.items()}
        await office.slash(host, "secretsanta new", **given, regions=regions, date="20 Jan")
        settings = await office.host_page(host, "Invitation and call")
        settings = await fill(
            office, host, "Invitation and call", settings, welcome=typed("welcome", limits.WELCOME)
        )
        await office.click(host, "Invitation and call", settings)
        await fill(office, host, "Dates and regions", settings, regions=regions)
        await office.host(host, "Reveal Santas at the end")
        await office.pick_these(host, await office.host(host, "Invite people"), *people[1:])
        for who in people:
            await office.pick(who, await office.click(who, "Join", office.table()))
            await write(office, who, restrictions=typed("allergies", limits.RESTRICTIONS))
        await office.click(host, "Wishlist and address", await secret(office, host))
        await office.host(host, "Party details")
        await office.host(host, "Guests")
        await office.click(host, "Draw names")
        update = await office.host(host, "Send an update")
        await fill(office, host, "Write it", update, text=typed("update", limits.UPDATE))
        question = typed("question", limits.QUESTION)
        await fill(
            office, host, "Write to your Santa", await questions(office, host), text=question
        )
        for who in people:
            panel = await mark(office, who, "Sent")
            panel = await fill(
                office, who, "Tracking note", panel, text=typed("tracking", limits.TRACKING)
            )
        await office.click(who, "Tracking note", panel)
        await office.wait(400)
        thanks = {
            "text": typed("thanks", limits.THANKS),
            "gift": typed("gift", limits.THANKED_GIFT),
        }
        for who in people:
            await fill(
                office,
                who,
                "Say thanks",
                await mark(office, who, "Received"),
                **thanks,
                shared=["1"],
            )
        await office.click(host, "More", await secret(office, host))
        await office.click(host, "Reveal them", await office.host(host, "Reveal the Santas"))
        await office.wait(30)


def sent(office):
    """The body of every message and form."""
    bodies = (call.json for call in office.env.http_requests if isinstance(call.json, dict))
    return [body.get("data") or body for body in bodies]


def strings(value, key=""):
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        pairs = value.items() if isinstance(value, dict) else ((key, each) for each in value)
        for inner, each in pairs:
            yield from strings(each, inner)


def marked_up(body):
    yield body.get("content") or ""
    for embed in body.get("embeds") or ():
        yield embed.get("description", "")
        yield from (field["value"] for field in embed.get("fields", ()))


def plain(body):
    """Buttons, options, placeholders, forms and alt text, where Discord reads no markdown."""
    parts = [body.get(key) for key in ("components", "attachments", "title")]
    return [value for key, value in strings(parts) if key != "custom_id"]


@pytest.mark.parametrize("kind", ["markdown+syntax", "mentions+blocks", "links+codes+scripts"])
@pytest.mark.parametrize("game", [Party, Show, Santa, ByItself])
async def test_names_and_fields_show_as_typed_and_ping_nobody(office, game, kind):
    samples = [HOSTILE[name] for name in kind.split("+")]
    typed = {}

    def hostile(tag, most):
        chosen = samples[int(tag[1]) % len(samples)] if tag[0] == "N" else " ".join(samples[-2:])
        mark = f"§{tag[:2]}"
        typed[mark] = f"{chosen[: most - 3]}{mark}" if most <= 40 else f"{mark} {chosen}"
        return typed[mark]

    party = game(office, hostile)
    await party.play()
    bodies = sent(office)
    pieces = {_without_our_links(piece, office) for body in bodies for piece in marked_up(body)}
    shown = _OUR_EFFECTS.sub("", "\n".join(map(rendered, pieces)))
    unmarked = unseen_aside("\n".join(piece for body in bodies for piece in plain(body)))
    for tag, words in typed.items():
        words = unseen_aside(words)
        assert words in shown, tag
        # Not once, but wherever it stands. Of a date, the part not understood is quoted too.
        assert shown.count(tag) == shown.count(words) or tag == "§da", tag
        assert words in unmarked or tag in ("§qu", "§re", "§up", "§th"), (
            tag
        )  # those are never in a control
        shown, unmarked = shown.replace(words, ""), unmarked.replace(words, "")
    assert set(re.findall("⟨.*?⟩", shown)) <= {"⟨timestamp⟩"}
    assert "**" not in shown and "\\" not in shown + unmarked.replace("~~ \\", "")
    guests = {str(who.id) for who in party.people}
    for body in bodies:
        if body.get("content"):
            allowed = body["allowed_mentions"]
            assert allowed["parse"] == []
            assert set(map(str, allowed.get("users", ()))) <= guests
        for piece in (*marked_up(body), *plain(body)):
            assert piece.count("\u2068") == piece.count("\u2069"), piece


def _without_our_links(markdown, office):
    """Only these words, and only as a link to the party's own channel."""
    place = f"https://discord.com/channels/{office.guild.id}/{office.channel.id}"
    return re.sub(rf"(?<!\\)\[({'|'.join(_OUR_LINKS)})\]\({place}(/\d+)?\)", r"\1", markdown)


@pytest.mark.parametrize("filler", ["*", "\u05d0\n"])
@pytest.mark.parametrize("game", [Party, Santa, ByItself])
async def test_the_longest_and_most_escaped_texts_break_no_limit(office, game, filler):
    def longest(tag, most):
        lines = tag in ("wishlist", "note", "question", "reply", "welcome", "update", "thanks")
        return ((filler if lines else filler.strip()) * most)[:most].strip()

    create_user = office.env.create_user

    def namesake(handle, **profile):  # they are told apart by their handles, the longer the worse
        return create_user(handle.rjust(32, "_"), **profile)

    with patch.object(office.env, "create_user", namesake):
        await game(office, longest).play()
    for body in sent(office):
        content, *embedded = marked_up(body)
        assert len(content) <= 2000
        assert max(map(len, embedded), default=0) <= 4096
        assert sum(map(len, embedded)) <= 6000
        for piece in marked_up(body):  # a cut leaves no bold open
            assert re.sub(r"\\.", "", piece).count("**") % 2 == 0, piece


async def test_line_breaks_control_codes_and_half_an_emoji_are_harmless(office):
    ann, blank = office.hire("Ann\n# Big\0", "\u3164")
    await office.slash(ann, "giftdice new", title="Our\r\n# party\0 \ud83c")
    for who in (ann, blank):
        await office.click(who, "Join")
    table = rendered(text(office.table()))
    assert "⟨heading⟩Our # party ?" in table
    assert f"Ann # Big, {blank.name}" in table
    await fill(office, ann, "Wrap gift", gift="a\0b\ud83c")
    assert "a b?" in text(await secret(office, ann))
    await fill(office, ann, "Wrap gift", gift="\0\u2066")
    assert "a b?" in text(await secret(office, ann))
    panel = await office.host(ann, "Remove a player")
    assert [option.label for option in options(panel)] == ["Ann # Big", blank.name]


async def test_a_typed_link_is_shown_and_never_fetched(office):
    link = "https://shop.invalid/socks_(red)?a=*b*"
    ann, bo = office.hire("Ann", "Bo")
    await office.slash(ann, "giftdice new")
    with (
        patch("aiohttp.ClientSession._request") as request,
        patch("socket.getaddrinfo") as look_up,
        patch.object(office.env.bot.http, "get_from_cdn") as download,
    ):
        for who in (ann, bo):
            await office.click(who, "Join")
            await fill(office, who, "Wrap gift", gift=link, link=link)
        await office.click(ann, "Start")
        await office.click(ann, "End the game", await office.slash(ann, "giftdice end"))
    assert not (request.called or look_up.called or download.called)
    opening = rendered("\n".join(map(text, office.messages())))
    assert opening.count(f"⟨link_open⟩{link}⟨link_close⟩") == 2
    # Nor is Discord asked to: as an embed's picture or address, or bare, for a preview.
    for body in sent(office):
        assert "shop.invalid" not in json.dumps([v for k, v in strings(body) if k == "url"])
        assert not re.search(r"(?<!<)https://shop", "".join(marked_up(body)))
