"""The same things happen under every pairing, and a host reads the same after each of them."""

from itertools import permutations

import pytest
import simcord
from msgspec.structs import replace

from engine.exchange import Kind, OneWay
from engine.exchange import actions as do
from engine.exchange.state import Parcel
from engine.secretsanta import Santa, SecretSanta, new_game
from engine.table import NOBODY, DirectMessage, Discard, actions
from tests.engine.giftdice.parties import ANN, BO, CY, HOST, Evening
from tests.office import LoadedDice, Office, new_bot, text
from tests.ui.exchange import steps

GUESTS = range(1, 6)
PAIRINGS = [one for one in permutations(GUESTS) if all(map(int.__ne__, one, GUESTS))]
STORIES = {
    "a sender leaves": "sent:1 leave:1 leave:2",
    "a sender is removed and let in again": "sent:1 sent:2 remove:1 let_in:1 remove:3 let_in:3",
    "someone whose Santa may have sent leaves": "sent:1 leave:2 let_in:6 let_in:7",
    "every gift is ready": "ready:1 ready:2 ready:3 ready:4 ready:5 leave:1 let_in:6 exclude:2",
    "all but one have sent": "sent:1 sent:2 sent:3 sent:4 leave:5 let_in:5 exclude:1 remove:2",
}


def paired(receivers):
    evening = Evening(new_game(), rules=SecretSanta())
    for player in GUESTS:
        evening.do(player, actions.Join())
    evening.do(HOST, do.DrawNames())
    parcels = [Parcel(Kind.ORDINARY, *pair) for pair in zip(GUESTS, receivers, strict=True)]
    game = Santa(evening.party.exchange.with_parcels(parcels))
    evening.table = replace(evening.table, game=game)
    return evening


def happen(evening, step):
    what, who = step.split(":")[0], int(step.split(":")[1])
    return {
        "sent": lambda: evening.send(who),
        "ready": lambda: evening.do(who, do.MarkWrapped(0)),
        "leave": lambda: evening.do(who, actions.Leave()),
        "remove": lambda: evening.do(HOST, actions.Remove(who)),
        "let_in": lambda: evening.let_in(who),
        "exclude": lambda: evening.do(HOST, do.Exclude((OneWay(who, CY),))),
    }[what]()


def for_the_host(events):
    shown = (one for one in events if not isinstance(one, Discard))
    return [one for one in shown if not isinstance(one, DirectMessage) or one.to == HOST]


@pytest.mark.parametrize("story", STORIES)
def test_a_host_without_a_santa_cannot_tell_any_two_pairings_apart(story):
    def read(receivers):
        evening = paired(receivers)
        return [
            (for_the_host(happen(evening, step)), evening.seen_by(HOST), evening.seen_by(NOBODY))
            for step in STORIES[story].split()
        ]

    first = read(PAIRINGS[0])
    assert len(PAIRINGS) == 44
    for receivers in PAIRINGS[1:]:
        assert read(receivers) == first


@pytest.mark.parametrize("leaver", [ANN, BO, CY])
def test_nobodys_leaving_moves_a_count_of_the_post(leaver):
    """Or a host who plays, and whose gift is the only one sent, would learn who sent it."""
    for receivers in PAIRINGS:
        evening = paired(receivers)
        evening.send(ANN), evening.receive(receivers[0]), evening.send(BO)
        before = evening.seen_by(HOST).hosting.post
        evening.do(HOST, actions.Remove(leaver))
        assert evening.seen_by(HOST).hosting.post == before
        evening.let_in(leaver)
        assert evening.seen_by(HOST).hosting.post == before


async def all_that_the_host_reads(path, seed):
    dice = LoadedDice(seed)
    async with simcord.run(new_bot(path, dice), settle_timeout=120) as env:
        await env.settle()
        office = Office(env, path, dice)
        office.command = "secretsanta"
        host, guests = await steps.drawn(office, 4)
        santa = await steps.giver_of(office, guests, guests[1])
        read = []
        for step in (
            lambda: steps.mark(office, guests[0], "Sent"),
            lambda: steps.leave(office, guests[1]),
            lambda: steps.remove(office, host, guests[0]),
            lambda: steps.let_in(office, host, guests[0]),
            lambda: steps.let_in(office, host, guests[1]),
        ):
            await step()
            await office.wait(steps.NOTICE_DELAY)
            panels = [
                await office.click(host, "Host"),
                await office.host(host, "Guests"),
            ]
            read.append([text(one) for one in (*panels, *office.messages(), *office.dms(host))])
        return steps.called(santa), read


async def test_nor_from_the_words_of_their_panels_their_dms_and_the_channel(tmp_path):
    runs = [await all_that_the_host_reads(tmp_path / f"{seed}.db", seed) for seed in range(4)]
    assert {santa == "Ann" for santa, _ in runs} == {True, False}
    assert all(read == runs[0][1] for _, read in runs)
