"""The rules: short for the invitation, whole for `/giftdice rules`, and as a sheet to print."""

from functools import partial

from engine.giftdice import Mode, Options, PartyView
from ui.art.sheet import Section, Sheet, draw_sheet
from ui.core.caller import Caller
from ui.core.catalogue import Catalogue
from ui.core.click import Game
from ui.core.messages import Card, Message, Picture
from ui.core.text import Style, Text, bold, concat, lines, paragraphs, small, styled
from ui.exchange.wording import COLOUR
from ui.giftdice import labels
from ui.lobby.opening import find_here

_KEYCAPS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣")


def short_rules(say: Catalogue, mode: Mode, options: Options, *, briefly: bool = False) -> Text:
    begin = "rules-begin-drawn"
    if mode is Mode.PILE:
        begin = "rules-begin-quick" if options.quick_collect else "rules-begin"
    moves = (
        say.part(f"face-{face}", "brief") if briefly else labels.face(say, face)
        for face in options.faces
    )
    faces = zip(_KEYCAPS, moves, strict=True)
    before_the_bell = lines(
        say(begin),
        say("rules-swap", timer=timer_range(say, options.timer)),
        styled(Style.QUOTE, "\n".join(f"{keycap} {move}" for keycap, move in faces)),
    )
    end = "rules-end-not-your-own" if options.not_your_own else "rules-end"
    return paragraphs(before_the_bell, say(end))


def timer_range(say: Catalogue, timer: tuple[int, int]) -> str:
    shortest, longest = timer
    if shortest < 60:
        return say.plain("range-seconds", shortest=shortest, longest=longest)
    return say.plain("range-minutes", shortest=_minutes(shortest), longest=_minutes(longest))


def _minutes(seconds: int) -> float:
    return round(seconds / 60, 1) if seconds % 60 else seconds // 60


async def show_rules(caller: Caller, party: Game[PartyView]) -> None:
    say, (mode, options) = await caller.catalogue(), await _in_force(caller, party)
    text = paragraphs(short_rules(say, mode, options), say("rules-details"))
    rules = Card(text, COLOUR, say.plain("giftdice-name"), footer=say.plain("rules-print"))
    draw = partial(draw_sheet, sheet(say, mode, options))
    picture = Picture("gift-dice-rules.png", say.plain("giftdice-sheet-alt"), draw)
    await caller.reply(Message(cards=[rules], pictures=[picture]))


async def roll_for_a_real_table(caller: Caller, party: Game[PartyView]) -> None:
    """In the open, in the reader's language: a die rolled in private proves nothing."""
    say, (_, options) = await caller.catalogue(), await _in_force(caller, party)
    roll = caller.service.rng.randint(1, 6)
    move = options.face(roll)
    text = lines(
        say("real-roll", roll=str(roll)),
        concat(f"{labels.FACE_EMOJI[move]} ", bold(labels.face(say, move))),
        small(say("real-roll-six" if roll == len(options.faces) else "real-roll-no-six")),
    )
    await caller.reply(Message(text), private=False)


def sheet(say: Catalogue, mode: Mode, options: Options) -> Sheet:
    timer = timer_range(say, options.timer)
    begin = "collect" if mode is Mode.PILE else "drawn"
    bell = "bell-not-your-own" if options.not_your_own else "bell"
    sections = tuple(
        Section(say.part(key, "heading"), tuple(say.plain(key, timer=timer).splitlines()))
        for key in (f"giftdice-sheet-{name}" for name in (begin, "swap", bell, "fair"))
    )
    return Sheet(
        title=say.plain("giftdice-name"),
        subtitle=say.plain("giftdice-sheet-subtitle"),
        sections=sections,
        faces=tuple(labels.face(say, face) for face in options.faces),
        faces_heading=say.plain("giftdice-sheet-faces"),
        footer=say.plain("giftdice-sheet-footer"),
    )


async def _in_force(caller: Caller, party: Game[PartyView]) -> tuple[Mode, Options]:
    """This channel's party's rules, or else the printed ones."""
    if (click := await find_here(caller, party)) is None:
        return Mode.PILE, Options()
    game = (await click.context()).game
    return game.mode, game.options
