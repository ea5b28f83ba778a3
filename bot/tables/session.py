"""One visit to a locked table: changes gather here, and are saved together or not at all."""

import asyncio
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.store import Statement, guilds, outbox, records, texts
from bot.store.records import Person, Record
from engine.table import (
    NOBODY,
    Announcement,
    AnyTable,
    DirectMessage,
    Discard,
    Event,
    Line,
    Player,
    Refusal,
    Remember,
    Request,
    Rules,
    Stage,
    Step,
    apply,
    is_computer,
)
from engine.table.events import Erase, Nudge


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


class Session:
    def __init__(self, record: Record, rules: Rules[Any, Any], now: float, rng: Random) -> None:
        self.record = record
        self.rules = rules
        self.now = now
        self.statements: list[Statement] = []
        self.mail: list[Event] = []
        """What will be owed to the channel or to a reader."""
        self.deletes_text = False
        self.erased = False
        self.retry_at: float | None = None
        """When the clock should next look at the outbox, if a delivery has failed."""
        self._rng = rng

    async def act(self, request: Request) -> None:
        """Raises `Refused`, which ends the visit with nothing saved."""
        arguments = (self.rules, self.record.table, request, self.now, self._rng)
        if self.record.table.stage is Stage.LOBBY:  # a draw may think for a while
            step = await asyncio.to_thread(apply, *arguments)
        else:
            step = apply(*arguments)
        if isinstance(step, Refusal):
            raise Refused(step)
        self.take(step)

    def take(self, step: Step[AnyTable]) -> None:
        self.record = replace(self.record, table=step.state)
        for event in step.events:
            self._follow(event)
        over = step.state.stage is Stage.OVER
        # Under the news is where the next click is wanted, and where a game's last message belongs.
        if step.state.started and any(_is_news(event, over) for event in self.mail):
            self.repost()

    def register(self, person: Person) -> Player:
        """This person's number at the table, which is new if they have never been here."""
        people = self.record.people
        assert person.user is not None
        player = self.record.player_of(person.user) or len(people) + 1
        if known := people.get(player):
            person = replace(person, language=person.language or known.language)
        if person != known:
            self._set_person(player, person)
        return player

    def write(self, owner: Player, field: str, value: str | bytes, author: Player = NOBODY) -> None:
        """Keep what someone typed or uploaded, or with an empty value delete it."""
        if isinstance(value, str):
            value = value.encode(errors="replace").decode()  # SQLite takes no lone surrogate
        self.statements.append(texts.save(self.record, owner, field, value, author or owner))
        self.deletes_text = True
        if owner == NOBODY and isinstance(value, str):
            public = {**self.record.texts, field: value}
            self.record = replace(self.record, texts={k: v for k, v in public.items() if v})

    def forget(self, player: Player) -> None:
        self._set_person(player, Person(user=None))
        self.statements += [
            texts.erase(self.record, player),
            outbox.drop_dms(self.record, player),
        ]
        self.deletes_text = True

    def set_language(self, language: str) -> None:
        self.record = replace(self.record, language=language)

    def repost(self) -> None:
        """Move the table to the bottom of its channel, below all that is owed so far."""
        self.mail = [event for event in self.mail if not isinstance(event, outbox.Redraw)]
        self.mail.append(outbox.Redraw(repost=True))

    def owe_later(self, event: Event) -> None:
        """Put something in the outbox without calling the courier now."""
        self.statements.append(outbox.add(self.record, event, self.now + outbox.LEASE))

    def set_message(self, message: int | None) -> None:
        self._retract(self.record.message, message)
        self.record = replace(self.record, message=message)

    def set_nudge(self, message: int | None) -> None:
        self._retract(self.record.nudge, message)
        self.record = replace(self.record, nudge=message)

    def move_to(self, channel: int) -> None:
        self.set_message(None)
        self.set_nudge(None)
        self.record = replace(self.record, channel=channel)
        self.repost()

    def erase(self) -> None:
        self.erased = self.deletes_text = True

    def _retract(self, old: int | None, new: int | None) -> None:
        if old is not None and old != new:
            self.mail.append(outbox.Retract(self.record.channel, old))

    def _set_person(self, player: Player, person: Person) -> None:
        self.record = replace(self.record, people={**self.record.people, player: person})
        self.statements.append(records.save_person(self.record, player, person))

    def _follow(self, event: Event) -> None:
        match event:
            case Line() if self.record.table.pace.narrate:
                self.mail.append(event)
            case Announcement():
                self.mail.append(event)
            # A DM is worded when it is sent, so a second of the same would say nothing new.
            case DirectMessage(to) if not is_computer(to) and event not in self.mail:
                self.mail.append(event)
            case Discard(owner, field):
                self.write(owner, field, "")
            case Remember(pairs):
                for pair in pairs:
                    giver, receiver = map(self.record.user_of, pair)
                    if giver and receiver:
                        kept = guilds.remember_pair(self.record, giver, receiver, self.now)
                        self.statements.append(kept)
            case Erase():
                self.erase()


def _is_news(event: Event, over: bool) -> bool:
    if isinstance(event, Line):
        return over
    return isinstance(event, Announcement) and not isinstance(event, Nudge)
