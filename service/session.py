"""One visit to a locked party: changes gather here, and are saved together or not at all."""

import asyncio
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.table import (
    MAIN_ROOM,
    NOBODY,
    Action,
    Announcement,
    AnyTable,
    Copy,
    DirectMessage,
    Discard,
    Event,
    Job,
    Line,
    Passing,
    Player,
    Refusal,
    Remember,
    RememberSetup,
    Request,
    Room,
    Rules,
    Stage,
    Step,
    Table,
    Transfer,
    apply,
    is_computer,
    note_dm,
    placed,
)
from engine.table.actions import Depart, End, Finish, ResumePlay
from engine.table.events import Erase, Narrated, Ping
from service.errors import Refused
from service.store import Statement, guilds, links, news, outbox, records, texts
from service.store.links import Link
from service.store.mails import Mail
from service.store.outbox import Lane, OutboxRow, Redraw, Retract
from service.store.records import Mailbox, Person, Place, Record


class Changes(Struct):
    """What a visit leaves to be saved, besides the record."""

    statements: list[Statement] = []
    owed: list[tuple[Room, Event]] = []
    """For the outbox: to a room, or to a reader."""
    deletes_text: bool = False
    has_news: bool = False
    erased: bool = False
    retry_at: float | None = None
    """When the clock should next look at the outbox, if a delivery has failed."""


