"""The rules: short for the invitation, whole for `/giftdice rules`, and as a sheet to print."""

from functools import partial

import discord

from bot.render.catalogue import Catalogue
from bot.render.draft import Draft, Picture
from cogs.art.sheet import Section, Sheet, draw_sheet
from cogs.exchange.wording import COLOUR
from cogs.giftdice import labels
from cogs.table import layout
from cogs.table.lookup import PresenterOf, find_here
from cogs.table.responder import Responder
from engine.giftdice import Mode, Options, PartyView

_KEYCAPS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣")


def short_rules(say: Catalogue, mode: Mode, options: Options) -> str:
    begin = "rules-begin-drawn"
    if mode is Mode.PILE:
        begin = "rules-begin-quick" if options.quick_collect else "rules-begin"
    faces = zip(_KEYCAPS, options.faces, strict=True)
    before_the_bell = layout.lines(
        say(begin),
        say("rules-swap", timer=timer_range(say, options.timer)),
        *(f"> {keycap} {labels.face(say, face)}" for keycap, face in faces),
    )
    end = "rules-end-not-your-own" if options.not_your_own else "rules-end"
    return layout.paragraphs(before_the_bell, say(end))


def timer_range(say: Catalogue, timer: tuple[int, int]) -> str:
    shortest, longest = timer
    if shortest < 60:
        return say("range-seconds", shortest=shortest, longest=longest)
    return say("range-minutes", shortest=_minutes(shortest), longest=_minutes(longest))


def _minutes(seconds: int) -> float:
    return round(seconds / 60, 1) if seconds % 60 else seconds // 60


async def show_rules(responder: Responder, party: PresenterOf[PartyView]) -> None:
    say, (mode, options) = await responder.catalogue(), await _in_force(responder, party)
    text = layout.paragraphs(short_rules(say, mode, options), say("rules-details"))
    embed = discord.Embed(title=say("giftdice-name"), description=text, colour=COLOUR)
    embed.set_footer(text=say("rules-print"))
    draw = partial(draw_sheet, sheet(say, mode, options))
    picture = Picture("gift-dice-rules.png", say("giftdice-sheet-alt"), draw)
    await responder.reply(Draft(embeds=[embed], pictures=[picture]))


async def roll_for_a_real_table(responder: Responder, party: PresenterOf[PartyView]) -> None:
    """In the open, in the reader's language: a die rolled in private proves nothing."""
    say, (_, options) = await responder.catalogue(), await _in_force(responder, party)
    roll = responder.rng.randint(1, 6)
    move = options.face(roll)
    text = layout.lines(
        say("real-roll", roll=str(roll)),
        f"{labels.FACE_EMOJI[move]} **{labels.face(say, move)}**",
        f"-# {say('real-roll-six' if roll == len(options.faces) else 'real-roll-no-six')}",
    )
    await responder.reply(Draft(text), private=False)


def sheet(say: Catalogue, mode: Mode, options: Options) -> Sheet:
    timer = timer_range(say, options.timer)
    begin = "collect" if mode is Mode.PILE else "drawn"
    bell = "bell-not-your-own" if options.not_your_own else "bell"
    sections = tuple(
        Section(say.part(key, "heading"), tuple(say(key, timer=timer).splitlines()))
        for key in (f"giftdice-sheet-{name}" for name in (begin, "swap", bell, "fair"))
    )
    return Sheet(
        title=say("giftdice-name"),
        subtitle=say("giftdice-sheet-subtitle"),
        sections=sections,
        faces=tuple(labels.face(say, face) for face in options.faces),
        faces_heading=say("giftdice-sheet-faces"),
        footer=say("giftdice-sheet-footer"),
    )


async def _in_force(responder: Responder, party: PresenterOf[PartyView]) -> tuple[Mode, Options]:
    """This channel's party's rules, or else the printed ones."""
    if (click := await find_here(responder, party)) is None:
        return Mode.PILE, Options()
    game = (await click.context()).game
    return game.mode, game.options
