"""All that a message may be made from: one viewer's view, names, and a language."""

from collections import Counter
from collections.abc import Collection, Container, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from engine.exchange.text_keys import PLAIN, THEME
from engine.table import MAIN_ROOM, NOBODY, Player, Room, TableView, is_computer
from service.app import Service
from service.limits import look_of, one_line
from service.store.records import Mailbox, Person, Record
from ui.core.catalogue import Catalogue
from ui.core.text import ChannelName, Location, inline

V = TypeVar("V", covariant=True)


class Context(Generic[V]):
    def __init__(
        self,
        service: Service,
        record: Record,
        view: TableView[V],
        say: Catalogue,
        readable: Container[tuple[Player, str]],
    ) -> None:
        self.view = view
        self.game: V = view.game
        self.say = say
        self.now = service.now()
        self.id = record.id
        self.kind = record.kind
        self.guild = record.guild
        self.channel = record.channel
        self.table_language = record.language
        self.texts = record.texts
        """The table's own texts, such as its title. These are public."""
        self.is_plain = record.texts.get(THEME) == PLAIN
        self.is_standalone = record.is_standalone
        self.sends_mail = service.parties.sends_mail
        self._place = record.place
        self._people = record.people
        self._names = _told_apart(tuple(record.people.items()))
        self._service = service
        self._text_cache = record.text_cache
        self._readable = readable
        self._record = record
        self.ward = view.viewer if self.carer(view.viewer) else NOBODY
        """The viewer, if someone else reads this for them."""

    @property
    def link(self) -> Location:
        """To the table. A DM should use `channel_link`, which outlasts a repost."""
        place = self._place(self.view.room)
        return Location(self.guild, place.channel, place.message)

    @property
    def channel_link(self) -> Location:
        return self.room_link(MAIN_ROOM)

    @property
    def channel_name(self) -> str:
        """Empty if it is not known."""
        return self._service.directory.channel_name(self.channel)

    @property
    def is_in_main_channel(self) -> bool:
        """Also true of a room that has lost its thread."""
        return self._place(self.view.room).channel == self.channel

    def room_link(self, room: Room) -> Location:
        return Location(self.guild, self._place(room).channel)

    def room_mention(self, room: Room) -> ChannelName:
        return ChannelName(self._place(room).channel)

    def name(self, player: Player) -> str:
        return self._names.get(player) or self._nameless(player)

    def user(self, player: Player) -> int | None:
        person = self._people.get(player)
        return person.user if person else None

    def reached_at(self, player: Player) -> int | None:
        person = self._people.get(player)
        return person.reached_at if person else None

    def carer(self, player: Player) -> Player:
        person = self._people.get(player)
        return self._record.player_of(person.carer) if person and person.carer else NOBODY

    def is_by_link(self, player: Player) -> bool:
        return player in self._people and self._people[player].is_by_link

    @property
    def wards(self) -> list[Player]:
        """Those in the viewer's care."""
        return self._record.wards_of(self.view.viewer)

    @property
    def without_discord(self) -> list[Player]:
        """All whom the party knows, whether or not they have joined."""
        return [key for key, one in self._people.items() if one.user and not one.is_member]

    @property
    def not_yet_come(self) -> list[Player]:
        """For a host: those whose invitation is unused."""
        return self._record.not_yet_come if self.view.hosting else []

    @property
    def mailed(self) -> list[Player]:
        """Those of them who were sent it by mail."""
        return [one for one in self.not_yet_come if self._people[one].mailbox]

    @property
    def not_mailed(self) -> list[Player]:
        """Those whose invitation did not get through."""
        boxes = {one: self._people[one].mailbox for one in self.mailed}
        return [one for one, box in boxes.items() if box and box.has_refused]

    @property
    def own_mailbox(self) -> Mailbox | None:
        person = self._people.get(self.view.viewer)
        return person.mailbox if person else None

    def handle(self, player: Player) -> str | None:
        """Their unique user name, which is in Latin letters."""
        person = self._people.get(player)
        return person.handle if person and person.user is not None else None

    async def read(self, field: str, owners: Collection[Player]) -> dict[Player, str]:
        """What these players typed, raw, as far as the viewer may read it."""
        return await self._load(field, owners)

    async def read_cached(self, field: str, owners: Collection[Player]) -> dict[Player, str]:
        """As `read`, for short texts that are shown with every move."""
        cache = self._text_cache
        keys = [(owner, field) for owner in owners if (owner, field) in self._readable]
        if unread := [owner for owner, _ in keys if (owner, field) not in cache]:
            found = await self._load(field, unread)
            cache.update({(owner, field): found.get(owner, "") for owner in unread})
        return {key[0]: cache[key] for key in keys if cache[key]}

    async def read_one(self, field: str, owner: Player) -> str:
        return (await self.read(field, (owner,))).get(owner, "")

    async def read_photos(self, field: str, owners: Collection[Player]) -> dict[Player, bytes]:
        return await self._load(field, owners)

    async def _load(self, field: str, owners: Collection[Player]) -> dict[Player, Any]:
        allowed = [owner for owner in owners if (owner, field) in self._readable]
        return await self._service.parties.read_texts(self.id, field, allowed)

    def _nameless(self, player: Player) -> str:
        if not is_computer(player):
            return self.say.plain("someone")
        names = self.say.plain("computer-names").split(", ")
        lap, index = divmod(-player - 1, len(names))
        return "\N{NO-BREAK SPACE}".join(["🤖", names[index], *([str(lap + 1)] if lap else [])])


@lru_cache(maxsize=1024)
def _told_apart(people: tuple[tuple[Player, Person], ...]) -> Mapping[Player, str]:
    """Namesakes also get their unique user name."""
    looks = Counter(look_of(person.name) for _, person in people)
    names = {}
    for player, person in people:
        if person.user is not None:
            name = one_line(person.name) if look_of(person.name) else person.handle
            has_namesake = person.handle and looks[look_of(person.name)] > 1
            suffix = f" (@{person.handle})" if has_namesake else ""
            names[player] = inline(name) + suffix
    return names
