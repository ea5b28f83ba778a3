"""Each game with every limit reached at once, from its lobby to its end."""

from itertools import islice

import msgspec
from msgspec.structs import replace

from tests.ui.limits import product
from tests.ui.limits.inspector import WRAPPERS, costly
from tests.ui.limits.product import BOT, HOST, SNOWFLAKE, Game, exchange, giftdice, limits
from tests.ui.limits.product import dice_actions as dice
from tests.ui.limits.product import exchange_actions as do
from tests.ui.limits.product import table_actions as table

DAY = 24 * 60 * 60
SANTA, PRIZE = exchange.Kind.ORDINARY, exchange.Kind.PRIZE
GUEST = 50
NAMES = [
    ("*" * 32, f"{number:09b}".replace("0", "_").replace("1", "._").rjust(32, "_"))
    for number in range(400)
]
"""All are namesakes, so each is also shown with a user name of 32 characters."""
TEXTS = {
    "title": "*" * limits.TITLE,
    "kind": "*" * limits.KIND,
    "budget": "*" * limits.BUDGET,
    "call": "*" * limits.CALL,
    "welcome": costly(limits.WELCOME),
    "regions": ", ".join(str(n).rjust(limits.REGION, "*") for n in range(product.MAX_REGIONS)),
    "budgets": "\n".join(
        f"{str(n).rjust(limits.REGION, '*')}: {'*' * limits.BUDGET}"
        for n in range(product.MAX_REGIONS)
    ),
    "role": str(SNOWFLAKE),
    "event": str(SNOWFLAKE),
}


def seated(bot, kind, state, count=100, texts=None):
    game = Game.open(bot, kind, state, NAMES, texts or {})
    for player in range(HOST, HOST + count):
        game.do(player, table.Join())
    if texts:
        game.do(HOST, do.SetRegions((0,) * product.MAX_REGIONS))
        # The last regions are too small to stand alone, and the last guests pick none.
        for player in game.table.players[:87]:
            game.do(player, do.PickRegion(1 + player % 3 if player <= 80 else player - 77))
    cohosts = tuple(range(HOST + 1, HOST + 1 + product.MAX_COHOSTS))
    game.do(HOST, table.Appoint(cohosts))
    for player in cohosts[:-3]:
        game.do(player, table.AnswerHosting(True))
    return game


def in_days(game, days):
    return exchange.Date(game.now + days * DAY, "2030-09-25 17:00 America/Argentina/Buenos_Aires")


async def wait(eye, game, seconds):
    until = game.now + seconds
    while game.due <= until and not game.is_erased:
        game.tick()
        await eye.hear(game)
    game.now = until


async def plan_and_draw(eye, game):
    guests = game.table.players
    game.do(HOST, do.SetDate(in_days(game, 20)), do.SetPostBy(in_days(game, 25)))
    game.do(HOST, do.SetDrawAt(in_days(game, 5)), do.SetReveal(True), do.InviteRole())
    game.do(HOST, do.Invite(tuple(range(201, 201 + product.MAX_INVITED))), do.SendUpdate(0))
    for player in range(201, 260):
        game.do(player, do.Decline())
    for player in guests[:70]:
        game.do(player, do.Write(True, True, True, 3))
    families = [exchange.Household(guests[at : at + 10]) for at in range(0, 100, 10)]
    pairs = (exchange.Mutual(one, one + gap) for gap in (11, 12, 13, 14) for one in guests[:80])
    game.do(HOST, do.Exclude((*families, *islice(pairs, product.MAX_EXCLUSIONS - len(families)))))
    await eye.look(game, HOST, 100, 300)

    game.do(HOST, do.DrawNames())
    await eye.hear(game)
    for player in guests[:30]:
        game.note_dm(exchange.events.Assigned(player), arrived=False)
    game.note_dm(exchange.events.ForHost(HOST, exchange.events.HostTopic.DRAW), arrived=False)
    for player in guests[-6:]:
        game.do(player, table.Leave())
    game.do(HOST, table.Remove(90))
    for player in range(101, 201):
        game.do(player, do.PickRegion(1), do.AskToJoin())
    game.do(HOST, do.TurnAway(200), *map(table.Admit, range(101, 108)))
    for player in guests[20:30]:
        game.do(player, do.PickRegion(9))
    game.attempt(HOST, do.AnswerMove(guests[20], True))
    game.do(HOST, do.SetDate(in_days(game, 21)), do.Remind())
    game.do(HOST, do.ChangeDetails((exchange.Topic.KIND, exchange.Topic.BUDGET)))
    await converse(eye, game)
    await eye.look(game, HOST, GUEST, 150)


