"""The 37 others of `demo --office`. They use the bot's buttons, and take their time over it."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import cast

import discord
from simcord import ChannelHandle, Env, GuildHandle, InteractionResult, MemberActor

from bot.client import PartyBot
from engine.table import Stage
from partydice.demo.rooms import channel_or_thread, place_of
from service.store.records import Gone, Record
from ui.core.catalogue import Catalogue

STAFF = (
    ("Amara", "a teapot shaped like a walrus", "has tusks, more or less"),
    ("Jonas", "a framed photo of Jonas", "flat, and priceless"),
    ("Mei", "an inflatable cheese board", "mostly air"),
    ("Sofía", "a cookbook for toast", "surprisingly long"),
    ("Tunde", "a desk gong", "do NOT shake"),
    ("Priya", "a year's supply of sticky notes", "rattles, and heavier than it looks"),
    ("Luca", "a pizza cutter shaped like a bicycle", "has two wheels"),
    ("Freya", "a blanket that looks like a tortilla", "soft, and big enough for two"),
    ("Omar", "a button that says NO in nine voices", "it may talk back"),
    ("Hana", "a bonsai starter kit", "be patient with it"),
    ("Diego", "hot sauce with a warning label", "handle with gloves"),
    ("Ingrid", "a hand-knitted laptop jumper", "took me three weekends"),
    ("Kwame", "a tiny violin", "for sad occasions"),
    ("Chiara", "a kilo of very good parmesan", "you can smell it from here"),
    ("Noah", "a mouse pad of the office carpet", "oddly familiar"),
    ("Yuki", "a lamp shaped like a dumpling", "glows a little"),
    ("Marta", "a calendar of goats in trees", "good for twelve months"),
    ("Elias", "noise-cancelling earmuffs", "shhh"),
    ("Zainab", "a chocolate keyboard", "keep away from radiators"),
    ("Pablo", "a disco ball for the desk", "round, and always ready"),
    ("Greta", "a first edition of our first newsletter", "a historical document"),
    ("Ravi", "a board game about meetings", "could have been an email"),
    ("Aoife", "a self-stirring mug", "whirs"),
    ("Matteo", "an espresso cup the size of a bucket", ""),
    ("Lena", "slippers that look like baguettes", "comes as a pair"),
    ("Idris", "a plastic plant that still needs dusting", "cannot be killed"),
    ("Carmen", "a karaoke microphone", "your neighbours will hate it"),
    ("Felix", "a 500-piece jigsaw of a spreadsheet", "rattles a lot"),
    ("Nadia", "a voucher for the bakery downstairs", "light as a feather, worth the most"),
    ("Tomasz", "a stress ball shaped like the printer", "squeeze it"),
    ("Wanjiru", "a hammock for your feet", ""),
    ("Björn", "a wooden moose", "some assembly required"),
    ("Alba", "a crown for the employee of the minute", "fit for royalty"),
    ("Sam", "a very small vacuum cleaner", "it sucks, in a good way"),
    ("Giulia", "a cactus that dances", "moves when you sing"),
    ("Henrik", "a waffle iron for one", "warm, eventually"),
    ("Leila", "", ""),
)
"""The last has not wrapped anything."""


_BELL_MINUTES = (2, 3)
_TURN_LIMIT = 120
_OVER_A_MOVE = (2.0, 4.0)
_OVER_THE_ROLL_CALL = (0.5, 8.0)
_OVER_A_REACTION = (0.5, 3.0)
_ABSENT = 2
_REACTIONS = ("😂", "😍", "👏", "🎉", "😮")


class Colleagues:
    def __init__(
        self, env: Env, channel: ChannelHandle, people: Sequence[MemberActor], say: Catalogue
    ) -> None:
        self._env, self._channel, self._say = env, channel, say
        self._present = {person.id: person for person in people[_ABSENT:]}
        self._service = cast(PartyBot, env.bot).service
        self._rng = Random(0)
        self._due: dict[Hashable, float] = {}
        self._done: set[Hashable] = set()

    async def act(self) -> None:
        if (record := await self._party()) is None:
            return
        if record.table.roll_call:
            await self._answer_the_roll()
        for wait in record.table.waits if record.table.running else ():
            person = self._present.get(record.user_of(wait.player) or 0)
            turn = (record.id, wait.player, wait.number)
            begun = record.table.clock(self._now) >= wait.since
            if person and begun and self._is_time(turn, _OVER_A_MOVE):
                await self._move(person)
        if record.table.stage is Stage.PLAY and not record.table.waits:
            await self._react()

    @property
    def _now(self) -> float:
        return self._env.now().timestamp()

    async def _party(self) -> Record | None:
        tables = self._service.parties
        party_id = await tables.unfinished(self._channel.id, "giftdice")
        try:
            return await tables.get(party_id) if party_id else None
        except Gone:
            return None

    def _is_time(self, task: Hashable, seconds: tuple[float, float]) -> bool:
        if task not in self._due:
            self._due[task] = self._now + self._rng.uniform(*seconds)
        return self._now >= self._due[task]

    def _is_time_once(self, task: Hashable, seconds: tuple[float, float]) -> bool:
        if task in self._done or not self._is_time(task, seconds):
            return False
        self._done.add(task)
        return True

    async def _answer_the_roll(self) -> None:
        label = self._say.plain("button-here")
        calls = [message for message in self._channel.history() if label in labels(message)]
        for person in self._present.values() if calls else ():
            if self._is_time_once((calls[0].id, person.id), _OVER_THE_ROLL_CALL):
                await person.click(calls[-1], label=label)

    async def _move(self, person: MemberActor) -> None:
        record, anything = await self._party(), self._say.plain("button-surprise-me")
        if record is None:
            return
        channel, message = place_of(self._service, record, person.id)
        history = channel_or_thread(self._channel, channel).history()
        table = next((one for one in history if one.id == message), None)
        wanted = (anything, self._say.plain("button-roll"), self._say.plain("button-hand-over"))
        label = next((one for one in wanted if table and one in labels(table)), None)
        if table is None or label is None:
            return
        result = await person.click(table, label=label)
        if result.followups or result.ephemeral:
            private = answer(result)
            if anything in labels(private):
                await person.click(private, label=anything)

    async def _react(self) -> None:
        """To the newest gift of the show."""
        gifts = [one for one in self._channel.history() if _is_a_gift(one)]
        for gift in gifts[-1:]:
            for turn in range(gift.id % 3 + 1):
                if self._is_time_once((gift.id, turn), _OVER_A_REACTION):
                    await self._someone.react(gift, self._rng.choice(_REACTIONS))

    @property
    def _someone(self) -> MemberActor:
        return self._rng.choice(list(self._present.values()))


def _is_a_gift(message: discord.Message) -> bool:
    return bool(message.embeds) and message.content.startswith("-#")


async def invite_the_office(
    env: Env, guild: GuildHandle, channel: ChannelHandle, host: MemberActor, say: Catalogue
) -> Colleagues:
    """Everyone has joined and the names are drawn. The visitor has yet to wrap their gift."""
    people = [
        guild.add_member(env.create_user(f"colleague{number}", global_name=name))
        for number, (name, _, _) in enumerate(STAFF)
    ]
    await env.settle()
    shortest, longest = _BELL_MINUTES
    await host.slash(
        channel,
        "giftdice new",
        mode="draw",
        title=say.plain("demo-office-title"),
        budget=say.plain("demo-budget"),
        shortest=shortest,
        longest=longest,
        turn_limit=_TURN_LIMIT,
        language=say.language,
    )
    invitation = newest(channel)
    await host.click(invitation, label=say.plain("button-join"))
    for person, (name, gift, hint) in zip(people, STAFF, strict=True):
        await join_with_wishes(person, invitation, name, say)
        if gift:
            form = await person.click(invitation, label=say.plain("button-wrap"))
            await person.submit_modal(form, {"gift": gift, "hint": hint})
    await follow(host, invitation, say, "button-host", "button-draw")
    await host.slash(channel, "giftdice board")
    return Colleagues(env, channel, people, say)


def newest(channel: ChannelHandle) -> discord.Message:
    return [message for message in channel.history() if not message.flags.ephemeral][-1]


def answer(result: InteractionResult) -> discord.Message:
    reply = result.followups[-1] if result.followups else result.response
    assert reply is not None
    return reply.message


async def follow(
    person: MemberActor, message: discord.Message, say: Catalogue, first: str, *keys: str
) -> InteractionResult:
    """Press these buttons, each on the answer to the one before."""
    result = await person.click(message, label=say.plain(first))
    for key in keys:
        result = await person.click(answer(result), label=say.plain(key))
    return result


async def join_with_wishes(
    person: MemberActor, invitation: discord.Message, name: str, say: Catalogue
) -> None:
    secret = answer(await person.click(invitation, label=say.plain("button-join")))
    form = await person.click(secret, label=say.plain("button-wishes"))
    wishes = {"wishlist": say.plain("demo-wishlist"), "note": say.plain("demo-address", name=name)}
    await person.submit_modal(form, wishes)


def labels(message: discord.Message) -> list[str]:
    controls = (one for row in message.components for one in getattr(row, "children", ()))
    return [one.label for one in controls if isinstance(one, discord.Button) and one.label]
