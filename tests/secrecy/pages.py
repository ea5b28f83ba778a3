"""A page for every person of a scene, from their first save and through restarts."""

from contextlib import ExitStack, asynccontextmanager
from unittest.mock import patch

from service.store.links import Link, digest_of
from service.store.records import Gone
from web.guests.requests import Tap
from web.guests.visits import Visit
from web.site import Site


def digest_for(user):
    return digest_of(str(user))


@asynccontextmanager
async def open_pages(env):
    """Yields, for each user, when their pages were sent which frame.

    The frames are written to memory, as a socket would not keep to the simulated clock. A
    picture's address in them is the digest of its content.
    """
    frames, opened, on_saved = {}, set(), Site.on_saved

    class Wire:
        def __init__(self, user):
            self._frames = frames.setdefault(user, [])

        async def send(self, frame):
            self._frames.append((str(env.now()), frame.decode()))

        def dismiss(self):
            pass

    async def open_page(site, party_id, player, user):
        digest = digest_for(user)
        async with env.bot.service.parties.open(party_id) as session:
            if session.record.user_of(player) is None:
                raise Gone
            session.set_link(digest, Link("own", player))
        visit = Visit(digest, session.record, player)
        pages.enter_context(site.guests.phones.following(visit, Wire(user), "en-x-web"))

    def looking(site, saved):
        on_saved(site, saved)
        for player, person in saved.record.people.items():
            if person.user and (key := (site, saved.record.id, player)) not in opened:
                opened.add(key)
                env.bot.service.tasks.start(open_page(site, *key[1:], person.user))

    with ExitStack() as pages, patch.object(Site, "on_saved", looking):
        yield frames


async def look_at_pages(env, frames, onlookers):
    """Each onlooker opens every private screen that their page has."""
    site = env.bot.ui.website
    say = env.bot.ui.catalogues.choose("en").for_browser
    for who in onlookers:
        digest = digest_for(who.id)
        for party in site.guests.index.parties_of(digest):
            kind = (await env.bot.service.parties.get(party)).kind
            for verb in ("secret", "questions", "host", "page:0", "page:3", "hands", "wishes"):
                tap = Tap(f"{party} {verb}", f"pd:{kind}:{party}:{verb}")
                answer = await site.guests.taps.answer(digest, party, tap, say)
                frames[who.id].append((str(env.now()), answer.decode()))
