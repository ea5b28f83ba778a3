"""The table's message, from the first roll to the last gift."""

from functools import partial

from engine.giftdice import PartyView, Task
from engine.giftdice.view import AtSmallTables, Collecting, EveningOut, Glance, Over, Swapping
from engine.table import MAIN_ROOM, Player, Room
from ui.art.names import caption_name, drawn_name
from ui.core.components import button, by_name, link_button
from ui.core.context import Context
from ui.core.layout import TEXT_LIMIT, call_to_move, room_label, roster, standstill, status
from ui.core.messages import Button, ButtonStyle, Card, Message, Picture, Row
from ui.core.panels import host_button
from ui.core.text import Link, Text, bold, concat, fit, lines, paragraphs, small, subheading
from ui.exchange.ending import souvenir
from ui.exchange.post.parcels import post_row
from ui.exchange.wording import COLOUR, card, secret, title
from ui.giftdice import hands, labels, moves, opening
from ui.giftdice.narration import last_gifts, last_roll
from ui.giftdice.pictures import DrawnSeat, TableScene, draw_table
from ui.lobby.joining import join_button, leave_button
from ui.lobby.opening import again_button
from ui.lobby.rooms import my_room

HANDS_ON_THE_TABLE = 8
"""More than this would push the buttons off a phone's screen, so they are only behind one."""
_PROMPT_ROOM = 1200
_QUICK_TO_DRAW = 24


_ROOM_FOR_TABLES = 2100


async def board(context: Context[PartyView], last_moves: Text) -> Message:
    """The newest move and what happens next come last: on a phone, beside the buttons."""
    party, room = context.game, context.view.room
    name = room_label(context, room) if room else title(context)
    heading = subheading(name, " · ", context.say(_phase_key(party)))
    if isinstance(party.phase, Over):
        text = paragraphs(status(context), context.say("party-over"))
    else:
        hints = await labels.hints(context, last_gifts(context))
        heard = (concat("👂 ", hands.hinted(context, gift, hints)) for gift in hints)
        text = paragraphs(lines(last_moves, *heard), standstill(context) or _prompt(context))
        if len(party.hands) <= HANDS_ON_THE_TABLE:
            heading = lines(heading, *(small(hands.hand_line(context, one)) for one in party.hands))
    cards, rows = [Card(text, COLOUR, footer=_footer(context))], await _controls(context)
    # Everyone from the small tables would make a ring at which nobody sat.
    pictures = [] if party.is_open and context.view.has_rooms else [_picture(context)]
    return Message(fit(heading, TEXT_LIMIT), cards, rows, pictures)


def _phase_key(party: PartyView) -> str:
    match party.phase:
        case Collecting():
            return "phase-collecting"
        case Swapping():
            return "phase-swapping"
        case EveningOut():
            return "phase-evening-out"
    return "phase-over"


def _footer(context: Context[PartyView]) -> str:
    """What the die means just now, right above the button that rolls it."""
    say, party = context.say, context.game
    match party.phase:
        case Collecting(centre):
            return say.plain("hint-collecting", number=len(centre))
        case Swapping():
            faces = enumerate(party.options.faces, 1)
            meanings = ((roll, say.part(f"face-{face}", "short")) for roll, face in faces)
            return " · ".join(f"{roll}\N{NO-BREAK SPACE}{move}" for roll, move in meanings)
        case EveningOut():
            return say.plain("hint-evening-out")
    return ""


