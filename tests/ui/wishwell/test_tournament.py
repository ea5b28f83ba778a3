from functools import reduce

import discord
import pytest
from msgspec.structs import replace

from bot.encoding import draft_of
from engine.table import Ending, Stage, Step
from engine.table.actions import Skip
from engine.wishwell.turns import turns
from tests.engine.wishwell.tournaments import nearly_home
from tests.office import controls, labels, text
from tests.rendering import Voice
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import leave
from tests.ui.wishwell.tournaments import Tournament, name, tournament_of
from ui.core.catalogue import Catalogues
from ui.core.layout import CARD_LIMIT


@pytest.fixture(autouse=True)
def blank_boards(monkeypatch):
    _, blank = photo("white")
    monkeypatch.setattr("ui.wishwell.board.draw_board", lambda scene: blank)


def pinged(office, channel):
    return sorted(user.id for message in office.messages(channel) for user in message.mentions)


def ids(people):
    return sorted(who.id for who in people)


def writes(office, channel):
    calls = office.env.http_requests
    return sum(call.method != "GET" and f"/channels/{channel.id}/" in call.path for call in calls)


async def test_38_people_from_join_to_champion_with_a_restart(office):
    game = await tournament_of(office, 38).open()
    assert "7 heats at once" in text(office.table())
    await office.click(game.host, "Start")
    threads = office.channel.threads
    assert [thread.name for thread in threads[:2]] == ["🦌 Heat 1: Reindeer", "⛄ Heat 2: Snowman"]
    assert len({thread.name for thread in threads}) == 7
    for room, thread in enumerate(threads, 1):
        assert pinged(office, thread) == ids(await game.racers(room))
        assert office.messages(thread)[1:] == [await game.table(room)]
        assert f"/{thread.id})" in text(office.table())
    assert pinged(office, office.channel) == []
    found = await office.click((await game.racers(3))[0], "My table")
    assert controls(found)[0].url.endswith(f"{threads[2].id}/{(await game.table(3)).id}")

    before = writes(office, office.channel)
    await game.take_first_wishes(1)
    assert writes(office, office.channel) == before
    slowest = await game.win(1, turns=30)
    assert f"**{name(slowest)}** · home in 30 turns" in text(office.table())
    assert "**1 of 7**" in text(office.table())
    assert f"{name(slowest)} wins the heat" in text(await game.table(1))
    assert f"{name(slowest)} wins the heat" in office.messages(threads[0])[-2].content
    assert labels(await game.table(1)) == ["Back to the tournament"]

    await office.restart(down_for=300)
    finalists = [await game.win(room, turns=15 + room) for room in range(2, 8)]
    results, _, final = office.messages()[-3:]
    ranking = [line for line in text(results).splitlines() if "turns" in line][:7]
    assert [line.split("**")[1] for line in ranking] == [*map(name, finalists), name(slowest)]
    assert [line[0] for line in ranking] == [*"✅" * 6, "❌"]
    assert pinged(office, office.channel) == ids(finalists)
    assert "the final" in text(final)
    assert f"**{name(slowest)}** just misses it" in text(await game.table(1))
    assert "misses" not in text(await game.table(2))
    assert "Stay and cheer" in text(await office.click(slowest, "Any card"))

    champion = await game.win(0)
    assert f"{name(champion)} is the champion!" in text(office.table())
    crowning = office.messages()[-2]
    assert "is the champion!" in crowning.content
    assert [user.id for user in crowning.mentions] == [champion.id]
    assert f"went to **{name(champion)}**" in text(await game.table(4))
    await office.click(champion, "Play again")
    assert "invites you to a tournament" in text(office.table())
    assert len(office.channel.threads) == 7


async def test_those_who_signed_up_on_monday_are_still_in_on_friday(office):
    game = await tournament_of(office, 3).open()
    await office.wait(4 * 86400)
    await office.click(game.host, "Start")
    assert len(await game.racers(0)) == 3


