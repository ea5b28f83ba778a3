"""The demo's server: a few people, and both games and a Secret Santa waiting for their host."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import discord
from simcord import ChannelHandle, Env, MemberActor

from bot.client import PartyBot
from bot.markup import markdown
from partydice.demo import internals, screen
from partydice.demo.colleagues import (
    Colleagues,
    answer,
    follow,
    invite_the_office,
    join_with_wishes,
    newest,
)
from partydice.demo.rooms import Follower
from partydice.demo.stage import Stage, open_stage
from partydice.wiring import create_bot
from ui.core.catalogue import DEFAULT_LANGUAGE, Catalogue

PEOPLE = ("Robin", "Amara", "Jonas", "Mei")
"""The first is the host."""
TURN_LIMIT = 600
BELL_MINUTES = (1, 2)
_RIVALS_AT_THE_WELL = 2
_GUESTS_AT_THE_PARTY = 4
_TIME_LIMIT = 60.0
"""How long a slow machine may take over one move."""


@dataclass(frozen=True, slots=True)
class Scene:
    env: Env
    channel: ChannelHandle
    people: tuple[MemberActor, ...]
    guide: discord.Message
    follower: Follower
    colleagues: Colleagues | None = None

    async def tick(self, stage: Stage, instant: float) -> None:
        """Bring the clock forward, let the colleagues play, and follow the visitor's game."""
        await stage.catch_up(instant)
        async with stage.turn():
            if self.colleagues:
                await self.colleagues.act()
            await stage.show(await self.follower.where_is(stage.visitor))

    @asynccontextmanager
    async def staged(self, port: int = 0, *, with_screen: bool = False) -> AsyncIterator[Stage]:
        assert isinstance(self.env.bot, PartyBot)
        say = Catalogue(DEFAULT_LANGUAGE)
        labels = (say.plain("demo-screen"), say.plain("demo-phone"))
        side = screen.SideScreen(self.env.bot, labels) if with_screen else None
        async with open_stage(self.env, self.channel, self.people, port=port, screen=side) as stage:
            async with stage.turn():
                await stage.preview.show(self.guide)
            yield stage


@asynccontextmanager
async def set_scene(
    database: Path, rng: Random | None = None, *, office: bool = False
) -> AsyncIterator[Scene]:
    env = Env(create_bot(database, rng=rng, web=screen.SETTINGS), settle_timeout=_TIME_LIMIT)
    internals.name_the_bot(env, "partydice")
    internals.skip_time(env, max(time.time() - env.now().timestamp(), 0))
    await env.start()
    try:
        yield await (_furnish_an_office if office else _furnish)(env, Catalogue(DEFAULT_LANGUAGE))
    finally:
        await env.shutdown()


async def _furnish(env: Env, say: Catalogue) -> Scene:
    guild = env.create_guild()
    channel = guild.create_text_channel(say.plain("demo-channel"), topic=say.plain("demo-topic"))
    people = tuple(
        guild.add_member(env.create_user(name.lower(), global_name=name)) for name in PEOPLE
    )
    host = people[0]
    await env.settle()

    await _invite_to_secret_santa(channel, people, say)
    await host.slash(channel, "wishwell new")
    await _arrange(host, newest(channel), say, _RIVALS_AT_THE_WELL, has_settings=False)
    shortest, longest = BELL_MINUTES
    await host.slash(channel, "giftdice new", shortest=shortest, longest=longest)
    await host.click(newest(channel), label=say.plain("button-join"))
    await _arrange(host, newest(channel), say, _GUESTS_AT_THE_PARTY, has_settings=True)
    for person in people:
        internals.dismiss_private_replies(env, channel, person.id)

    text = markdown(say("demo-guide", host=PEOPLE[0], shortest=shortest, longest=longest))
    guide = await guild.create_webhook(channel, say.plain("demo-guide-name")).send(text)
    return Scene(env, channel, people, guide, Follower(env, channel))


async def _furnish_an_office(env: Env, say: Catalogue) -> Scene:
    guild = env.create_guild()
    channel = guild.create_text_channel(say.plain("demo-channel"), topic=say.plain("demo-topic"))
    host = guild.add_member(env.create_user(PEOPLE[0].lower(), global_name=PEOPLE[0]))
    colleagues = await invite_the_office(env, guild, channel, host, say)
    internals.dismiss_private_replies(env, channel, host.id)
    text = markdown(say("demo-office-guide", host=PEOPLE[0]))
    guide = await guild.create_webhook(channel, say.plain("demo-guide-name")).send(text)
    return Scene(env, channel, (host,), guide, Follower(env, channel), colleagues)


async def _invite_to_secret_santa(
    channel: ChannelHandle, people: tuple[MemberActor, ...], say: Catalogue
) -> None:
    """Everyone has joined. All but the host have said what they wish for, and where."""
    host = people[0]
    await host.slash(
        channel, "secretsanta new", budget=say.plain("demo-budget"), language=say.language
    )
    await host.click(newest(channel), label=say.plain("button-join"))
    for name, person in zip(PEOPLE[1:], people[1:], strict=True):
        await join_with_wishes(person, newest(channel), name, say)


async def _arrange(
    host: MemberActor, table: discord.Message, say: Catalogue, computers: int, has_settings: bool
) -> None:
    """Through the host's panel, as anyone would."""
    game, settings = ("button-host", "button-game"), ["button-settings"] if has_settings else []
    form = await follow(host, table, say, *game, *settings, "button-pace")
    await host.submit_modal(form, {"limit": [str(TURN_LIMIT)], "language": [say.language]})
    question = answer(await follow(host, table, say, *game, "button-computers"))
    await host.select(question, [str(computers)])
