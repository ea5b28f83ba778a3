"""The soak's tournament: two heats in threads, and then the final."""

from tests.faults.games import changed_the_table, move_on
from tests.faults.soak_game import SoakGame


class SoakTournament(SoakGame):
    def check_the_end(self):
        self._check_the_table()
        assert "is the champion!" in self.table.text, f"{self} has no champion"
        assert self.count("The final begins") == 1, f"{self} did not call one final"
        for thread in self.threads:
            for text in ("Your seat is here", "wins the heat!"):
                count = sum(text in each.text for each in thread.messages)
                assert count == 1, f"{self} said {text!r} {count} times in a thread"

    async def _open(self):
        await self.host.slash(self.channel, "wishwell tournament")

    async def move(self):
        for person in self.up:
            if (table := self.table_of(person)) and (control := move_on(table)):
                self.moves += changed_the_table(await person.send(table, control))
        return False