async def test_someone_whose_races_are_over_is_not_offered_the_autopilot(office):
    game = await tournament_of(office, 7).start()
    winner = await game.win(1)
    loser = next(who for who in await game.racers(1) if who is not winner)
    assert labels(await game.press(loser, "leave")) == ["Never mind", "Leave"]
    assert "Let the autopilot play" in labels(await game.press(winner, "leave"))


async def test_six_or_fewer_play_one_race_in_the_channel(office):
    game = await tournament_of(office, 3).open()
    assert "One race for now" in text(office.table())
    await office.click(game.host, "Start")
    assert office.channel.threads == []
    assert pinged(office, office.channel) == ids(game.people)
    winner = await game.win(0)
    assert f"{name(winner)} wins!" in text(office.table())


async def test_the_host_pauses_resumes_and_ends_every_heat_from_any_of_them(office):
    game = await tournament_of(office, 7).start()
    panel = await office.click(game.host, "Pause", await game.press(game.host, "host", 2))
    assert ["Paused" in text(await game.table(room)) for room in range(3)] == [True] * 3
    await office.click(game.host, "Resume", panel)
    assert ["Paused" in text(await game.table(room)) for room in range(3)] == [False] * 3
    sure = await office.slash(game.host, "wishwell end", await game.channel(1))
    assert "with all its races" in text(sure)
    await office.click(game.host, "End the game", sure)
    assert ["was ended early" in text(await game.table(room)) for room in range(3)] == [True] * 3
    assert labels(office.table()) == ["Play again"]


async def test_board_brings_down_the_heat_that_it_is_typed_in(office):
    game = await tournament_of(office, 7).start()
    before = [(await game.table(room)).id for room in range(3)]
    await office.slash(game.host, "wishwell board", await game.channel(2))
    assert [(await game.table(room)).id != before[room] for room in range(3)] == [0, 0, 1]


async def test_board_brings_down_both_a_race_and_a_tournament(office):
    game = await tournament_of(office, 1).open()
    await office.slash(game.host, "wishwell new")
    before = office.messages()[-1].id
    await office.slash(game.host, "wishwell board")
    assert [message.id > before for message in office.messages()] == [True, True]


async def test_a_click_at_the_wrong_race_says_where_one_belongs(office):
    game = await tournament_of(office, 7).start()
    own, racer = await game.channel(1), (await game.racers(1))[0]
    await game.take_first_wishes(1)
    for verb in ("first-any", "wishes"):
        assert f"You play in <#{own.id}>" in text(await game.press(racer, verb, 2))
    await game.win(1)
    assert "Your heat is over" in text(await game.press(racer, "first-any", 2))
    assert "Watch any race" in text(await office.click(*office.hire("Pat"), "My table"))


async def test_winning_the_last_heat_from_my_wishes_tells_that_roll(office):
    game = await tournament_of(office, 7).start()
    await game.win(1)
    winner = await game.near_the_end(2)
    answer = await office.click(winner, "Anywhere", await game.press(winner, "wishes", 2))
    assert "home!" in text(answer)
    assert "no wishes" not in text(answer)


async def test_a_lone_finalist_is_called_and_crowned(office):
    game = await tournament_of(office, 7).start()
    await leave(office, await game.win(1))
    assert "won, but is out" in text(office.table())
    champion = await game.win(2)
    assert pinged(office, office.channel) == [champion.id]
    assert f"{name(champion)} is the champion!" in text(office.table())


async def test_whoever_asks_to_be_forgotten_is_gone_from_every_room(office):
    game = await tournament_of(office, 13).start()
    winner, racer = await game.win(1), (await game.racers(2))[0]
    for who in (winner, racer):
        await office.click(who, "Erase my data", await office.slash(who, "partydice forget"))
    shown = "".join([text(await game.table(room)) for room in range(4)])
    stored = str(office.sql("SELECT * FROM people"))
    for who in (winner, racer):
        assert name(who) not in shown + stored
    assert ids([await game.win(2), await game.win(3)]) == ids(await game.racers(0))