class Session:
    """Only its own methods change what it has gathered."""

    def __init__(
        self,
        record: Record,
        rules: Rules[Any, Any],
        now: float,
        rng: Random,
        sends_mail: bool = False,
    ) -> None:
        self.record = record
        self.rules = rules
        self.now = now
        self._rng = rng
        self._sends_mail = sends_mail
        self._changes = Changes()

    def take_changes(self) -> Changes:
        """For saving, which ends the visit."""
        table = self.record.table
        pinged = {self.rules.room_of(table.game, one.player) for one in table.waits if one.pinged}
        for room in table.all_rooms:
            if room not in pinged and self.record.place(room).ping:
                self.set_ping(None, room)
        changes, self._changes = self._changes, Changes()
        if changes.deletes_text:
            self.record = replace(self.record, text_cache={})
        return changes

    # The game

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

    async def act_as_bot(self, action: Action) -> None:
        await self.act(Request(NOBODY, action, moderator=True))

    async def depart(self, *players: Player) -> None:
        """These people are gone for good: forgotten, or no longer on the server."""
        table = self.record.table
        players = (*players, *(ward for one in players for ward in self.record.wards_of(one)))
        self.drop_links(*players)
        involved = tuple(
            player
            for player in players
            if (player in table.players and table.stage is not Stage.OVER)
            or player in table.named_as_hosts
            or self.rules.involves(table.game, player)
        )
        if involved:
            await self.act_as_bot(Depart(involved))

    async def resume_if_blocked(self) -> bool:
        """End a pause that the bot made because it could not post. True if there was one."""
        if blocked := self.record.table.blocked:
            await self.act_as_bot(ResumePlay())
        return blocked

    async def close(self) -> None:
        """End a game that nobody can reach any more. What was promised in its lobby stands."""
        if (stage := self.record.table.stage) is not Stage.OVER:
            await self.act_as_bot(Finish() if stage is Stage.LOBBY else End())

    def touch(self) -> None:
        """Count the party as used just now."""
        self.take(Step(replace(self.record.table, touched_at=self.now)))

    def take(self, step: Step[AnyTable]) -> None:
        before, self.record = self.record.table, replace(self.record, table=step.state)
        self._narrate(before, step)
        for event in step.events:
            self._follow(*placed(event))
        table = step.state
        # A game's party stays below its announcements, where the next click is wanted.
        if table.started:
            for room in {room for room, event in self._changes.owed if _moves_table(event, table)}:
                self.repost(room)

    def erase(self) -> None:
        self._changes.erased = self._changes.deletes_text = True

    # People, and what they typed

    def register(self, person: Person) -> Player:
        """This person's number at the party, which is new if they have never been here."""
        people = self.record.people
        assert person.user is not None
        player = self.record.player_of(person.user) or len(people) + 1
        if known := people.get(player):
            language = person.language or known.language
            person = replace(person, language=language, mailbox=known.mailbox)
        self._save_person(player, person)
        return player

    def set_mailbox(self, player: Player, mailbox: Mailbox | None) -> None:
        self._save_person(player, replace(self.record.people[player], mailbox=mailbox))

    def _save_person(self, player: Player, person: Person) -> None:
        if person != (known := self.record.people.get(player)):
            self._changes.statements.append(records.save_person(self.record, player, person))
            self._changes.deletes_text |= bool(known and known.mailbox)
            self.record = replace(self.record, people={**self.record.people, player: person})

    def write(self, owner: Player, field: str, value: str | bytes, author: Player = NOBODY) -> None:
        """Keep what someone typed or uploaded, or with an empty value delete it."""
        if isinstance(value, str):
            value = value.encode(errors="replace").decode()  # SQLite takes no lone surrogate
        saving = texts.save(self.record, owner, field, value, author or owner)
        self._changes.statements.append(saving)
        self._changes.deletes_text = True
        if owner == NOBODY and isinstance(value, str):
            public = {**self.record.texts, field: value}
            self.record = replace(self.record, texts={k: v for k, v in public.items() if v})

    def forget(self, player: Player) -> None:
        self.drop_links(player)
        people = {**self.record.people, player: Person(user=None)}
        table = self.record.table
        table = replace(table, game=self.rules.forget(table.game, player))
        self.record = replace(self.record, people=people, table=table)
        self._changes.statements += records.forget(self.record.id, player)
        self._changes.deletes_text = True

    def set_link(self, digest: str, link: Link | None) -> None:
        kept = {key: one for key, one in self.record.links.items() if key != digest}
        self.record = replace(self.record, links=kept | ({digest: link} if link else {}))
        self._changes.statements.append(links.save(self.record.id, self.record.guild, digest, link))

    def drop_links(self, *players: Player) -> None:
        """Those of `NOBODY` are the join link."""
        for digest, link in self.record.links.items():
            if link.player in players:
                self.set_link(digest, None)

    def set_language(self, language: str) -> None:
        self.record = replace(self.record, language=language)

    # Messages

    def owe(self, event: Event, room: Room = MAIN_ROOM) -> None:
        """Unless there is no way to deliver it."""
        if isinstance(event, DirectMessage):
            is_mail = self._sends_mail and isinstance(event, Mail)
            has_a_way = is_mail or not self._is_out_of_reach(event.to)
        else:
            has_a_way = not self.record.is_standalone
        if has_a_way:
            self._changes.owed.append((room, event))

    def finish(self, row: OutboxRow) -> None:
        """The row has been delivered."""
        self._changes.statements.append(outbox.done(row))

    def update_outbox(self, *statements: Statement) -> None:
        self._changes.statements += statements

    def retry_channel(self, room: Room, due: float, *, last: bool, also: Redraw | None) -> None:
        """Put off all that the room is owed. After the `last` try, only a change wakes it."""
        if also:
            self._changes.statements.append(outbox.add(self.record, also, due, room))
        lane = Lane(self.record.id, room)
        self._changes.statements.append(outbox.retry_channel(lane, None if last else due))
        self._changes.retry_at = due

    def repost(self, room: Room = MAIN_ROOM) -> None:
        """Move the party to the bottom of its channel, below all that is owed so far."""
        asked = (room, Redraw(repost=True))
        self._changes.owed = [one for one in self._changes.owed if one != asked]
        self.owe(Redraw(repost=True), room)

    def set_message(self, message: int | None, room: Room = MAIN_ROOM) -> None:
        self._retract(room, self.record.place(room).message, message)
        self.record = self.record.with_place(room, message=message)

    def set_ping(self, message: int | None, room: Room = MAIN_ROOM) -> None:
        self._retract(room, self.record.place(room).ping, message)
        self.record = self.record.with_place(room, ping=message)

    def add_thread(self, thread: int) -> None:
        self.record = replace(self.record, threads=(*self.record.threads, Place(thread)))

    def move_to(self, channel: int) -> None:
        """Rooms that have a thread stay there."""
        for room in self.record.rooms_in(self.record.channel):
            self.move_room(room, channel)

    def move_room(self, room: Room, channel: int) -> None:
        self.set_message(None, room)
        self.set_ping(None, room)
        self.record = self.record.with_place(room, channel=channel)
        self.repost(room)

    def _retract(self, room: Room, old: int | None, new: int | None) -> None:
        if old is not None and old != new:
            self.owe(Retract(self.record.place(room).channel, old), room)

    def _follow(self, room: Room, event: Event) -> None:
        if event.calls_everyone and self._has_guests_to_call():
            for dm in self.rules.pass_on(self.record.table.hosts):
                self._follow(MAIN_ROOM, dm)
        match event:
            case Line() if self.record.table.pace.narrate:
                self.owe(event, room)
            case Announcement():
                self._announce(room, event)
            case Job():
                self.owe(event, room)
            case DirectMessage(to) if self._is_out_of_reach(to):
                table = self.record.table
                self.take(note_dm(self.rules, table, event, table.game, False, self.now))
            # A DM is worded when it is sent, so a second of the same would say nothing new.
            case DirectMessage(to) if (
                not is_computer(to) and (room, event) not in self._changes.owed
            ):
                self.owe(event)
            case Discard(owner, field):
                self.write(owner, field, "")
            case Copy(owner, field, new_owner):
                self._changes.statements += texts.copy(self.record, owner, field, new_owner)
                self._changes.deletes_text = True
            case Transfer():
                self._changes.statements.append(texts.transfer(self.record, event))
                self._changes.deletes_text = True
            case Remember():
                self._remember_pairs(event)
            case RememberSetup():
                self._remember_setup(event)
            case Erase():
                self.erase()

    def _narrate(self, before: AnyTable, step: Step[AnyTable]) -> None:
        """One DM a step, of the listener's room before the step and after it."""
        table = step.state
        for player in table.listeners if not table.pace.narrate else ():
            rooms = {self.rules.room_of(one.game, player) for one in (before, table)}
            told = tuple(
                msgspec.json.encode(event).decode()
                for room, event in map(placed, step.events)
                if isinstance(event, Line) and room in rooms
            )
            if told and player in table.players:
                self.owe(Narrated(player, told, self.now))

    def _announce(self, room: Room, event: Announcement) -> None:
        if event.stands_in_for_dms:
            unreachable = self.rules.unreachable(self.record.table.game)
            if unreachable and all(map(self._is_by_link, unreachable)):
                return  # none of them reads the channel
        self.owe(event, room)
        if room == MAIN_ROOM and not isinstance(event, Passing):
            self._changes.statements += news.add(self.record, event, self.now)
            self._changes.has_news = True

    def _is_by_link(self, player: Player) -> bool:
        return player in self.record.people and self.record.people[player].is_by_link

    def _is_out_of_reach(self, player: Player) -> bool:
        """Of a DM and of an e-mail."""
        if not self._is_by_link(player):
            return False
        mailbox = self.record.mailbox_for(player) if self._sends_mail else None
        return not (mailbox and mailbox.is_confirmed)

    def _has_guests_to_call(self) -> bool:
        """Whether the hosts have to, because no message of ours reaches some guest by link."""
        table = self.record.table
        bounced = filter(self._is_by_link, self.rules.unreachable(table.game))
        return any(map(self._is_out_of_reach, table.players)) or any(
            one in table.players for one in bounced
        )

    def _remember_pairs(self, drawn: Remember) -> None:
        record, kept = self.record, self._changes.statements
        for pair in drawn.pairs:
            giver, receiver = map(record.user_of, pair)
            if giver and receiver:
                kept.append(guilds.remember_pair(record, giver, receiver, drawn.santa, self.now))
        for player in sorted({one for pair in drawn.pairs for one in pair}):
            if (record.user_of(player) or 0) < 0:
                kept.append(guilds.remember_guest(record, record.people[player], self.now))

    def _remember_setup(self, setup: RememberSetup) -> None:
        """A plain party in between must not erase what the yearly one has left."""
        record, table = self.record, self.record.table
        kept = {field: text for field, text in record.texts.items() if field in setup.texts}
        households = [filter(None, map(record.user_of, one)) for one in setup.households]
        if kept or households or setup.has_settings or record.is_standalone:
            empty: AnyTable = Table(self.rules.again(table.game), NOBODY, self.now, table.pace)
            self._changes.statements += guilds.save_setup(record, empty, kept, households, self.now)


def _moves_table(event: Event, table: AnyTable) -> bool:
    if isinstance(event, Line):
        return table.stage is Stage.OVER
    return isinstance(event, Announcement) and event.moves_table and not isinstance(event, Ping)
