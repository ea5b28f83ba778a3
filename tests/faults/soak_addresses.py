"""Who is shown whose address. It looks at every call, since a later edit would hide a leak."""

import re

ADDRESS = "Doorstep of"


class Addresses:
    def __init__(self, game):
        self._game = game
        self._pattern = re.compile(rf"{ADDRESS} (\w+) in {game.channel.id}")
        self._allowed = set()
        self.seen = set()
        """Each (reader, owner) but for people's own. A channel reads for everyone in it."""
        self.leaks = []
        game.server.watchers.append(self._watch)

    def of(self, person):
        return f"{ADDRESS} {person.name} in {self._game.channel.id}"

    def allow(self, reader, owner):
        self._allowed.add((reader, owner))

    def _watch(self, call):
        names = set(self._pattern.findall(str(call.body))) if call.status == 200 else ()
        for owner in (person for person in self._game.people if person.name in names):
            for reader in _readers(call, self.of(owner)) - {owner}:
                self.seen.add((reader, owner))
                is_santa = (reader, owner) in self._game.pairs.get("ordinary", ())
                if not (is_santa or (reader, owner) in self._allowed):
                    self.leaks.append((reader, owner))


def _readers(call, address):
    if (answer := call.interaction) is None:
        return {call.channel.recipient or call.channel}
    if answer.modal:
        return {answer.person}
    holding = (each for each in (answer.message, *answer.follow_ups) if address in each.text)
    return {each.viewer or each.channel for each in holding}