def own(game, player):
    return game.view(player).exchange.mine


def giver_of(game, player, kind):
    parcels = game.exchange.all_parcels
    return next(one.giver for one in parcels if (one.receiver, one.kind) == (player, kind))


async def converse(eye, game):
    """The guest, their Santa and their own person ask, write and answer."""
    people = (GUEST, giver_of(game, GUEST, SANTA), own(game, GUEST).parcel(SANTA).to)
    for number in range(0, 300, 100):
        for place, player in enumerate(people):
            game.do(player, do.Ask(SANTA, own(game, player).parcel(SANTA).serial, number + place))
            game.do(player, do.WriteFirst(SANTA, number + place + 10))
        await wait(eye, game, 2 * 60 * 60)
    for player in people:
        for one in own(game, player).inbox[1:]:
            game.do(player, do.Answer(one.number))
        for one in own(game, player).parcel(SANTA).receiver_questions[1:]:
            game.do(player, do.Reply(one.number))


async def post(eye, game, kinds):
    """Twenty parcels are lost, the guest replaces what they may, and the rest arrive."""
    guests = game.exchange.humans
    unlucky = [one for one in guests[30:52] if one != GUEST]
    for player in guests:
        for parcel in own(game, player).outgoing if player != GUEST else ():
            if game.attempt(player, do.MarkSent(parcel.kind, parcel.serial)):
                game.do(player, do.Track(parcel.kind, parcel.serial))
    await wait(eye, game, 16 * DAY)
    for kind in kinds:
        for player in (*unlucky, GUEST, *(one.to for one in own(game, GUEST).outgoing)):
            game.attempt(player, do.ReportMissing(kind))
    await eye.look(game, GUEST)
    for one in game.exchange.all_parcels:
        if one.missed and one.giver != GUEST:
            game.do(one.giver, do.AnswerReport(one.kind, one.serial, do.Remedy.GIVE_UP))
    for player in guests:
        game.attempt(player, do.Volunteer())
    for player in (GUEST, GUEST, *guests[:3]):
        game.attempt(HOST, do.PickVolunteer(player))
    offers = [one for one in game.exchange.all_parcels if one.volunteer]
    await eye.look(game, HOST, offers[0].receiver)
    for one in offers:
        game.do(one.receiver, do.AnswerOffer(one.kind, one.volunteer, True))
    await eye.look(game, GUEST)
    await abandon(eye, game.copy())
    for player in guests:
        for kind in kinds:
            if game.attempt(player, do.MarkReceived(kind)) and player != HOST:
                game.do(player, do.Thank(kind, shared=True))
    await eye.look(game, HOST, GUEST)
    game.attempt(HOST, table.Finish())
    game.do(HOST, do.RevealSantas())
    await eye.look(game, GUEST)


async def abandon(eye, game):
    """Nobody does anything more, until the game is erased."""
    while not (game.is_erased or game.exchange.erase_at):
        await wait(eye, game, DAY)
    await eye.look(game, GUEST)
    await wait(eye, game, 365 * DAY)
    assert game.is_erased


async def play(eye, game, *players):
    """The autopilot plays. Each new sort of turn is looked at by whoever is up."""
    seen = set()
    while game.table.running:
        up = game.table.waits[0].player if game.table.waits else HOST
        if (sort := game.sort_of_turn(up)) not in seen:
            await eye.look(game, up, *(() if seen else players))
            seen.add(sort)
        game.step()
        await eye.hear(game)
    await eye.look(game, *players)


async def interrupt(eye, game):
    """All that can happen at any table in play."""
    while not game.table.waits:
        game.step()
    game.do(HOST, table.PausePlay())
    await eye.look(game, HOST)
    game.do(HOST, table.ResumePlay(), table.Skip(game.table.waits[0].player))
    game.do(3, table.StepAway(), table.ComeBack())
    game.do(4, table.Leave())
    game.do(HOST, table.Remove(5))
    game.owed.append((0, product.Blocked(HOST)))
    await wait(eye, game, 100)
    await eye.look(game, 4)


