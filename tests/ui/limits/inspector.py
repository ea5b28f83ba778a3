"""Looks at all that a game shows, presses all that it offers, and notes what breaks a limit."""

import traceback
from collections import Counter
from types import SimpleNamespace

import discord

from tests.ui.limits import product
from tests.ui.limits.product import SNOWFLAKE, limits
from tests.wire.limits import message_problems, modal_problems
from tests.wire.world import UPLOAD_LIMIT

NEED_DISCORD = {"again", "rehearse", "move-to", "move-here", "invite-role", "big-screen"}
NEED_DISCORD |= {"add-guests-set"}
"""These are not pressed. They open another game, or need Discord or the web server."""
WRAPPERS = 90
"""The guests after these never say what their gift is."""

_BEGINS, _ENDS = "⟦⟧"
"""Around each text of several lines, such as an address or a wishlist. None may be cut."""
_LONGEST = {
    "wishlist": limits.WISHLIST,
    "note": limits.ADDRESS,
    "restrictions": limits.RESTRICTIONS,
    "question": limits.QUESTION,
    "answer": limits.QUESTION,
    "unsent": limits.QUESTION,
    "unread": limits.DATE,
    "tracking": limits.TRACKING,
    "code": limits.CODE,
    "update": limits.UPDATE,
    "thanks gift": limits.THANKED_GIFT,
    "thanks": limits.THANKS,
    "gift": limits.GIFT,
    "link": limits.LINK,
    "hint": limits.HINT,
    "holders-note": limits.HOLDERS_NOTE,
}
_ONE_LINE = {"unread", "thanks gift", "gift", "link", "hint", "restrictions"}
"""These grow most if every character must be escaped."""
_PANELS = {
    "secret",
    "extras",
    "questions",
    "host",
    "page",
    "expenses",
    "export",
    "roll",
    "join",
    "leave",
    "step-in",
    "skip",
    "wishes",
}
"""What these show changes all the time, so they are pressed at every look."""
_BUTTON, _SELECT, _TEXT, _PEOPLE = 2, 3, 4, 5
_PARAGRAPH = 2


def costly(length):
    """What grows most in a quote: lines of one letter, each isolated as right-to-left text."""
    return _BEGINS + ("\N{HEBREW LETTER ALEF}\n" * length)[: length - 2] + _ENDS


def typed(field, owner):
    if "photo" in field or field.startswith("receipt"):
        return b"a photo"
    if field == "guest list":
        return ""
    if field.startswith("amount"):
        return "999999999.00 EUR|.jpg"
    name = next(start for start in _LONGEST if field.startswith(start))
    if name == "gift" and owner > WRAPPERS:
        return ""
    # No two are alike, since a list of them would leave out repeats.
    return str(owner).rjust(_LONGEST[name], "*") if name in _ONE_LINE else costly(_LONGEST[name])


