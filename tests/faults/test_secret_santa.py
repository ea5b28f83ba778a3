"""A Secret Santa whose bot is killed whenever Discord has just accepted a message."""

from engine.table import MINUTE
from tests.faults.games import DRAWN, query, verbs


class Killer:
    """Kills the bot once for each new message, before it has had Discord's answer."""

    def __init__(self, server, bot):
        self._bot = bot
        self._nonces = set()
        self._killed = False
        self.causes = []
        server.watchers.append(self._watch)

    def kill(self):
        self._killed = True
        self._bot.kill_now()

    async def restart_until(self, game, done):
        while await game.until(lambda: self._killed or done()) and self._killed:
            await self._bot.wait()
            self._killed = False
            self._bot.spawn()  # it may be killed again before it says that it is ready

    def _watch(self, call):
        is_new = call.cause in ("message", "dm") and call.body["nonce"] not in self._nonces
        if is_new and not self._killed:
            self._nonces.add(call.body["nonce"])
            self.causes.append(call.cause)
            self.kill()


async def test_a_kill_at_each_message_of_a_draw_and_a_repair_loses_and_repeats_nothing(
    server, launch, new_game
):
    bot = await launch()
    game = await new_game(4).invite("secretsanta")
    await game.settled()
    panel, killer = await game.offering("draw"), Killer(server, bot)
    game.host.send(panel, verbs(panel)["draw"]).disturbed = True
    await game.until(lambda: game.pairs)
    drawn = dict(game.pairs["ordinary"])
    await killer.restart_until(game, lambda: not game.owed)
    assert dict(game.pairs["ordinary"]) == drawn
    assert [game.assignments(each) for each in drawn] == [[to.name] for to in drawn.values()]
    assert killer.causes.count("dm") >= 3, "one may have arrived while the bot was being killed"

    *staying, leaver = game.people
    question = await game.press(leaver, "leave")
    await game.until(lambda: "Leave" in question.message.buttons)
    leaver.click(question.message, "Leave").disturbed = True
    await game.until(lambda: len(game.saved.players) == 3)
    # News of a repair waits a minute for further changes, which passes while the bot is down.
    server.ahead = 2 * MINUTE
    killer.kill()
    await killer.restart_until(game, lambda: not game.owed)
    repaired = dict(game.pairs["ordinary"])
    assert set(repaired) == set(repaired.values()) == set(staying)
    for giver, to in repaired.items():
        assert game.assignments(giver) == list(dict.fromkeys([drawn[giver].name, to.name]))
    assert (game.count(DRAWN), len(game.copies)) == (1, 1)


async def test_a_guest_who_left_the_server_while_the_bot_was_down_is_not_drawn(
    server, launch, new_game
):
    bot = await launch()
    game = await new_game(4).invite("secretsanta")
    await bot.kill()
    *staying, gone = game.people
    gone.is_member = False
    await bot.start()
    await game.press(game.host, "draw")
    await game.until(lambda: game.pairs)
    await game.settled()
    assert sorted(name for each in staying for name in game.assignments(each)) == [
        each.name for each in staying
    ]
    assert {call.status for call in server.calls("member")} == {404}


async def test_a_dm_whose_answer_was_lost_does_not_swallow_a_later_change(server, embed, new_game):
    await embed(longest_dm_retry=2.0)
    game = await new_game(4).invite("secretsanta")
    server.faults.add("reset-after", cause="dm", chance=1.0)
    await game.press(game.host, "draw")
    await game.until(lambda: all(each.dms for each in game.people))
    drawn = dict(game.pairs["ordinary"])
    leaver = game.people[-1]
    question = await game.press(leaver, "leave")
    await game.until(lambda: "Leave" in question.message.buttons)
    await leaver.click(question.message, "Leave")
    await game.until(lambda: len(game.saved.players) == 3)
    server.faults.clear()
    assignments_owed = "SELECT 1 FROM outbox WHERE CAST(event AS TEXT) LIKE '%Assigned%'"
    await game.until(lambda: not query(game.database, assignments_owed))
    for giver, to in game.pairs["ordinary"]:
        assert game.assignments(giver) == list(dict.fromkeys([drawn[giver].name, to.name]))
