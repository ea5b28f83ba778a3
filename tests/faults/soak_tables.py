"""The soak's big party: small tables in threads, and then a show that the host hurries along."""

from tests.faults.games import BELL, changed_the_table, move_on, verbs
from tests.faults.soak_game import SoakGame


class SoakTables(SoakGame):
    def check_nothing_is_lost(self):
        super().check_nothing_is_lost()
        # Read once, since the bell may ring between two looks.
        phase = saved.game.get("phase", {}) if (saved := self.saved) else {}
        if phase.get("type") == "SmallTables":
            for thread, table in zip(self.threads, phase["tables"], strict=True):
                offered = filter(None, map(move_on, thread.messages))
                shown = max((int(control.split(":")[4]) for control in offered), default=0)
                assert shown <= table["ring"]["last_turn"], f"{self} showed an unsaved turn"

    def check_the_end(self):
        super().check_the_end()
        assert len(self.threads) == 2, f"{self} has {len(self.threads)} tables"
        for thread in self.threads:
            for text in (BELL, "Your seat is here", "Come on over"):
                count = sum(text in each.text for each in thread.messages)
                assert count == 1, f"{self} said {text!r} {count} times in a thread"
            assert not any(map(move_on, thread.messages)), f"{self} left a table up"
        numbers = [each.text.split(" of 16")[0].split()[-1] for each in self._shown()]
        assert numbers == [str(number) for number in range(1, 17)], f"{self} showed {numbers}"
        seats = self.saved.game["phase"]["ring"]["seats"]
        assert [len(seat[1]) for seat in seats] == [1] * 16, f"{self} is not even"

    def _shown(self):
        return [each for each in self.channel.messages if " of 16\n" in each.text]

    def _opened(self, person):
        return f"## {self._gift(person)}" if person in self._wrapped else super()._opened(person)

    async def _open(self):
        await self.host.slash(self.channel, "giftdice new", mode="draw")

    async def _start(self):
        await self._try(self.host, "start-in-rooms")

    async def move(self):
        phase = self.saved.game["phase"]["type"]
        if phase == "Show":
            if self.table and (control := verbs(self.table).get("show-next")):
                await self.host.send(self.table, control)
            return False
        if phase != "SmallTables":
            return await super().move()
        # A move at a small table leaves the main room's revision alone, so none is confirmed here.
        for person in self.up:
            if (table := self.table_of(person)) and (control := move_on(table)):
                self.moves += changed_the_table(await person.send(table, control))
        return False
