"""The soak's Secret Santa from the draw to the reveal, with one parcel resent and one replaced."""

import asyncio
from collections import Counter

from tests.faults.games import DRAWN
from tests.faults.soak_addresses import Addresses
from tests.faults.soak_game import SECRET, SoakGame
from tests.faults.soak_marks import Mark

_SAVED, _PASSED_ON = "✅ Saved.", "I will pass that on"
_QUESTION, _ANSWER = "Tea or coffee?", "Cocoa, please"
_OFFERED_TO_HOST = "a guest has offered to give another"
_DUE, _ANSWERED = 5, 6
"""Places in a stored question."""


class SoakPost(SoakGame):
    """Each stage waits for its DMs, since news that comes in a run is told in one."""

    def __init__(self, soak, kind, rng):
        super().__init__(soak, kind, rng)
        self._addresses = Addresses(self)
        self._due = {person: Counter() for person in self.people}
        """Words from each DM that a person should have had by now."""
        self._agreed = Counter()
        """The (giver, receiver) of each second gift that has been agreed to."""
        self._sharing = self.people[::2]
        """Those whose thank-you also goes to the channel."""

    def check_nothing_is_lost(self):
        super().check_nothing_is_lost()
        for mark in self.marks:
            assert not mark.is_lost, f"{self} lost {mark.clicks}"
        assert not self._addresses.leaks, f"{self} showed addresses: {self._addresses.leaks}"
        if self.saved:
            unasked = self._second_gifts - self._agreed
            assert not unasked, f"{self} wants second gifts unasked: {unasked}"

    def check_the_end(self):
        self._check_the_table()
        self._check_the_dms()
        pairs = self.pairs["ordinary"]
        assert self._second_gifts == self._agreed, f"{self} replaced {self._second_gifts}"
        assert self._addresses.seen == pairs | set(self._agreed), f"{self} kept back an address"
        expected = dict.fromkeys(
            (DRAWN, "has gone missing", "Who was whose", "That was everyone"), 1
        )
        expected |= {_thanks(person): int(person in self._sharing) for person in self.people}
        counts = {text: self.count(text) for text in expected}
        assert counts == expected, f"{self} said {counts}"
        lines = (line for each in self.channel.messages for line in each.text.splitlines())
        named = ({each for each in self.people if f"**{each.name}**" in line} for line in lines)
        revealed = Counter(frozenset(two) for two in named if len(two) == 2)
        assert revealed == Counter(map(frozenset, pairs)), f"{self} revealed {revealed}"

    def _check_the_dms(self):
        for person, due in self._due.items():
            got = [dm.text for dm in person.dms]
            counts = {words: sum(words in text for text in got) for words in due}
            assert (len(got), counts) == (due.total(), due), f"{self}: {person} got {got}: {due}"

    async def _play(self, on_start):
        await self._repeat(self._promise_the_reveal, lambda: self._exchange.get("reveals"))
        await asyncio.gather(*map(self._give_address, self.people))
        await self._repeat(self._draw, lambda: self.pairs)
        senders = {to: giver for giver, to in self.pairs["ordinary"]}
        await self._expect(*((giver, f"gift** to **{to.name}**") for to, giver in senders.items()))
        asked, resent, replaced = self.rng.sample(self.people, 3)
        await self._ask_a_question(senders[asked], asked)

        await asyncio.gather(*(self._send(giver, to) for to, giver in senders.items()))
        await self._expect(*((each, "Your Secret Santa has sent your gift") for each in senders))
        await self._resend(senders[resent], resent)
        senders[replaced] = await self._replace(senders[replaced], replaced)

        await asyncio.gather(*map(self._receive_and_thank, self.people))
        await self._expect(*((sender, _thanks(to)) for to, sender in senders.items()))
        reveal = ("Host", "Party", "Reveal the Santas", "Reveal them")
        await self._mark(self.host, reveal, "has begun", lambda: "revealed" in self._exchange)
        await self._settle()
        await self._repeat(self._close, lambda: self.saved.stage == "over")

    async def _open(self):
        await self.host.slash(self.channel, "secretsanta new")

    async def _promise_the_reveal(self):
        await self._follow(self.host, "Host", "Party", "Settings", "Reveal Santas at the end")

    async def _give_address(self, person):
        def is_given():  # it is erased when the parcel arrives
            return {"has_address", "address_used"} & self._guest(person).keys()

        steps = (SECRET, "Wishlist and address")
        await self._mark(person, steps, _SAVED, is_given, note=self._addresses.of(person))

    async def _ask_a_question(self, giver, to):
        def questions():
            return self._exchange.get("questions", ())

        # The same form asks once however often it is sent. A new one would be a new question.
        forms, mark = [], Mark("I will pass it on", questions)
        self.marks.append(mark)

        async def open_the_form():
            form = await self._follow(giver, SECRET, "Questions", f"Ask {to.name}")
            forms.extend([form] if form and form.modal else [])

        await self._repeat(open_the_form, lambda: forms)
        await self._repeat(lambda: self._watch(giver.submit(forms[0], _QUESTION), mark), questions)
        await self._repeat(self._wait, lambda: questions()[0][_DUE] is None)
        await self._expect((to, _QUESTION))
        assert giver.name not in to.dms[-1].text, f"{self} named who asked"
        steps = (SECRET, "Questions", "Answer no. 1")
        await self._mark(to, steps, "Answered.", lambda: questions()[0][_ANSWERED], text=_ANSWER)
        await self._expect((giver, _ANSWER))

    async def _send(self, giver, to, label="Sent"):
        await self._mark(giver, (SECRET, label), "Marked as sent", self._parcel_has(to, "sent"))

    async def _report(self, giver, to):
        steps = (SECRET, "Nothing came", "Ask the sender")
        await self._mark(to, steps, "I have asked its sender", self._parcel_has(to, "reports"))
        await self._expect((giver, f"**{to.name}** says that your gift has not come"))

    async def _resend(self, giver, to):
        await self._report(giver, to)
        self._agreed[giver, to] += 1
        steps = (SECRET, "I'll send another", "I'll send another")
        await self._mark(giver, steps, _PASSED_ON, lambda: self._second_gifts[giver, to])
        await self._expect((to, "**Your Secret Santa** will send you a replacement"))
        await self._send(giver, to)
        await self._expect((to, "**Your Secret Santa** has sent your replacement"))

    async def _replace(self, giver, to):
        """The receiver turns one volunteer down, and agrees to the next, who is returned."""
        await self._report(giver, to)
        steps = (SECRET, "I can't send one", "I can't send one")
        await self._mark(giver, steps, _PASSED_ON, self._parcel_has(to, "lost"))
        await self._expect((to, "I am sorry: it counts as lost"))
        others = [each for each in self.people if each not in (giver, to)]
        refused, welcome = self.rng.sample(others, 2)
        first = await self._volunteer(refused)
        await self._expect((self.host, _OFFERED_TO_HOST))
        second = await self._volunteer(welcome)

        offer = await self._pick(refused, to, first)
        steps = (SECRET, "No, thank you")
        refusal = await self._mark(to, steps, _SAVED, lambda: not offer.is_saved(), offer)
        await self._expect((self.host, _OFFERED_TO_HOST))

        offer = await self._pick(welcome, to, second, refusal)
        self._agreed[welcome, to] += 1
        self._addresses.allow(welcome, to)
        steps = (SECRET, "Yes, show my address")
        await self._mark(to, steps, _SAVED, lambda: self._second_gifts[welcome, to], offer)
        await self._expect((welcome, self._addresses.of(to)))
        await self._send(welcome, to, "Sent (replacement)")
        await self._expect((to, f"**{welcome.name}** has sent your replacement"))
        return welcome

    async def _volunteer(self, person):
        steps = (SECRET, "More", "I can step in")
        return await self._mark(person, steps, _SAVED, lambda: self._guest(person).get("willing"))

    async def _pick(self, volunteer, to, *undone):
        steps = ("Host", "Pick a volunteer", volunteer.name)
        offer = await self._mark(
            self.host, steps, _SAVED, self._parcel_has(to, "volunteer"), *undone
        )
        await self._expect((to, f"**{volunteer.name}** would like to send you another"))
        await self._follow(volunteer, SECRET)  # which must not have the address yet
        return offer

    async def _receive_and_thank(self, person):
        received, thanked = (self._parcel_has(person, mark) for mark in ("received", "thanked"))
        await self._mark(person, (SECRET, "Received"), "Marked as received", received)
        typed = {"text": _thanks(person), "shared": str(int(person in self._sharing))}
        await self._mark(person, (SECRET, "Say thanks"), "thank-you is on its", thanked, **typed)

    async def _mark(self, person, steps, confirmation, is_saved, *undone, **typed):
        """Follow the steps until they have worked. `undone` are the marks that they take back."""
        for earlier in undone:
            earlier.superseded = True
        self.marks.append(mark := Mark(confirmation, is_saved))
        await self._repeat(lambda: self._follow(person, *steps, mark=mark, **typed), is_saved)
        return mark

    async def _expect(self, *dms):
        """Each is a reader, and words of the one DM that they are now due."""
        for person, words in dms:
            self._due[person][words] += 1
        await self._settle()
        self._check_the_dms()

    @property
    def _parcels(self):
        exchange = self._exchange
        return [*exchange.get("parcels", ()), *exchange.get("replacements", ())]

    @property
    def _second_gifts(self):
        seats, parcels = self.seats, self._exchange.get("replacements", ())
        return Counter((seats[each["giver"]], seats[each["receiver"]]) for each in parcels)

    def _parcel_has(self, to, field):
        """A test of the parcel that is now the newest for this person."""
        player = self._guest(to)["player"]
        place = max(n for n, each in enumerate(self._parcels) if each["receiver"] == player)
        return lambda: self._parcels[place].get(field)


def _thanks(person):
    return f"Much obliged, says {person.name}"
