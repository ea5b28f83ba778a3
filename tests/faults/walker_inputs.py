"""What the walker picks in a menu, types in a form and gives a command."""

import io
from collections import Counter

from PIL import Image

from tests.wire.world import Upload

_ODD_TEXTS = ("", " ", "0", "2", "2-3", "tomorrow 17:00 UTC", "in 3 weeks", "Friday", "A, B")
_ODD_TEXTS += ("$1,200", "A: 5 €")
_HOSTILE_TEXTS = ("@everyone <@1>", "**_`||", "\u202e🎁" * 9, "W" * 4000, "https://example.com")
_TEXT, _PEOPLE, _ROLES, _CHANNELS, _FILE, _CHECKBOX = 4, (5, 7), 6, 8, 19, 23


class Inputs:
    def __init__(self, rng, people, places, secrets):
        self._rng, self._people, self._places, self._secrets = rng, people, places, secrets
        self._picked = Counter()

    def choose(self, menu):
        if menu["type"] in _PEOPLE:
            pool = self._people
        elif menu["type"] == _CHANNELS:
            pool = self._places()
        elif menu["type"] == _ROLES:
            pool = [str(self._places()[0].guild.id)]
        else:
            pool = [option["value"] for option in menu["options"]]
            if menu.get("max_values", 1) == 1:
                return self._seldom_picked(pool)
        least = menu.get("min_values", 1)
        count = self._rng.randint(least, max(least, min(menu.get("max_values", 1), 3)))
        return self._rng.sample(pool, min(count, len(pool)))

    def _seldom_picked(self, values):
        picked = self._rng.choices(values, [1 / (1 + self._picked[one]) for one in values])
        self._picked.update(picked)
        return picked

    def fill(self, person, field):
        if field["type"] == _FILE:
            photo = io.BytesIO()
            Image.new("RGB", (40, 30), "teal").save(photo, self._rng.choice(("PNG", "JPEG", "BMP")))
            return [Upload("photo.png", photo.getvalue())]
        if field["type"] != _TEXT:
            return self.choose(field) if field["type"] != _CHECKBOX else None
        if field["custom_id"] == "name":
            return self.name()
        mark, example = self._secrets.mark(person), field.get("placeholder") or ""
        text = self._rng.choice(
            [mark, mark, f"https://example.com/{mark}", example, self._odd_text()]
        )
        return text[: field.get("max_length") or 4000]

    def name(self):
        """Unlike a member's, though now and then like another guest's."""
        return f"Guest{self._rng.randrange(20, 100)}"

    def _odd_text(self):
        return self._rng.choice(self._rng.choice((_ODD_TEXTS, _ODD_TEXTS, _HOSTILE_TEXTS)))

    def option(self, option):
        if option.get("choices"):
            return self._rng.choice(option["choices"])["value"]
        match option["type"]:
            case 3:
                return self._odd_text().strip()[: option.get("max_length") or 6000] or "x"
            case 4:
                return self._rng.randint(option.get("min_value", 0), option.get("max_value", 99))
            case 5:
                return self._rng.random() < 0.5
        return None
