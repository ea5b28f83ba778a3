"""People at a Discord client. Each action is sent at once, and gives an awaitable Interaction.

A `place` is a message, or a channel, where the newest message that fits is used. Asking for
something that the person cannot see raises LookupError.
"""

from tests.wire.interactions import COMMAND, COMPONENT, MODAL_SUBMIT
from tests.wire.world import Channel, Message, Upload, member_payload, user_payload


class Person:
    def __init__(self, world, interactions, name, locale, permissions, dms_open):
        self._world, self._interactions = world, interactions
        self.id = world.lasting_id()
        self.name, self.locale = name, locale
        self.permissions, self.dms_open = permissions, dms_open
        self.is_member = True
        """Of every server. Without the members intent, a bot is not told when this changes."""
        self.forms = {}
        """Each form that their app has seen, by its id."""
        self._picks = {}
        self.user = user_payload(self.id, name)
        self.dm = Channel(world.lasting_id(), f"dm-{name}", recipient=self)

    def __repr__(self):
        return f"<{self.name}>"

    @property
    def member(self):
        return member_payload(self.user) | {"permissions": str(self.permissions.value)}

    @property
    def dms(self):
        return self.dm.messages

    def sees(self, channel):
        """The channel's messages and this person's private ones, oldest first."""
        own = [each for each in channel.private if each.viewer is self and not each.deleted]
        return sorted(channel.messages + own, key=lambda message: message.id)

    def slash(self, channel, command, /, **options):
        """`slash(channel, "giftdice new", mode="draw")`, for a command that the bot registered."""
        name, *path = command.split()
        declared = _named(self._world.commands, name)
        data = inner = {"id": declared["id"], "name": name, "type": 1, "resolved": {}}
        for word in path:
            declared = _named(declared.get("options", ()), word)
            inner["options"] = [{"name": word, "type": declared["type"]}]
            inner = inner["options"][0]
        inner["options"] = [
            {
                "name": option,
                "type": _named(declared.get("options", ()), option)["type"],
                "value": self._resolve(value, data["resolved"]),
            }
            for option, value in options.items()
        ]
        return self._interactions.send(COMMAND, self, channel, data)

    def click(self, place, label):
        for message in self._newest_first(place):
            if custom_id := message.buttons.get(label):
                return self.send(message, custom_id)
        raise LookupError(f"{self.name} sees no button {label!r} in {place}")

    def select(self, place, *choices, placeholder=None):
        """Choose options by label or value, or people, or channels, in the menu that has them."""
        for message in self._newest_first(place):
            for menu in message.selects:
                values = _offered(menu, choices)
                if values is not None and placeholder in (None, menu.get("placeholder")):
                    return self._pick(message, menu, values)
        raise LookupError(f"{self.name} sees no menu with {choices} in {place}")

    def _pick(self, message, menu, values):
        """A menu keeps its picks for as long as it keeps its id, even across an edit."""
        kept = self._picks.get((message.id, menu["custom_id"]), [])
        if menu.get("max_values", 1) > 1:
            values = list(dict.fromkeys([*kept, *values]))
        if values and values == kept:
            raise LookupError(f"{values} is picked already, so picking it sends nothing")
        self._picks[message.id, menu["custom_id"]] = values
        return self.send(message, menu["custom_id"], values, menu["type"])

    def send(self, message, custom_id, values=None, component_type=None):
        """Use any custom_id and values on a message, whether or not it offers them."""
        kind = component_type or (2 if values is None else 3)
        data = {"custom_id": custom_id, "component_type": kind}
        if values is not None:
            data["resolved"] = {}
            data["values"] = [self._resolve(value, data["resolved"]) for value in values]
        return self._interactions.send(COMPONENT, self, message.channel, data, message)

    def submit(self, opened, /, *in_order, custom_id=None, **by_name):
        """Fill in the form that `opened` got, in order or by a field's label or custom_id.

        A value is text, an Upload, a choice, or a list of them. Other fields keep their default.
        """
        if opened.modal is None:
            raise LookupError(f"{opened!r} opened no form: {opened.text}")
        waiting, resolved, filled = list(in_order), {}, []
        for number, wrapper in enumerate(opened.modal["components"], start=1):
            if wrapper["type"] not in (1, 18):
                filled.append({"type": wrapper["type"], "id": number})
                continue
            field = wrapper.get("component") or wrapper["components"][0]
            label = wrapper.get("label") or field["label"]
            value = by_name.pop(label, by_name.pop(field["custom_id"], None))
            answer = self._fill(field, waiting.pop(0) if waiting else value, resolved)
            inside = {"component": answer} if wrapper["type"] == 18 else {"components": [answer]}
            filled.append({"type": wrapper["type"], "id": number} | inside)
        if waiting or by_name:
            raise LookupError(f"The form has no field for {waiting or by_name}")
        custom_id = custom_id or opened.modal["custom_id"]
        data = {"custom_id": custom_id, "components": filled, "resolved": resolved}
        return self._interactions.send(MODAL_SUBMIT, self, opened.channel, data, opened.source)

    def _fill(self, field, value, resolved):
        answer = {"type": field["type"], "custom_id": field["custom_id"]}
        if field["type"] == 4:
            return answer | {"value": field.get("value") or "" if value is None else value}
        if value is None:
            value = [each["value"] for each in field.get("options", ()) if each.get("default")]
        chosen = value if isinstance(value, list) else [value]
        values = _offered(field, chosen) or chosen
        return answer | {"values": [self._resolve(each, resolved) for each in values]}

    def _resolve(self, value, resolved):
        """Turn a person, channel or upload into its id, and describe it in `resolved`."""
        match value:
            case Person():
                resolved.setdefault("users", {})[str(value.id)] = value.user
                member = {key: part for key, part in value.member.items() if key != "user"}
                resolved.setdefault("members", {})[str(value.id)] = member
                return str(value.id)
            case Channel():
                channel = value.payload() | {"permissions": str(self.permissions.value)}
                resolved.setdefault("channels", {})[str(value.id)] = channel
                return str(value.id)
            case Upload():
                attachment = self._world.attach(value)
                resolved.setdefault("attachments", {})[attachment["id"]] = attachment
                return attachment["id"]
        return value

    def _newest_first(self, place):
        return [place] if isinstance(place, Message) else reversed(self.sees(place))


def _named(items, name):
    for item in items:
        if item["name"] == name:
            return item
    raise LookupError(f"The bot registered no command or option {name!r}")


def _offered(menu, choices):
    """The values for these choices, or None if the menu does not offer them all."""
    if menu["type"] != 3:
        wanted = {5: Person, 7: Person, 8: Channel}.get(menu["type"], ())
        return list(choices) if all(isinstance(each, wanted) for each in choices) else None
    known = {each[key]: each["value"] for key in ("value", "label") for each in menu["options"]}
    return [known[each] for each in choices] if all(each in known for each in choices) else None
