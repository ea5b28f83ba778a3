"""Claiming what a gift has cost, where the company pays."""

from collections.abc import Sequence

from msgspec import Struct

from engine.exchange import actions
from engine.exchange.text_keys import AMOUNTS, RECEIPTS
from service import limits
from service.errors import Problem
from service.money import Money
from service.photos.shrinking import Upload, is_pdf, receive_photo
from service.session import Session
from service.use_cases.acting import Actor, do, editing
from service.use_cases.writing import guest_of


class Expense(Struct, frozen=True):
    money: Money
    receipt: str
    """Its file's suffix, if it has one."""

    def __str__(self) -> str:
        return f"{self.money}|{self.receipt}"

    @classmethod
    def parse(cls, stored: str) -> "Expense | None":
        amount, _, receipt = stored.partition("|")
        money = Money.parse(amount)
        return cls(money, receipt) if money else None


async def enter(
    actor: Actor, number: int, typed: str, readings: Sequence[Money], receipt: Upload | None
) -> Problem | None:
    """It is a claim at once if it has one reading and no bad receipt. Otherwise it is a draft."""
    guest_of(actor, await actor.record())
    typed, kept, problem = limits.within(typed, 2 * limits.AMOUNT + 1), b"", None
    try:
        if receipt:
            kept = await receive_photo(actor.service.heavy_work, actor.user, receipt, or_pdf=True)
    except Problem as cause:
        problem = cause
    async with editing(actor) as session:
        me = await do(actor, session, actions.Claim(number, made=False))
        session.write(me, AMOUNTS[number], typed)
        if kept:
            session.write(me, RECEIPTS[number], kept)
        if len(readings) == 1 and not problem:
            await _claim(actor, session, number, readings[0], kept)
    return problem


async def settle_on(actor: Actor, number: int, money: Money) -> None:
    """The guest has said what their draft means."""
    async with editing(actor) as session:
        await _claim(actor, session, number, money, b"")


async def withdraw(actor: Actor, number: int) -> None:
    async with editing(actor) as session:
        me = await do(actor, session, actions.Claim(number, made=False))
        session.write(me, AMOUNTS[number], "")
        session.write(me, RECEIPTS[number], "")


async def _claim(actor: Actor, session: Session, number: int, money: Money, receipt: bytes) -> None:
    me = await do(actor, session, actions.Claim(number))
    if not receipt:
        found = await actor.service.parties.read_texts(actor.party_id, RECEIPTS[number], [me])
        receipt = found.get(me, b"")
    suffix = (".pdf" if is_pdf(receipt) else ".jpg") if receipt else ""
    session.write(me, AMOUNTS[number], str(Expense(money, suffix)))
