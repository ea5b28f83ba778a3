"""With small tables: all of them at a glance, and what a table's room shows once play is over."""

import discord
from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange.controls import Secret
from cogs.exchange.wording import COLOUR, card, title
from cogs.table import layout
from cogs.table.components import button, by_name, host_button, join_button, link_button
from cogs.table.controls import Leave, MyRoom
from engine.giftdice import PartyView
from engine.giftdice.view import AtSmallTables, Glance
from engine.table import MAIN_ROOM, Room

_ROOM_FOR_NAMES = 2100


def overview(context: Context[PartyView], phase: AtSmallTables, highlights: str) -> Draft:
    say, room_each = context.say, _ROOM_FOR_NAMES // len(phase.tables)
    tables = [_table(context, room, one, room_each) for room, one in enumerate(phase.tables, 1)]
    news = discord.Embed(
        description=layout.paragraphs(highlights, layout.status(context)), colour=COLOUR
    )
    collecting = any(one.in_the_centre for one in phase.tables)
    news.set_footer(text=say("overview-collecting" if collecting else "overview-swapping"))
    first = [button(context, MyRoom(), style=ButtonStyle.primary), button(context, Secret())]
    rest = [join_button(context), button(context, Leave()), host_button(context)]
    heading = f"### {title(context)} · {say('overview-tables', number=len(phase.tables))}"
    return Draft(heading, [card(layout.paragraphs(*tables)), news], [first, rest])


def called_back(context: Context[PartyView]) -> Draft:
    say = context.say
    if context.is_in_main_channel:
        return Draft(say("table-closed", room=layout.room_label(context, context.view.room)))
    text = say("called-back", channel=context.room_mention(MAIN_ROOM))
    return Draft(text, rows=[[link_button(say("button-to-the-opening"), context.channel_link)]])


def _table(context: Context[PartyView], room: Room, table: Glance, room_for_names: int) -> str:
    names = layout.roster(context, by_name(context, table.players), room_for_names)
    state = context.say("overview-state", number=table.in_the_centre)
    # A phone shows a mention in an embed as a bare number until it has seen that thread.
    link = f"[{layout.room_label(context, room)}]({context.room_link(room)})"
    return layout.lines(f"**{link}** · {state}", names)
