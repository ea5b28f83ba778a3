"""The page on which whoever has its link opens a party."""

import asyncio
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from hmac import compare_digest
from typing import Annotated

from aiohttp import web
from babel.dates import format_skeleton
from msgspec import Meta

from engine.exchange import Handover
from service import limits
from service.app import Service
from service.errors import Problem, Refused
from service.store import StorageError
from service.store.guilds import PastParty
from service.store.links import digest_of
from service.store.records import Gone
from service.use_cases import standalone
from ui.app import Ui
from ui.core.caller import explain
from ui.core.catalogue import STANDALONE, Catalogue
from ui.core.text import lines, plain
from web import files
from web.guests import encoding, own_links
from web.guests.index import LinkIndex
from web.guests.pages import page
from web.guests.requests import Bodies, NewLink, read
from web.refusals import RateLimit, language_of, require_own_origin
from web.settings import WebSettings

_GAMES = {"secretsanta": "🎅", "giftdice": "🎲", "tournament": "⛲"}
_NAMED_OF_A_PAST_PARTY = 4


class _Opening(NewLink, frozen=True):
    kind: Annotated[str, Meta(max_length=30)] = ""
    """Or the server of a past party."""
    takes_part: bool = True
    handover: Handover = Handover.POST
    reveals: bool = False


class StartPage:
    def __init__(self, settings: WebSettings, service: Service, ui: Ui, index: LinkIndex) -> None:
        self._settings = settings
        self._service = service
        self._ui = ui
        self._index = index
        self._bodies = Bodies(settings)
        self._one_at_a_time = asyncio.Lock()
        self._requests = RateLimit(service.clock, settings.requests)
        self._openings = RateLimit(service.clock, settings.taps)

    def knows(self, token: str) -> bool:
        return compare_digest(
            token.encode(errors="replace"), self._service.keys.start_token.encode()
        )

    async def answer(self, request: web.Request, token: str, name: str) -> web.StreamResponse:
        self._requests.take(token)
        say = language_of(request, self._ui.catalogues).variant(STANDALONE)
        if request.method == "POST" and name == "enter":
            require_own_origin(request, self._settings)
            self._openings.take(token)
            with self._bodies.admitting(request, token, photos=False):
                work = self._open(request, token, await read(request, _Opening), say)
            # It is seen through even if its connection is lost.
            return await asyncio.shield(self._service.tasks.run(work))
        if (file := await files.serve(request, self._ui.presenters["giftdice"], name)) is not None:
            return file
        if name:
            raise Gone
        past = await standalone.past_parties(self._service)
        return show(self._settings, say, await self._own_parties(request, say), past)

    async def _open(
        self, request: web.Request, token: str, new: _Opening, say: Catalogue
    ) -> web.Response:
        """A request that is sent twice opens one party."""
        again = int(new.kind) if re.fullmatch("-[0-9]{1,17}", new.kind) else 0
        wish = standalone.Wish(new.kind, new.name, new.takes_part, new.handover, new.reveals, again)
        try:
            async with self._one_at_a_time:
                if not self._index.parties_of(digest_of(new.token)):
                    await standalone.open_party(self._service, wish, new.token, say.language)
        except (Problem, Refused, StorageError) as error:
            return web.Response(status=409, text=plain(explain(say, error) or ""))
        return own_links.remembering(request, self._settings, token, new.token)

    async def _own_parties(self, request: web.Request, say: Catalogue) -> list[tuple[str, str]]:
        """Those that this browser has opened, each as its host's token and a label."""
        found = []
        for token in own_links.remembered(request):
            for party_id in self._index.parties_of(digest := digest_of(token))[-1:]:
                record = await self._service.parties.get(party_id)
                if (link := record.links.get(digest)) and link.lets_in:
                    context = self._ui.of(record).context(record, link.player, say.locale)
                    title, name = self._ui.of(record).title(context), context.name(link.player)
                    found.append((token, f"{title} · {name}"))
        return found


def show(
    settings: WebSettings,
    say: Catalogue,
    own: Sequence[tuple[str, str]] = (),
    past: Sequence[PastParty] = (),
) -> web.Response:
    games = [
        (kind, sign, say.plain(f"start-{kind}"), say.part(f"start-{kind}", "hint"))
        for kind, sign in _GAMES.items()
    ]
    games += [(str(one.guild), "♻️", *_in_words(say, one)) for one in past]
    reach = "" if settings.reach == "anywhere" else say(f"reach-{settings.reach}")
    return page(
        "start.html",
        say,
        games=games,
        own=own,
        ways=[(way.value, say.plain(f"button-{way}")) for way in Handover],
        usual_way=(Handover.IN_PERSON if settings.reach == "network" else Handover.POST).value,
        text=encoding.text(
            lines(reach, say("reach-advice") if settings.reach == "computer" else "")
        ),
        name_limit=limits.NAME,
    )


def _in_words(say: Catalogue, past: PastParty) -> tuple[str, str]:
    month = format_skeleton("yMMM", datetime.fromtimestamp(past.ended_at, UTC), locale=say.language)
    names = ", ".join([*past.guests.values()][:_NAMED_OF_A_PAST_PARTY])
    names += ", …" if len(past.guests) > _NAMED_OF_A_PAST_PARTY else ""
    return say.plain("start-again", date=month), say.part("start-again", "hint", names=names)
