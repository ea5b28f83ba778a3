"""Erasing: a person on request, a server that has removed the bot, and whatever has expired.

A person or a server takes several transactions. So the request is saved first and deleted last,
and one that was cut off is resumed.
"""

import logging
from collections.abc import Callable

from service.parties import Parties
from service.scrubber import Scrubber
from service.store import Database, StorageError, guilds, lookups, meta
from service.store.records import Gone

log = logging.getLogger(__name__)

_PERSON = "erase-person"
_GUILD = "erase-guild"


class Erasure:
    def __init__(
        self,
        database: Database,
        parties: Parties,
        scrubber: Scrubber,
        wake_at: Callable[[float], None],
    ) -> None:
        self._database = database
        self._parties = parties
        self._scrubber = scrubber
        self._wake_at = wake_at
        self._may_be_unfinished = True

    async def forget_person(self, user: int) -> bool:
        """False if it is not complete yet, and will be without being asked for again."""
        return await self._request(_PERSON, user)

    async def forget_guild(self, guild: int) -> None:
        await self._request(_GUILD, guild)

    async def resume(self) -> None:
        """Finish what a kill or a storage error has cut off."""
        if not self._may_be_unfinished:
            return
        self._may_be_unfinished = False
        try:
            for key, target in (await meta.read(self._database)).items():
                if (kind := key.partition(":")[0]) in (_PERSON, _GUILD):
                    await self._erase(kind, target)
        except StorageError:
            self._may_be_unfinished = True
            raise

    async def _request(self, kind: str, target: int) -> bool:
        await self._database.write(meta.save(f"{kind}:{target}", target))
        try:
            return await self._erase(kind, target)
        except StorageError as error:
            log.warning("An erasure has to wait for the database: %s", error)
            self._may_be_unfinished = True
            self._wake_at(0.0)
            return False

    async def _erase(self, kind: str, target: int) -> bool:
        if kind == _PERSON:
            for ward in await lookups.wards_of(self._database, target):
                await self._request(_PERSON, ward)
            await self._leave_tables(target)
            rest = guilds.erase_user(target)
        else:
            for party_id in await lookups.in_guild(self._database, target):
                await self._parties.erase(party_id)
            rest = guilds.erase_guild(target)
        await self._database.write(*rest, meta.delete(f"{kind}:{target}"))
        return await self._scrubber.scrub()

    async def _leave_tables(self, user: int) -> None:
        """They leave their games as any player would, and only a number stays behind."""
        for party_id in await lookups.knowing(self._database, user):
            try:
                async with self._parties.open(party_id) as session:
                    if player := session.record.player_of(user):
                        await session.depart(player)
                        session.forget(player)
                        # Or being forgotten would be a way round the limit on one person's games.
                        if not session.record.users:
                            await session.close()
            except StorageError:
                raise
            except Gone:
                await self._parties.forget_unopened(party_id, user)
            except Exception:  # a fault in a game is no reason to keep someone's data
                log.exception("Party %d cannot let a player go", party_id)
                await self._parties.forget_unopened(party_id, user)
