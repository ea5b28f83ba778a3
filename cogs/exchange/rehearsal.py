"""A rehearsal: the same party with computer players, in a thread, apart from the real one."""

from msgspec.structs import replace

from bot.render.markup import clip
from cogs.exchange import controls, wording
from cogs.exchange.wording import ExchangeClick
from cogs.table import lookup, permissions, threads
from cogs.table.control_ids import bare
from cogs.table.responder import Problem
from engine.exchange import ExchangeRules
from engine.exchange.actions import PickRegion
from engine.exchange.text_keys import KEPT_TO_PLAY_AGAIN
from engine.table.actions import Join, SeatComputers

_COMPUTERS = 5


async def rehearse(click: ExchangeClick) -> None:
    context, real = await click.host_context(), await click.record()
    presenter, say = click.presenter, context.say
    for other in await lookup.find_in_server(click, presenter):
        its = await other.context()
        if its.game.exchange.rehearsal and its.user(its.view.host) == click.user:
            await click.tell("rehearsal-open", thread=f"<#{its.channel}>")
            return
    home = threads.home_for_threads(click)
    if home and (lacking := threads.missing_permissions(home)):
        names = permissions.listed(say, lacking)
        raise Problem("rehearsal-no-permission", permissions=names, command=presenter.command)
    name = clip(say("rehearsal-title", title=wording.plain_title(context)), 100)
    await lookup.require_capacity(click)
    thread = await threads.create(click, home, name) if home else None
    if thread is None:
        raise Problem("rehearsal-no-thread", command=presenter.command)
    rules = presenter.rules
    assert isinstance(rules, ExchangeRules)
    game = rules.again(real.table.game)
    game = rules.with_exchange(game, replace(rules.exchange(game), rehearsal=True))
    texts = {field: text for field, text in real.texts.items() if field in KEPT_TO_PLAY_AGAIN}
    pace, language = real.table.pace, real.language
    async with lookup.open_table(
        click, presenter, game, pace=pace, language=language, texts=texts, channel=thread
    ) as (new, session):
        if rules.exchange(game).regions:
            await new.do(session, PickRegion(context.game.exchange.standing.region or 1))
        await new.do(session, Join())
        await new.do(session, SeatComputers(_COMPUTERS))
    await click.tell("rehearsal-open", thread=f"<#{thread}>")


ROUTES = (bare(controls.Rehearse, rehearse),)
