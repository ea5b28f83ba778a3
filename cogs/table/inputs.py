"""What came with a click or a form. Anything that was not on offer is refused."""

from collections.abc import Collection
from typing import Any

from bot.render.markup import one_line
from bot.tables import Person, Refused
from cogs.table import forms
from cogs.table.responder import Problem, Responder
from engine.table import Reason, Refusal


class Inputs(Responder):
    @property
    def data(self) -> Any:
        return self.interaction.data or {}

    @property
    def picked_text(self) -> str:
        """The value of the option that was selected."""
        return str(next(iter(self.data.get("values", ())), ""))

    @property
    def picked(self) -> int:
        return self.picked_pair[0]

    @property
    def picked_pair(self) -> tuple[int, int | None]:
        """An option's value may carry a second number: `12:7`."""
        first, colon, second = self.picked_text.partition(":")
        return self._whole(first), self._whole(second) if colon else None

    @property
    def picked_people(self) -> list[Person]:
        """Those in a user select, bots aside."""
        resolved = self.data.get("resolved", {})
        users, members = resolved.get("users", {}), resolved.get("members", {})
        people = []
        for key in self.data.get("values", ()):
            if (user := users.get(key)) and not user.get("bot"):
                name = members.get(key, {}).get("nick") or user.get("global_name")
                people.append(Person(int(key), name or user["username"], user["username"]))
        return people

    def has_field(self, name: str) -> bool:
        return name in dict(forms.answers(self.data.get("components", ())))

    def typed(self, name: str, most: int) -> str:
        """What a form's field holds."""
        fields = dict(forms.answers(self.data.get("components", ())))
        if not fields:  # no form was sent, which is not the same as clearing all its fields
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        text = fields.get(name, "").strip()
        if len(text) > most:
            raise Problem("problem-too-long", number=most)
        return text if one_line(text) else ""

    def chosen(self, name: str, choices: Collection[str], current: str) -> str:
        """What a form's select holds; left empty, it keeps the current value."""
        choice = self.typed(name, 100) or current
        if choice not in choices:
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        return choice

    def switched(self, name: str, current: bool) -> bool:
        return self.chosen(name, ("0", "1"), str(int(current))) == "1"

    @staticmethod
    def _whole(text: str) -> int:
        if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 20):
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        return int(text)
