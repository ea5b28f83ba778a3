"""The 37 others of `demo --office`. They use the bot's buttons, and take their time over it."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import cast

import discord
from simcord import ChannelHandle, Env, GuildHandle, MemberActor

from bot.app import PartyBot
from bot.demo.replies import answer, join_with_wishes, labels, newest
from bot.demo.rooms import channel_or_thread, place_of
from bot.demo.staff import STAFF
from bot.render.catalogue import Catalogue
from bot.tables import Gone, Record
from engine.table import Stage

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
        tables = self._service.tables
        table_id = await tables.unfinished(self._channel.id, "giftdice")
        try:
            return await tables.get(table_id) if table_id else None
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
        label = self._say("button-here")
        calls = [message for message in self._channel.history() if label in labels(message)]
        for person in self._present.values() if calls else ():
            if self._is_time_once((calls[0].id, person.id), _OVER_THE_ROLL_CALL):
                await person.click(calls[-1], label=label)

    async def _move(self, person: MemberActor) -> None:
        record, anything = await self._party(), self._say("button-surprise-me")
        if record is None:
            return
        channel, message = place_of(self._service, record, person.id)
        history = channel_or_thread(self._channel, channel).history()
        table = next((one for one in history if one.id == message), None)
        wanted = (anything, self._say("button-roll"), self._say("button-hand-over"))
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
        title=say("demo-office-title"),
        budget=say("demo-budget"),
        shortest=shortest,
        longest=longest,
        turn_limit=_TURN_LIMIT,
        language=say.language,
    )
    invitation = newest(channel)
    await host.click(invitation, label=say("button-join"))
    for person, (name, gift, hint) in zip(people, STAFF, strict=True):
        await join_with_wishes(person, invitation, name, say)
        if gift:
            form = await person.click(invitation, label=say("button-wrap"))
            await person.submit_modal(form, {"gift": gift, "hint": hint})
    await host.click(invitation, label=say("button-draw"))
    await host.slash(channel, "giftdice board")
    return Colleagues(env, channel, people, say)