async def lose_the_hosts(eye, game):
    game.do(BOT, table.Depart(game.table.named_as_hosts))
    await eye.look(game, game.table.players[-1])


async def open_lobby(eye, bot):
    """What a full party refuses: the last seat, more invitations, and more exclusions."""
    game = seated(bot, "secretsanta", product.secretsanta.new_game(), 99, TEXTS)
    game.do(HOST, do.Invite((201,)))
    game.now += 2 * DAY
    game.owed.append((0, product.InvitedAgain(HOST, game.table.players)))
    await eye.look(game, HOST, 100, game.table.asked_to_host[0])
    await lose_the_hosts(eye, game.copy())
    quiet = game.copy()
    while "exchange.AboutToClose" not in eye.reached:
        await wait(eye, quiet, DAY)
    await eye.look(quiet, HOST)

    game.do(HOST, do.DrawNames())
    game.do(100, do.PickRegion(1), do.AskToJoin())
    await eye.look(game, HOST)

    # The gifts are bought, so no repair can close the gap that a leaver makes.
    giver = giver_of(game, GUEST, SANTA)
    for player in game.table.players:
        game.do(player, do.MarkWrapped(own(game, player).parcel(SANTA).serial))
    game.do(
        giver_of(game, giver, SANTA),
        do.MarkSent(SANTA, own(game, giver_of(game, giver, SANTA)).parcel(SANTA).serial),
    )
    game.do(giver, table.Leave())
    await eye.look(game, GUEST, own(game, GUEST).parcel(SANTA).to)
    game.do(101, do.PickRegion(1), do.AskToJoin())
    game.do(HOST, table.Admit(101))
    await eye.look(game, next(one for one in game.table.players if may_give_theirs(game, one)))


async def without_discord(eye, bot):
    """Most guests have come by link, and five are in the care of one member."""
    game = seated(bot, "secretsanta", product.secretsanta.new_game(), 99, TEXTS)
    people = dict(game.record.people)
    for player in range(GUEST + 1, len(people)):
        carer = people[GUEST].user if player <= GUEST + 5 else None
        people[player] = product.Person(-player, str(player).rjust(limits.NAME, "*"), carer=carer)
    game.record = replace(game.record, people=people)
    game.owed.append((0, product.LinkReplaced(HOST, 99)))
    await eye.look(game, HOST, GUEST)
    game.do(HOST, do.DrawNames())
    game.owed += [(0, exchange.events.ForHost(HOST, exchange.events.HostTopic.PASS_ON))]
    game.owed += [(0, exchange.events.Reminder(GUEST + 1))]
    await eye.look(game, HOST, GUEST)


async def vouchers_on_expenses(eye, bot):
    game = seated(bot, "giftdice", giftdice.new_party(giftdice.Mode.DOUBLE), texts=TEXTS)
    game.do(HOST, do.SetHandover(exchange.Handover.DIGITAL), do.SetExpenses(True))
    game.do(HOST, do.SetDate(in_days(game, 20)), do.SetReveal(True))
    game.do(GUEST, do.Write(True, True, True, 3))
    for player in game.table.players:
        game.do(player, do.Claim(0), do.Claim(1))
    await eye.look(game, HOST, GUEST)
    game.do(HOST, table.Appoint((200,)), do.DrawNames())
    game.do(200, table.AnswerHosting(True))
    await eye.look(game, HOST, GUEST, 200)
    for player in game.table.players:
        game.do(player, do.LeaveCode(SANTA, own(game, player).parcel(SANTA).serial))
    await wait(eye, game, 21 * DAY)
    await eye.look(game, GUEST)


async def in_person(eye, bot):
    texts = TEXTS | {"theme": "plain"}
    game = seated(bot, "secretsanta", product.secretsanta.new_game(), texts=texts)
    game.do(HOST, do.SetHandover(exchange.Handover.IN_PERSON), do.SetReveal(True))
    game.do(HOST, do.SetDate(in_days(game, 20)), do.DrawNames())
    await eye.look(game, HOST, GUEST)
    await wait(eye, game, 22 * DAY)
    await eye.look(game, HOST, GUEST)


