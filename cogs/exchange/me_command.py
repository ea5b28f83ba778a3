"""`/giftdice me` and `/secretsanta me`."""

from cogs.exchange import controls, wording
from cogs.exchange.my_secret import show_secret
from cogs.exchange.presenter import ExchangePresenter
from cogs.exchange.wording import ExchangeContext, own_affairs
from cogs.table import lookup
from cogs.table.components import button
from cogs.table.presenter import AnyPresenter
from cogs.table.responder import Interaction, Problem, Responder
from engine.exchange.view import Incoming
from engine.table import Stage

_KINDS = ("giftdice", "secretsanta")
_OTHER_PARTIES = 4


async def show_my_party(interaction: Interaction, presenter: AnyPresenter) -> None:
    """The caller's newest party of either kind, this channel's first, with a way to the others."""
    async with Responder(interaction).responding(presenter.kind) as responder:
        clicks = [
            click
            for kind in _KINDS
            if isinstance(game := responder.service.games.get(kind), ExchangePresenter)
            for click in await lookup.find_own(responder, game)
        ]
        clicks.sort(key=lambda click: (click.presenter is not presenter, -click.table_id))
        found = [(click, await click.context()) for click in clicks]
        parties = [(click, context) for click, context in found if _concerns_them(context)]
        if not parties:
            raise Problem("secret-no-party", command=presenter.command)
        (click, shown), *rest = sorted(parties, key=lambda party: _rank(party[1], responder))
        under_way = [context for _, context in rest if _is_under_way(context)][:_OTHER_PARTIES]
        others = [
            button(
                one, controls.Secret(), label=f"{number}. {wording.plain_title(one)}", emoji="📦"
            )
            for number, one in enumerate(under_way, 1)
        ]
        async with click.handling():
            await click.note_presence()
            await show_secret(click, shown.say("secret-others") if others else "", others)


def _concerns_them(context: ExchangeContext) -> bool:
    exchange = context.game.exchange
    return bool(exchange.mine or exchange.standing.asking or exchange.standing.unseen)


def _rank(context: ExchangeContext, responder: Responder) -> tuple[bool, ...]:
    exchange = context.game.exchange
    return exchange.mine is None, context.channel != responder.channel, exchange.rehearsal


def _is_under_way(context: ExchangeContext) -> bool:
    if context.game.exchange.mine is None:
        return False
    mine = own_affairs(context)
    awaited: list[Incoming] = [one for one in mine.incoming if not one.received]
    owed = any(parcel.address for parcel in mine.outgoing)
    return context.view.stage is not Stage.OVER or bool(awaited) or owed
