"""A Secret Santa at a table."""

from typing import Never

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange.presenter import ROUTES, ExchangePresenter
from cogs.secretsanta.invitation import invitation
from engine.secretsanta import SantaView, SecretSanta


class SantaPresenter(ExchangePresenter[SantaView, Never, Never]):
    kind = "secretsanta"
    command = "secretsanta"
    has_turns = False
    rules_type = SecretSanta
    routes = ROUTES

    async def table(self, context: Context[SantaView]) -> Draft:
        return invitation(context)