class Inspector:
    def __init__(self):
        self.problems, self.reached, self.pictures = {}, set(), {}
        self.subject = self.language = ""
        self._told, self._pressed, self._offered = Counter(), set(), []

    def note(self, problem, detail=""):
        self.problems.setdefault(problem, f"in {self.language}: {detail}")

    def note_cut(self, function):
        self.note(f"{self.subject}: {function} cuts a text short")

    async def hear(self, game):
        """Words what has happened since the last time."""
        self._offered += await self._tell(game)

    async def _tell(self, game):
        """Returns who was offered which control."""
        offered, owed, game.owed = [], game.owed, []
        for room, event in owed:
            name = product.name_of(type(event))
            sort = (game.chapter, name, getattr(event, "topic", ""), room > 0)
            self._told[sort] += 1
            if self._told[sort] > 2:
                continue
            for language in game.languages:
                self.subject, self.language = name, language
                if messages := await game.tell(room, event, language):
                    self.reached.add(name)
                offered += [(getattr(event, "to", None), one) for one in self.check(*messages)]
                if game.is_on_the_table(event):
                    self.check(await game.board(room, language))
        return offered

    async def look(self, game, *players):
        """Every table, and all that these players can get to from a table or a message."""
        await self.hear(game)
        offered, self._offered = self._offered, []
        for room in {0, game.table.all_rooms[-1], *map(game.room_of, players)}:
            for language in game.languages:
                self.subject, self.language = f"the table in {game.table.stage.name}", language
                controls = self.check(await game.board(room, language))
            offered += [(None, one) for one in controls]
        for player in players:
            await self._explore(game, player, [one for to, one in offered if not to], set())
        for player, control in offered:
            if player and game.verb(control["custom_id"]) not in self.reached:
                await self._explore(game, player, [control], set(self.reached))

    async def _explore(self, game, player, controls, seen):
        presses = []
        for custom_id, data in (one for control in controls for one in _inputs(game, control)):
            verb = game.verb(custom_id)
            if (place := custom_id if verb == "page" else verb) not in seen | NEED_DISCORD:
                seen.add(place)
                if verb in _PANELS or (game.chapter, verb) not in self._pressed:
                    presses.append((verb, custom_id, data))
        for verb, custom_id, data in presses:
            for language in game.languages:
                self.subject, self.language = f"{verb} in {game.table.stage.name}", language
                after = game.copy()
                try:
                    answers = await after.press(player, custom_id, data, language)
                except Exception as error:  # noqa: BLE001 - so that one run shows them all
                    self.note(f"{verb} raises {error!r}", traceback.format_exc(-3))
                    answers = []
                offered = self.check(*answers)
                if not _is_worth_translating(answers):
                    break
            if not after.refusal:
                self._pressed.add((game.chapter, verb))
                self.reached.add(verb)
            after.owed = [one for one in after.owed if self._is_new(one[1])]
            offered += [one for to, one in await self._tell(after) if to in (None, player)]
            await self._explore(after, player, offered, seen)

    def _is_new(self, event):
        return product.name_of(type(event)) not in self.reached

    def check(self, *answer):
        """Of a form, or of messages that are sent together. Returns their controls."""
        controls, text = [], ""
        for shown in answer:
            if isinstance(shown, discord.ui.Modal):
                form = shown.to_dict()
                problems = modal_problems(form)
                controls.append(form)
            else:
                body = _body(shown)
                files = [SimpleNamespace(filename=one.filename, data=b"") for one in shown.pictures]
                problems = message_problems(body, files)
                controls += [one for row in body["components"] for one in row["components"]]
                text += str((body["content"], body["embeds"]))
                for picture in shown.pictures:
                    self._keep(picture)
            for problem in problems:
                self.note(f"{self.subject}: {problem.partition(' has length')[0]}", problem)
        if text.count(_BEGINS) != text.count(_ENDS):
            self.note(f"{self.subject}: a typed text has lost its end")
        return [one for one in controls if "custom_id" in one and not one.get("disabled")]

    def _keep(self, picture):
        """Drawing is slow, so of each sort only the picture with the most to say is drawn."""
        sort = (picture.filename, self.language)
        self.pictures[sort] = max(picture, self.pictures.get(sort, picture), key=_wordiness)

    def draw(self):
        for sort, picture in self.pictures.items():
            self.subject, self.language = sort
            if not 0 < len(picture.draw()) <= UPLOAD_LIMIT:
                self.note(f"{self.subject} cannot be uploaded")
        self.pictures.clear()


def _body(message):
    rows = [[one.to_component_dict() for one in row] for row in message.rows if row]
    return {
        "content": message.content,
        "embeds": [one.to_dict() for one in message.embeds],
        "components": [{"type": 1, "components": row} for row in rows],
        "allowed_mentions": {"users": message.pings},
    }


def _wordiness(picture):
    return len(picture.alt)


def _is_worth_translating(answers):
    """A sentence or two is far from any limit, in any language."""
    return any(
        isinstance(one, discord.ui.Modal) or one.rows or one.embeds or len(one.content) > 400
        for one in answers
    )


def _inputs(game, control):
    """Each id to send for a control, with the most that can be picked or typed."""
    custom_id = control["custom_id"]
    if "title" in control:
        fields = [one["component"] for one in control["components"] if "component" in one]
        yield custom_id, {"components": list(map(_filled, fields))}
    elif control["type"] == _SELECT:
        values = [one["value"] for one in control["options"]]
        yield custom_id, {"values": values[-control["max_values"] :]}
    elif control["type"] == _PEOPLE:
        first = 301 if game.verb(custom_id) in ("invite-whom", "one-way-to") else 21
        users = dict(map(game.as_picked, range(first, first + control["max_values"])))
        yield custom_id, {"values": list(users), "resolved": {"users": users}}
    else:
        yield custom_id, {"values": [] if control["type"] == _BUTTON else [str(SNOWFLAKE)]}


def _filled(field):
    value = ""
    if field["type"] == _TEXT:
        most = field["max_length"]
        value = costly(most) if field["style"] == _PARAGRAPH else "*" * most
    return {"custom_id": field["custom_id"], "value": value}
