"""`/wishwell rules`: the rules as text, and the same on a page to print."""

from functools import partial

from bot.render.catalogue import Catalogue
from bot.render.draft import Draft, Picture
from cogs.art.sheet import Section, Sheet, draw_sheet
from cogs.wishwell.labels import panel

_SECTIONS = ("set-up", "turn", "well", "home", "details")


def rulebook(say: Catalogue) -> Draft:
    title, subtitle = say("wishwell-title"), say("wishwell-subtitle")
    keys = [f"wishwell-rules-{section}" for section in _SECTIONS]
    sections = tuple(
        Section(say.part(key, "heading"), tuple(say(key).splitlines())) for key in keys
    )
    page = panel(subtitle, title)
    for section in sections:
        page.add_field(name=section.heading, value="\n".join(section.paragraphs), inline=False)
    page.set_footer(text=say("wishwell-rules-print"))
    sheet = Sheet(title, subtitle, sections, footer=say("wishwell-rules-source"))
    picture = Picture(
        "wishing-well-rules.png", say("wishwell-sheet-alt"), partial(draw_sheet, sheet)
    )
    return Draft(embeds=[page], pictures=[picture])
