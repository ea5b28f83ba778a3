"""Puts the service, `ui` and the front ends together."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from bot.client import ClientClock, PartyBot
from bot.listeners import Listeners
from cogs.general import GeneralCog
from cogs.giftdice import GiftDiceCog
from cogs.secretsanta import SecretSantaCog
from cogs.wishwell import WishingWellCog
from service.app import Service
from service.clock import Clock
from service.timings import Timings
from ui.app import Ui
from ui.core.catalogue import Catalogues
from ui.core.text import inline
from web.settings import WebSettings
from web.site import Site


def create_bot(
    database: Path,
    *,
    shard_count: int | None = 1,
    shard_ids: Sequence[int] | None = None,
    rng: Random | None = None,
    timings: Timings | None = None,
    web: WebSettings | None = None,
    contact: str | None = None,
    clock: Clock | None = None,
) -> PartyBot:
    """A bot with all its cogs. With `shard_count=None`, Discord says how many shards to use."""
    bot = PartyBot(contact, shard_count, shard_ids)
    service = Service(Path(database), clock=clock or ClientClock(bot), rng=rng, timings=timings)
    catalogues = Catalogues()
    site = Site(web or WebSettings(), service, catalogues)
    ui = Ui(service, catalogues, site, bot.contact)
    bot.serve(service, ui, [Listeners, GeneralCog, WishingWellCog, GiftDiceCog, SecretSantaCog])
    site.serve(ui)
    return bot


def create_site(
    database: Path,
    web: WebSettings,
    *,
    rng: Random | None = None,
    timings: Timings | None = None,
    contact: str | None = None,
    clock: Clock | None = None,
) -> tuple[Service, Site]:
    """The web front end alone. A `Runner` starts it."""
    service, catalogues = Service(database, clock=clock, rng=rng, timings=timings), Catalogues()
    site = Site(web, service, catalogues)
    site.serve(
        Ui(
            service,
            catalogues,
            site,
            lambda say: inline(contact) if contact else say("contact-host"),
        )
    )
    return service, site
