"""The rules: short for the invitation, whole for `/giftdice rules`, and as a sheet to print."""

from functools import partial

import discord

from bot.render.catalogue import Catalogue
from bot.render.draft import Draft, Picture
from cogs.art.sheet import Section, Sheet, draw_sheet
from cogs.giftdice import names
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.lookup import find_here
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
        *(f"> {keycap} {names.face(say, face)}" for keycap, face in faces),
    )
    end = "rules-end-not-your-own" if options.not_your_own else "rules-end"
    return layout.paragraphs(before_the_bell, say(end))


def timer_range(say: Catalogue, timer: tuple[int, int]) -> str:
    shortest, longest = timer
    if shortest % 60 or longest % 60:
        return say("range-seconds", shortest=shortest, longest=longest)
    return say("range-minutes", shortest=shortest // 60, longest=longest // 60)


async def show_rules(click: Click[PartyView]) -> None:
    say, (mode, options) = await click.catalogue(), await _in_force(click)
    text = layout.paragraphs(short_rules(say, mode, options), say("rules-details"))
    embed = discord.Embed(title=say("giftdice-name"), description=text, colour=names.COLOUR)
    embed.set_footer(text=say("rules-print"))
    draw = partial(draw_sheet, sheet(say, mode, options))
    picture = Picture("gift-dice-rules.png", say("giftdice-sheet-alt"), draw)
    await click.reply(Draft(embeds=[embed], pictures=[picture]))


async def roll_for_a_real_table(click: Click[PartyView]) -> None:
    """In the open, in the reader's language: a die rolled in private proves nothing."""
    say, (_, options) = await click.catalogue(), await _in_force(click)
    roll = click.service.rng.randint(1, 6)
    move = options.face(roll)
    text = layout.lines(
        say("real-roll", roll=str(roll)),
        f"{names.FACE_EMOJI[move]} **{names.face(say, move)}**",
        f"-# {say('real-roll-six' if roll == len(options.faces) else 'real-roll-no-six')}",
    )
    await click.reply(Draft(text), private=False)


def sheet(say: Catalogue, mode: Mode, options: Options) -> Sheet:
    timer = timer_range(say, options.timer)
    begin = "collect" if mode is Mode.PILE else "drawn"
    sections = tuple(
        Section(say.part(key, "heading"), tuple(say(key, timer=timer).splitlines()))
        for key in (f"giftdice-sheet-{name}" for name in (begin, "swap", "bell", "fair"))
    )
    return Sheet(
        title=say("giftdice-name"),
        subtitle=say("giftdice-sheet-subtitle"),
        sections=sections,
        faces=tuple(names.face(say, face) for face in options.faces),
        faces_heading=say("giftdice-sheet-faces"),
        footer=say("giftdice-sheet-footer"),
    )


async def _in_force(click: Click[PartyView]) -> tuple[Mode, Options]:
    """This channel's party's rules, or else the printed ones."""
    if not await find_here(click):
        return Mode.PILE, Options()
    party = (await click.context()).game
    return party.mode, party.options