async def test_without_the_right_to_make_threads_the_host_is_told_early_and_can_move(office):
    home = office.channel
    denied = {office.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    office.channel = office.guild.create_text_channel("strict", overwrites=denied)
    game = tournament_of(office, 7)
    assert "Create Public Threads" in text(await office.slash(game.host, "wishwell tournament"))
    for who in game.people[1:]:
        await office.click(who, "Join")
    assert "Create Public Threads" in text(await office.click(game.host, "Start"))
    assert (await office.record()).table.stage is Stage.LOBBY
    office.channel = home
    await office.click(
        game.host, "Move game 1 here", await office.slash(game.host, "wishwell board")
    )
    await office.click(game.host, "Start")
    assert len(home.threads) == 2


async def test_only_a_hosts_start_makes_threads_and_a_refused_one_can_be_repeated(office):
    game = await tournament_of(office, 7).open()
    assert "Only the host" in text(await office.click(game.people[1], "Host"))
    office.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "Nothing is lost" in text(await office.click(game.host, "Start"))
    assert office.channel.threads == []
    await office.click(game.host, "Start")
    assert len(office.channel.threads) == 2


async def test_a_heat_whose_thread_is_deleted_goes_on_in_the_channel(office):
    game = await tournament_of(office, 7).start()
    await office.env.bot.get_channel((await game.channel(1)).id).delete()
    await office.env.settle()
    assert (await game.channel(1)).id == office.channel.id
    assert office.messages()[-1] == await game.table(1)
    for room in (1, 2, 0):
        await game.win(room)
    assert (await office.record()).table.ending is Ending.PLAYED


async def test_who_misses_the_roll_call_starts_on_the_autopilot(office):
    game = await tournament_of(office, 7).open()
    *present, absent = game.people
    await office.host(game.host, "Call the roll")
    for who in present[1:]:
        await office.click(who, "I'm here")
    assert "**6 of 7** are here" in text(office.table())
    assert f"Missing: {name(absent)}" in text(await office.click(game.host, "Host"))
    await office.click(game.host, "Start")
    await office.wait(13)
    assert await office.up(game.people) == present
    assert "You play in" in text(await office.click(absent, "I'm here"))
    assert (await office.record()).table.away == ()


@pytest.mark.parametrize("language", Catalogues().by_language)
async def test_a_whole_narrated_tournament_in_every_language(office, language):
    say = Voice(language)
    game = await tournament_of(office, 7).start(language=language, narrate=True)
    assert say("tournament-title-heats") in text(office.table())
    thread = await game.channel(1)
    assert say("tournament--room-label", emoji="🦌", number=1, name="") in thread.name
    for room in (1, 2):
        await game.win(room)
    began = say("tournament-line-final", link=(await office.context()).channel_link)
    assert began in map(text, office.messages(thread))
    assert say("tournament-champion", name=name(await game.win(0))) in text(office.table())


async def test_a_hundred_of_the_longest_names_fit_in_every_language(office):
    """simcord refuses a message that is too long, and each name here needs escaping."""
    game = await Tournament(office, office.hire(*["*_~|`" * 6 + "**"] * 100)).start()
    presenter = office.bot.ui.presenters["tournament"]

    async def longest():
        record, sizes = await office.record(), []
        for language in Catalogues().by_language:
            context = presenter.public_context(record, 0, language)
            (embed,) = draft_of(await presenter.table(context)).embeds
            sizes.append(len(embed.description))
        return max(sizes)

    async with office.service.parties.open((await office.record()).id) as session:
        table = session.record.table
        state = reduce(nearly_home, table.all_rooms[1:], table.game)
        session.take(Step(replace(table, game=state)))
    # simcord does not wait for deliveries that a test sets off behind its back. A restart does.
    await office.restart()
    assert text(office.table()).count("heading home") == 17
    assert await longest() <= CARD_LIMIT
    for room in range(1, 18):
        async with office.service.parties.open((await office.record()).id) as session:
            while not session.record.table.game.heats[room - 1].winner:
                (turn, *_) = turns(session.record.table.game.races[room])
                await session.act_as_bot(Skip(turn.player))
        assert await longest() <= CARD_LIMIT
    await office.restart()
    assert text(office.messages()[-3]).count("home in") == 17
    assert len(await game.racers(0)) == 6
