"""The wire server itself, tested with plain discord.py."""

import asyncio
import io
import sys

import aiohttp
import discord
import pytest
import yarl
from discord import app_commands, ui

from tests.wire.process import BASELINE, BotProcess
from tests.wire.server import WireServer
from tests.wire.world import Upload


@pytest.fixture
async def server():
    async with WireServer() as server:
        yield server


@pytest.fixture
def channel(server):
    return server.add_channel()


@pytest.fixture
def ann(server):
    return server.add_person("Ann", locale="it")


@pytest.fixture
async def client(server, channel, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", server.api_url)
    gateway = yarl.URL(server.gateway.url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    intents = discord.Intents(guilds=True, guild_messages=True)
    async with discord.AutoShardedClient(intents=intents, guild_ready_timeout=0.01) as client:
        await client.login(server.token)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
    await connection


@pytest.fixture
def room(client, channel):
    """The channel as the bot sees it."""
    return client.get_channel(channel.id)


def view_of(*items):
    view = ui.View()
    for item in items:
        view.add_item(item)
    return view


def picture(data=b"\r\n--png\r\n"):
    return discord.File(io.BytesIO(data), "board.png", description="The board")


@pytest.fixture
async def click(client, room, channel, ann):
    """Gives a new click from both sides: the person's and the bot's."""
    await room.send("Your turn", view=view_of(ui.Button(label="Roll", custom_id="roll")))

    async def click():
        return ann.click(channel, "Roll"), await client.wait_for("interaction")

    return click


async def refusal(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


async def test_a_real_process_answers_fifty_clicks_and_again_after_a_kill(
    server, channel, ann, tmp_path
):
    async with BotProcess(server, tmp_path / "none.db", command=BASELINE) as bot:
        await ann.slash(channel, "baseline")
        clicks = await asyncio.gather(*(ann.click(channel, "Roll") for _ in range(50)))
        assert all(click.answered and click.latency > 0 for click in clicks)
        if sys.platform == "linux":
            assert bot.cpu_seconds() > 0
            assert bot.memory_bytes() > 10_000_000
        await bot.restart()
        assert (await ann.click(channel, "Roll")).text == "You rolled a six."
    assert not bot.running
    assert len(server.calls("callback")) == 52
    assert server.violations == []


async def test_a_subcommand_arrives_with_options_languages_and_permissions(
    server, client, channel, ann
):
    tree, group = app_commands.CommandTree(client), app_commands.Group(name="a", description="A")

    @group.command()
    async def new(interaction, rounds: int, friend: discord.Member, where: discord.TextChannel):
        facts = [rounds, friend.display_name, where.name, interaction.locale]
        facts += [interaction.guild_locale, interaction.permissions.manage_guild]
        facts += [interaction.app_permissions.attach_files]
        await interaction.response.send_message(" ".join(map(str, facts)), ephemeral=True)

    tree.add_command(group)
    await tree.sync()
    bob = server.add_person("Bob")
    done = await ann.slash(channel, "a new", rounds=3, friend=bob, where=channel)
    assert done.text == "3 Bob games it en-US False True"
    assert (ann.sees(channel), bob.sees(channel)) == ([done.message], [])
    assert [command.name for command in await tree.fetch_commands()] == ["a"]


async def test_each_kind_of_menu_is_found_by_what_is_chosen(room, channel, ann):
    cards = ui.Select(options=[discord.SelectOption(label="Ace", value="1")])
    menus = {cards: "Ace", ui.UserSelect(): ann, ui.ChannelSelect(): channel}
    await room.send(view=view_of(*menus))
    shown = []
    for menu, choice in menus.items():
        menu.callback = lambda interaction, menu=menu: interaction.response.send_message(
            getattr(menu.values[0], "id", menu.values[0])
        )
        shown.append((await ann.select(channel, choice)).text)
    assert shown == ["1", str(ann.id), str(channel.id)]


async def test_a_form_carries_text_and_a_file_whose_link_expires(server, click, ann):
    class Form(ui.Modal, title="Wrap"):
        inside = ui.Label(text="Inside", component=ui.TextInput())
        photo = ui.Label(text="Photo", component=ui.FileUpload())

        async def on_submit(self, interaction):
            data = await self.photo.component.values[0].read()
            await interaction.response.edit_message(content=f"{self.inside.component} {data}")

    form = Form()
    opened, interaction = await click()
    await interaction.response.send_modal(form)
    done = await ann.submit(opened, "Socks", Photo=Upload("socks.png", b"wool"))
    assert done.text == "Socks b'wool'"
    server.expire_attachments()
    with pytest.raises(discord.NotFound):
        await form.photo.component.values[0].read()


async def test_an_update_replaces_the_picture(click):
    for data in (b"first", b"\r\n--second\r\n"):
        done, interaction = await click()
        await interaction.response.edit_message(attachments=[picture(data)])
        assert done.message.files == {"board.png": data}
    assert [each["description"] for each in done.message.data["attachments"]] == ["The board"]


async def test_a_deferred_answer_is_filled_in_followed_up_and_edited(click):
    done, interaction = await click()
    await interaction.response.defer(ephemeral=True, thinking=True)
    await interaction.followup.send("One")
    await interaction.followup.send("Two", file=picture())
    assert done.private
    assert done.text == "One\nTwo"
    await interaction.edit_original_response(content="Three")
    assert done.text == "Three\nTwo"


async def test_late_double_and_expired_answers_are_violations(server, click):
    _, interaction = await click()
    await interaction.response.defer()
    interaction.response._response_type = None
    assert await refusal(interaction.response.defer()) == 40060
    server.interactions.token_lasts = server.interactions.answer_within = 0
    assert await refusal(interaction.edit_original_response(content="Late")) == 50027
    done, interaction = await click()
    assert not (await done).answered
    assert await refusal(interaction.response.defer()) == 10062
    assert len(server.violations) == 3


@pytest.mark.parametrize(
    "message",
    [
        lambda: {"content": "x" * 2001},
        lambda: {"content": "x", "nonce": "n" * 26},
        lambda: {"embeds": [discord.Embed(description="x" * 3001)] * 2},
        lambda: {"view": view_of(ui.Button(label="x" * 81))},
        lambda: {"view": view_of(*(ui.Button(label="x", custom_id="same") for _ in "ab"))},
        lambda: {"view": view_of(ui.Select())},
    ],
)
async def test_a_message_past_a_limit_is_refused_and_recorded(server, room, channel, message):
    assert await refusal(room.send(**message())) == 50035
    assert (len(server.violations), channel.messages) == (1, [])


async def test_a_nonce_makes_a_retry_after_a_reset_harmless(server, room, channel):
    server.faults.add("reset")
    server.faults.add("reset-after")
    for arrived in (0, 1):
        with pytest.raises(aiohttp.ClientError):
            await room.send("Bell", nonce="bell")
        assert len(channel.messages) == arrived
    sent = await room.send("Bell", nonce="bell")
    assert [message.id for message in channel.messages] == [sent.id]


async def test_faults_strike_once_and_a_silent_channel_alone(server, client, room, channel):
    server.faults.delay = (0.001, 0.002)
    server.faults.add(429)
    server.faults.add(503)
    with pytest.raises(discord.DiscordServerError):
        await room.send("One")
    server.faults.silence(channel)
    stuck = asyncio.create_task(room.send("Two"))
    await server.until(lambda: server.log[-1].fault == "hang")
    await client.get_partial_messageable(server.add_channel().id).send("Three")
    assert [call.status for call in server.calls("message")] == [429, 503, None, 200]
    assert stuck.cancel()


async def test_headers_keep_discord_py_within_a_channels_limit(server, room):
    server.rate_limits.per_channel = (2, 0.2)
    for _ in range(3):
        await room.send("Hello")
    first, _, third = server.calls("message")
    assert third.at - first.at >= 0.2


async def test_the_global_limit_stops_messages_but_not_answers(server, room, click):
    server.rate_limits.overall = (0, 0.1)
    done, interaction = await click()
    await interaction.response.defer()
    held = asyncio.create_task(room.send("Hello"))
    await server.until(lambda: server.log[-1].status == 429)
    server.rate_limits.enabled = False
    assert done.answered
    assert (await held).content == "Hello"


async def test_dms_threads_pings_and_permissions(server, client, room, channel, ann):
    dm = await client.create_dm(discord.Object(ann.id))
    await dm.send(
        f"<@{ann.id}> @everyone", allowed_mentions=discord.AllowedMentions(everyone=False)
    )
    assert [message.pings for message in ann.dms] == [{ann.id}]
    ann.dms_open = False
    assert await refusal(dm.send("Psst")) == 50007
    thread = await (await room.send("Party")).create_thread(name="Table 2")
    await thread.send("Welcome")
    assert await server.until_text(server.world.channels[thread.id], "Welcome")
    channel.app_permissions = discord.Permissions(view_channel=True, send_messages=True)
    assert await refusal(room.send(file=picture())) == 50013


async def test_deletions_reach_the_bot(server, client, room, channel):
    sent = await room.send("Board")
    server.delete_message(channel.messages[0])
    assert (await client.wait_for("raw_message_delete")).message_id == sent.id
    assert await refusal(sent.edit(content="Gone")) == 10008
    server.remove_bot(channel.guild)
    assert (await client.wait_for("guild_remove")).id == channel.guild.id
    assert await refusal(room.send("Hello?")) == 50001


async def test_a_resumed_session_gets_what_it_missed(server, client, click, monkeypatch):
    server.gateway.reconnect()
    await client.wait_for("resumed")
    server.gateway.drop()
    _, interaction = await click()
    assert interaction.custom_id == "roll"
    assert (server.gateway.identifies, server.gateway.resumes) == (1, 2)
    monkeypatch.setattr(client, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    server.gateway.drop(resumable=False)
    await client.wait_for("ready")
    assert server.gateway.identifies == 2
