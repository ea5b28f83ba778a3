"""A simulated server with the real bot in it, driven the way people drive it."""

import re
import sqlite3
from collections import deque
from contextlib import closing
from random import Random

from bot.app import create_bot
from service.timings import Timings
from ui.core.controls import ControlId
from web.settings import WebSettings

TIMINGS = Timings(
    calls_per_window=100_000, defer_after=600, answer_timeout=600, members_timeout=600
)
"""These waits run on the real clock, where they would slow a test, or a busy machine reach them."""


HOST_PAGES = [(), ("Guests",), ("Party",), ("Party", "Settings"), ("Game",), ("Game", "Settings")]
ANY_PORT = WebSettings(port=0)


def new_bot(path, dice, timings=TIMINGS, web=ANY_PORT):
    return create_bot(path, rng=dice, timings=timings, web=web)


class LoadedDice(Random):
    """Seeded, and rolls whatever a test has put in `script` first."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.script = deque()

    def randint(self, a, b):
        return self.script.popleft() if self.script and (a, b) == (1, 6) else super().randint(a, b)


def _message(shown):
    """A result's own answer, as a message."""
    if hasattr(shown, "followups"):
        shown = shown.followups[-1] if shown.followups else shown.response
    return getattr(shown, "message", shown)


def controls(shown):
    return [control for row in _message(shown).components for control in row.children]


def labels(shown):
    return [control.label for control in controls(shown) if hasattr(control, "label")]


def selects(shown):
    return [control for control in controls(shown) if hasattr(control, "placeholder")]


def options(shown):
    return [option for select in selects(shown) for option in getattr(select, "options", ())]


def text(shown):
    """All the words of a message, or of the answer to a click."""
    message = _message(shown)
    pieces = [message.content]
    for embed in message.embeds:
        pieces += [embed.title, embed.description, embed.footer.text]
        pieces += [piece for field in embed.fields for piece in (field.name, field.value)]
    return "\n".join(piece for piece in pieces if piece)


class Office:
    def __init__(self, env, path, dice):
        self.env = env
        self.path = path
        self.dice = dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("party")
        self._hired = 0
        self.web = ANY_PORT
        """The big screen's settings from the next restart on."""
        self.command = "giftdice"
        """The kind of party that the steps of an exchange mean."""

    @property
    def service(self):
        return self.env.bot.service

    @property
    def bot(self):
        return self.env.bot

    @property
    def screens(self):
        return self.bot.ui.website.screens

    def hire(self, *names, roles=()):
        """People with these display names."""
        people = []
        for name in names:
            self._hired += 1
            user = self.env.create_user(f"user{self._hired}", global_name=name)
            people.append(self.guild.add_member(user, roles=roles))
        return people

    async def slash(self, who, command, channel=None, **arguments):
        return await who.slash(channel or self.channel, command, **arguments)

    async def click(self, who, label, on=None):
        """By default, on the newest public message that has such a button, or else under `Host`.

        On `My secret` it also looks under `More`.
        """
        if on is None:
            found = [message for message in self.messages() if label in labels(message)]
            if not found and label != "Host":
                return await self.host(who, label)
            assert found, f"no message has a button {label!r}"
            on = found[-1]
        if label not in labels(on) and "Host" in labels(on):
            return await self.host(who, label, on)
        if label not in labels(on) and "More" in labels(on):
            on = await who.click(_message(on), label="More")
        return await who.click(_message(on), label=label)

    async def press(self, who, verb, on):
        """By a control's verb, so in any language. It looks behind `Host` and `More` too."""
        seen = set()
        for _ in range(20):
            ids = (one.custom_id for one in controls(on) if hasattr(one, "label") and one.custom_id)
            offered = {ControlId.parse(one).press.encoded: one for one in ids}
            if wanted := [one for key, one in offered.items() if key.partition(":")[0] == verb]:
                return await who.click(_message(on), custom_id=wanted[0])
            doors = [key for key in offered if re.fullmatch(r"host|extras|page:\d", key)]
            assert doors, f"nothing leads to {verb!r} from {text(on)}"
            seen.add(door := next((key for key in doors if key not in seen), doors[-1]))  # or Back
            on = await who.click(_message(on), custom_id=offered[door])
        raise AssertionError(f"no page has {verb!r}")

    async def pick(self, who, on, containing=""):
        """Select the first option whose label or hint contains these words."""
        for select in selects(on):
            for option in select.options:
                if containing in f"{option.label} {option.description}":
                    values = [option.value]
                    return await who.select(_message(on), values, custom_id=select.custom_id)
        raise AssertionError(f"no option contains {containing!r}")

    async def pick_these(self, who, on, *handles, index=0):
        """Fill a user or channel select."""
        return await who.select(_message(on), handles, custom_id=selects(on)[index].custom_id)

    async def host(self, who, label, on=None):
        """On whichever page of the host's panel has that button."""
        return await who.click(_message(await self.host_page(who, label, on)), label=label)

    async def host_page(self, who, having, on=None):
        panel, at = await self.click(who, "Host", on), ()
        for path in HOST_PAGES:
            while at != path[: len(at)]:
                panel, at = await who.click(_message(panel), label="Back"), at[:-1]
            for label in path[len(at) :]:
                if label in labels(panel) and at == path[: path.index(label)]:
                    panel, at = await who.click(_message(panel), label=label), (*at, label)
            if having in labels(panel):
                return panel
        raise AssertionError(f"the host's panel has no button {having!r}: {text(panel)}")

    async def choose(self, who, label, on):
        """A button, or an option of a select."""
        return await (
            self.click(who, label, on) if label in labels(on) else self.pick(who, on, label)
        )

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0, timings=TIMINGS):
        await self.env.settle()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(new_bot(self.path, self.dice, timings, self.web))

    def messages(self, channel=None):
        history = (channel or self.channel).history()
        return [message for message in history if not message.flags.ephemeral]

    def table(self, kind=None, channel=None):
        """The live message of the channel's newest game."""
        message = self.sql(
            "SELECT message FROM tables WHERE channel = ? AND kind = coalesce(?, kind)"
            " ORDER BY id DESC",
            (channel or self.channel).id,
            kind,
        )[0][0]
        return next(each for each in self.messages(channel) if each.id == message)

    async def record(self):
        """The newest game, secrets and all: for checking, never for deciding what to click."""
        return await self.service.parties.get(self.sql("SELECT max(id) FROM tables")[0][0])

    async def context(self, viewer=0):
        record = await self.record()
        return self.bot.ui.of(record).context(record, viewer)

    async def up(self, people):
        """Those of these people whose turn it is."""
        record = await self.record()
        waited_for = {record.user_of(wait.player) for wait in record.table.waits}
        return [person for person in people if person.id in waited_for]

    def dms(self, who):
        return who.user.dm_channel.history()

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(query, parameters).fetchall()