def may_give_theirs(game, player):
    serial = own(game, player).releasable
    return serial is not None and game.copy().attempt(player, do.GiveToAnother(serial))


async def secret_santa(eye, bot):
    game = seated(bot, "secretsanta", product.secretsanta.new_game(), texts=TEXTS)
    await plan_and_draw(eye, game)
    await wait(eye, game, 21 * DAY)
    await post(eye, game, [SANTA])


async def double_draw_at_small_tables(eye, bot):
    options = giftdice.Options(timer=(60, 120), show=True)
    game = seated(bot, "giftdice", giftdice.new_party(giftdice.Mode.DOUBLE, options), texts=TEXTS)
    await plan_and_draw(eye, game)
    for player in game.table.players[:WRAPPERS]:
        game.do(player, do.Wrap())
    await wait(eye, game, 21 * DAY)
    on_one_ring = game.copy()
    on_one_ring.do(HOST, table.Start())
    on_one_ring.do(GUEST, table.Leave())
    await eye.look(on_one_ring, GUEST)
    game.do(HOST, table.Start(in_rooms=True))
    await play(eye, game, HOST, GUEST)
    game.do(game.table.players[-1], dice.Describe(with_a_note=True))
    await post(eye, game, [SANTA, PRIZE])


async def one_ring(eye, bot):
    faces = tuple(map(giftdice.Face, ("left", "swap", "take", "give", "neighbours", "matchmake")))
    options = giftdice.Options((120, 180), product.MAX_DICE, True, faces=faces, show=False)
    game = seated(bot, "giftdice", giftdice.new_party(giftdice.Mode.PILE, options), texts=TEXTS)
    for player in game.table.players[:WRAPPERS]:
        game.do(player, do.Wrap())
    game.do(HOST, table.CallTheRoll())
    await eye.look(game, GUEST)
    game.do(HOST, table.Start())
    await interrupt(eye, game)
    game.do(101, do.PickRegion(1), table.Join())
    await play(eye, game, GUEST)

    # The winner has seen the gift's note, so its bringer is asked before it is passed on.
    prize = own(game, GUEST).parcel(PRIZE)
    game.do(BOT, table.Depart((prize.to,)))
    await eye.look(game, GUEST)


async def collecting_at_small_tables(eye, bot):
    """Nobody has wrapped a gift, so its bringer is asked what it is."""
    options = giftdice.Options(timer=(60, 120), show=False)
    game = seated(bot, "giftdice", giftdice.new_party(giftdice.Mode.PILE, options), texts=TEXTS)
    game.do(HOST, table.Start(in_rooms=True))
    await play(eye, game, WRAPPERS + 1)
    game.do(WRAPPERS + 1, dice.Describe(with_a_note=True))
    await eye.hear(game)


async def race(eye, bot):
    game = seated(bot, "wishwell", product.wishwell.new_game(), 6)
    game.do(HOST, table.Remove(6))
    await eye.look(game, HOST)
    game.do(HOST, table.LetBackIn(6), table.Listen(True))
    seated_line = product.wishwell.events.Seated(game.table.players)
    game.owed.append(
        (0, product.Narrated(HOST, (msgspec.json.encode(seated_line).decode(),) * 5, game.now))
    )
    game.do(6, table.Join())
    game.do(HOST, table.Start())
    await eye.look(game, HOST)
    while len(game.table.waits) > 1:
        game.step()
    await eye.look(game, HOST)
    await interrupt(eye, game.copy())
    await play(eye, game, HOST)


async def tournament(eye, bot):
    game = seated(bot, "tournament", product.tournament.new_tournament())
    await eye.look(game, HOST)
    game.do(HOST, table.Start())
    await play(eye, game, HOST)


async def timer(eye, bot):
    game = Game.open(bot, "timer", giftdice.Timer(), NAMES, {})
    game.do(HOST, table.Join(), table.Start())
    await play(eye, game, HOST)


ALL = (
    open_lobby,
    without_discord,
    vouchers_on_expenses,
    in_person,
    secret_santa,
    double_draw_at_small_tables,
    one_ring,
    collecting_at_small_tables,
    race,
    tournament,
    timer,
)
