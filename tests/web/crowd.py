"""Parties of any size in an `Office`. Guests act through the service, which is far quicker than
clicking, and is all that the big screen hears of."""

import io
from itertools import cycle

from PIL import Image, ImageDraw

from engine.exchange.actions import Wrap
from engine.giftdice import text_keys
from engine.giftdice.events import Stole, Took
from engine.table import Request, actions
from service.store.records import Person

_NAMES = """Robin, Amara Okafor, Jonas, Mei, Sofía Hernández, Tunde,
Maximiliane von Hohenzollern-Sig, 山田 太郎, فاطمة الزهراء, Priya, Αλέξανδρος, Олена Шевченко,
Kai 🎄, דנה כהן, Bo, Nguyễn Thị Hương, สมชาย ใจดี, 김민준, अनन्या शर्मा, Giulia Romano, Łukasz,
Wolfeschlegelsteinhausenbergerdo, Aoife, Chidi, Ingrid (Finance), Mateo, Noor, Sven Åkesson, Yusuf,
Zoë, Hannah B., Diego, Leila, Oskar, Tamsin, Ravi Subramanian, Camille, Elif, Marek, Wanjiru"""
NAMES = [name.strip() for name in _NAMES.split(",")]
"""In many scripts, and two of them as long as Discord allows."""
GIFTS = (
    ("a teapot shaped like a walrus", "rattles, and heavier than it looks"),
    ("glow-in-the-dark slippers", "soft, and there are two"),
    ("a framed photo of the office printer", "flat, fragile and deeply moving"),
    ("an inflatable cheese board", "do not open near a cactus"),
    ("a cookbook for toast", ""),
    ("a desk gong", "you will hear about it"),
)


def names(count):
    again = (f"{name.split()[0]} {initial}." for initial in "KW" for name in NAMES)
    return [*NAMES, *again][:count]


def photo(hue):
    picture = Image.new("RGB", (640, 480), f"hsl({hue}, 45%, 75%)")
    ImageDraw.Draw(picture).ellipse((180, 100, 460, 380), f"hsl({hue + 150}, 60%, 45%)")
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def is_swapping(table):
    return getattr(table.game.phase, "bell", None) is not None


def has_stolen(table):
    return isinstance(table.recent[-1], Took | Stole)


def has_turned_a_number(table):
    return (getattr(table.recent[-1], "card", None) or 0) > 1


class Crowd:
    def __init__(self, office):
        self.office = office
        self.host = None

    async def open(self, command, guests, **options):
        """The first of the guests is the host."""
        self.host, *_ = self.people = self.office.hire(*guests)
        await self.office.slash(self.host, command, **options)
        self.id = (await self.office.record()).id
        async with self._session() as session:
            for number, (person, name) in enumerate(zip(self.people, guests, strict=True)):
                player = session.register(Person(person.id, name, f"user{number + 1}", "en-US"))
                if player not in session.record.table.players:
                    await session.act(Request(player, actions.Join()))
        await self.office.env.settle()
        return self

    async def wrap(self):
        """Every other gift has a photo."""
        async with self._session() as session:
            players = session.record.table.players
            for player, (inside, hint) in zip(players, cycle(GIFTS)):
                await session.act(Request(player, Wrap()))
                session.write(player, text_keys.GIFT, inside)
                session.write(player, text_keys.HINT, hint)
                session.write(player, text_keys.PHOTO, photo(player * 47 % 200) * (player % 2))

    async def start(self, label="Start"):
        """By its button, which also makes the threads."""
        await self.office.click(self.host, label)

    async def link(self):
        return await self.office.screens.link(self.id)

    async def table(self):
        return (await self.office.service.parties.get(self.id)).table

    async def do(self, action, *players):
        """As the host, unless players are given."""
        async with self._session() as session:
            for player in players or (1,):
                await session.act(Request(player, action))
        await self.office.env.settle()

    async def move(self, times=1, until=lambda table: False):
        """Whoever has waited longest does what the autopilot would. All is saved as one change."""
        async with self._session() as session:
            rules = session.rules
            for _ in range(times):
                table = session.record.table
                if not table.waits or until(table):
                    break
                player = min(table.waits, key=lambda wait: wait.number).player
                move = rules.autopilot(rules.view(table.game, player, False), self.office.dice)
                await session.act(Request(player, move))
        await self.office.env.settle()

    def _session(self):
        return self.office.service.parties.open(self.id)
