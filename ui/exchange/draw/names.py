"""Drawing the names, and drawing again."""

from engine.exchange import RefusalReason
from engine.exchange.assignments import MAX_RESHUFFLES
from engine.table import Refusal
from service.errors import Refused
from service.use_cases import draw
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import confirmation, never_mind
from ui.core.text import lines, paragraphs
from ui.exchange import regions
from ui.exchange.wording import ExchangeClick, host_view, some_names, spell_date

controls = Controls()


@controls.add("draw")
async def draw_names(click: ExchangeClick) -> None:
    """It asks first wherever drawing now may not be what the host means."""
    context = await click.host_context()
    exchange, say = context.game.exchange, context.say
    mixed = draw.has_computers_among_guests(exchange.guests, context.view.host, exchange.rehearsal)
    early = say("draw-early", date=spell_date(say, exchange.draw_at)) if exchange.draw_at else ""
    absent = [one for one in context.not_yet_come if one in exchange.guests]
    doubts = paragraphs(
        early,
        say("draw-computers") if mixed else "",
        regions.unpicked(context),
        say("draw-not-yet-come", names=some_names(context, absent, 8, 280)) if absent else "",
    )
    if say.in_browser and not host_view(context).obstacle:  # there it is on the host's own page
        doubts = paragraphs(say("draw-sure", number=len(exchange.guests)), doubts)
    if exchange.drawn or not doubts:
        await draw_now.handle(click, with_computers=True)
    elif not mixed:
        await click.panel(confirmation(context, doubts, draw_now(True)))
    else:
        label = say("button-draw-without")
        without = button(context, draw_now(False), label=label, style=ButtonStyle.PRIMARY)
        anyway = button(context, draw_now(True), label=say("button-draw-with"))
        await click.panel(
            Message(doubts, rows=[[button(context, never_mind())], [without, anyway]])
        )


@controls.add("draw-now")
async def draw_now(click: ExchangeClick, with_computers: bool) -> None:
    await click.host_context()
    await draw.draw_names(click.actor, with_computers=with_computers)
    await click.show("drawn")
    context = await click.context()
    is_small = context.say("small-group") if host_view(context).small_group else ""
    if warnings := lines(is_small, regions.warnings(context)):
        await click.reply(Message(warnings))


@controls.add("redraw")
async def redraw(click: ExchangeClick) -> None:
    context = await click.host_context()
    hosting = host_view(context)
    if not context.game.exchange.drawn:
        raise Refused(Refusal(RefusalReason.DRAW_FIRST))
    if hosting.cannot_redraw:
        raise Refused(hosting.cannot_redraw)
    question = context.say("redraw-sure", number=MAX_RESHUFFLES - hosting.reshuffles - 1)
    sure = redraw_now(hosting.reshuffles)
    await click.panel(confirmation(context, question, sure, context.say("button-redraw")))


@controls.add("redraw-now")
async def redraw_now(click: ExchangeClick, reshuffles: int) -> None:
    await draw.draw_again(click.actor, reshuffles)
    await click.show_panel(await click.say("drawn"))
