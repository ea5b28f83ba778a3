"""What an exchange does unasked, and needs Discord for."""

from bot.service import Service
from bot.tables import Session
from cogs.exchange.assignments import avoid_past_pairs, has_computers_among_guests
from engine.exchange import Exchange, ExchangeRules
from engine.exchange.actions import DrawOnTime, MissTheDraw
from engine.table.actions import SeatComputers


async def draw_on_time(service: Service, table_id: int) -> None:
    """As `Draw names` does, with the answer that it suggests to each of its questions."""
    await service.delivery.refresh_members(table_id)
    async with service.tables.open(table_id) as session:
        exchange = _exchange(session)
        if not exchange.draw_due:
            return  # a host was quicker, or has moved it
        if exchange.kinds:
            await avoid_past_pairs(service, session)
            if has_computers_among_guests(
                exchange.guests, session.record.table.host, exchange.rehearsal
            ):
                await session.act_as_bot(SeatComputers(0))
        await session.act_as_bot(DrawOnTime())


async def miss_the_draw(service: Service, table_id: int) -> None:
    async with service.tables.open(table_id) as session:
        if _exchange(session).draw_due:
            await session.act_as_bot(MissTheDraw())


def _exchange(session: Session) -> Exchange:
    assert isinstance(session.rules, ExchangeRules)
    return session.rules.exchange(session.record.table.game)