def _prompt(context: Context[PartyView]) -> Text:
    say, decisions, phase = context.say, context.game.decisions, context.game.phase
    if not decisions:
        return say("prompt-quick-collect")
    if isinstance(phase, EveningOut) and (phase.show or len(decisions) > 1):
        holders = roster(context, [one.player for one in decisions], _PROMPT_ROOM)
        return say("prompt-holders", names=holders)
    upcoming = roster(context, context.game.next_up, _PROMPT_ROOM // 3)
    after = say("prompt-next", names=upcoming) if upcoming else ""
    if len(decisions) == 1:
        asked = say(f"prompt-{decisions[0].task}", name=context.name(decisions[0].player))
        return lines(call_to_move(context, context.view.waiting[0], asked), after)
    rolling = [one.player for one in decisions if one.task is Task.ROLL]
    choosing = [one.player for one in decisions if one.task is not Task.ROLL]
    return lines(
        *(
            say(key, names=roster(context, players, _PROMPT_ROOM * 2 // 3))
            for key, players in (("prompt-rollers", rolling), ("prompt-choosers", choosing))
            if players
        ),
        after,
    )


async def _controls(context: Context[PartyView]) -> list[Row]:
    party = context.game
    own, who_has_what = button(context, secret()), button(context, hands.show())
    if isinstance(party.phase, Over):
        rest = [
            who_has_what,
            button(context, souvenir.show()),
            again_button(context),
            host_button(context),
        ]
        return [post_row(context), rest]
    selects, first = await _turn_controls(context)
    if isinstance(party.phase, EveningOut) and party.phase.show:
        first.insert(0, button(context, opening.open_mine(), style=ButtonStyle.SUCCESS, emoji="🎁"))
    else:
        first.append(who_has_what)
    first.append(own)
    rest = [leave_button(context), host_button(context)]
    if len(selects) == 4:  # all five rows are taken
        return [*selects, [*first, *rest]]
    late = [] if party.is_open or context.view.room else [join_button(context)]
    return [*selects, first, [*late, *rest]]


async def _turn_controls(context: Context[PartyView]) -> tuple[list[Row], list[Button]]:
    decisions, waiting = context.game.decisions, context.view.waiting
    pause = context.view.pause
    # In a pause that the bot made because it could not post, a move is what resumes play.
    if not decisions or (pause and not pause.blocked):
        return [], []
    phase = context.game.phase
    # Before a show, what a holder chooses between is for their eyes alone.
    alone = len(decisions) == 1 and not (isinstance(phase, EveningOut) and phase.show)
    if alone and decisions[0].task is not Task.ROLL and waiting[0].until is not None:
        _, selects = await moves.picker(context, waiting[0], decisions[0].task)
        return selects, [moves.any_button(context, waiting[0])]
    if isinstance(phase, EveningOut):
        return [], [button(context, moves.hand_over(), style=ButtonStyle.PRIMARY)]
    turn = waiting[0].number if alone else None
    return [], [button(context, moves.roll(turn), style=ButtonStyle.PRIMARY, emoji="🎲")]


def _picture(context: Context[PartyView]) -> Picture:
    say, party, (roller, roll) = context.say, context.game, last_roll(context)
    with_die = {one.player for one in party.decisions if one.task is not Task.HAND_OVER}
    away = context.view.away
    seats = tuple(
        DrawnSeat(
            drawn_name(context, hand.player),
            hand.gifts,
            hand.player in with_die,
            hand.player in away,
        )
        for hand in party.hands
    )
    scene = TableScene(seats, party.centre, roll, _caption(context, roller), context.is_plain)
    # No more of the seats than alt text has room for.
    holdings = "; ".join(
        f"{seat.name}: {', '.join(labels.parcel_label(say, gift) for gift in seat.parcels)}"
        for seat in seats[:30]
        if seat.parcels
    )
    alt = say.plain("table-alt", seats=len(seats), centre=len(party.centre))
    draw, quick = partial(draw_table, scene), len(seats) <= _QUICK_TO_DRAW
    return Picture("table.png", f"{alt} {holdings}".strip(), draw, card=None, quick=quick)


def _caption(context: Context[PartyView], roller: Player) -> str:
    """Beside the die, so it names who rolled that. Whoever is up has the lit seat."""
    if context.view.pause:
        return context.say.plain("caption-paused")
    seats = [hand.player for hand in context.game.hands]
    if roller not in seats:
        return context.say.plain(_phase_key(context.game))
    return context.say.plain("caption-rolled", name=caption_name(context, roller))


def overview(context: Context[PartyView], phase: AtSmallTables, highlights: Text) -> Message:
    say, room_each = context.say, _ROOM_FOR_TABLES // len(phase.tables)
    tables = [_table(context, room, one, room_each) for room, one in enumerate(phase.tables, 1)]
    collecting = any(one.in_the_centre for one in phase.tables)
    footer = say.plain("overview-collecting" if collecting else "overview-swapping")
    news = Card(paragraphs(highlights, status(context)), COLOUR, footer=footer)
    first = [button(context, my_room(), style=ButtonStyle.PRIMARY), button(context, secret())]
    rest = [join_button(context), leave_button(context), host_button(context)]
    heading = subheading(title(context), " · ", say("overview-tables", number=len(phase.tables)))
    return Message(heading, [card(paragraphs(*tables)), news], [first, rest])


def called_back(context: Context[PartyView]) -> Message:
    say = context.say
    if context.is_in_main_channel:
        return Message(say("table-closed", room=room_label(context, context.view.room)))
    text = say("called-back", channel=context.room_mention(MAIN_ROOM))
    return Message(text, rows=[[link_button(say("button-to-the-opening"), context.channel_link)]])


def _table(context: Context[PartyView], room: Room, table: Glance, room_for_names: int) -> Text:
    names = roster(context, by_name(context, table.players), room_for_names)
    state = context.say("overview-state", number=table.in_the_centre)
    # A phone shows a mention in an embed as a bare number until it has seen that thread.
    link = Link(context.room_link(room), room_label(context, room))
    return lines(concat(bold(link), " · ", state), names)
