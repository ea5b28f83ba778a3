"""An interaction's life: sent, acknowledged once within three seconds, then followed up."""

import asyncio
import time

from tests.wire.limits import enforce, modal_problems
from tests.wire.world import BOT_ID, EPHEMERAL, UPLOAD_LIMIT, ApiError

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9


class Interaction:
    """Something a person did. Awaiting it waits for the answer, or for the time to run out."""

    def __init__(self, interaction_id, kind, person, channel, source, name):
        self.id, self.kind, self.person, self.channel = interaction_id, kind, person, channel
        self.source, self.name = source, name
        self.sent_at = time.monotonic()
        self.answer = None
        """The callback's type, once there is one."""
        self.latency = None
        """Seconds from the click to its callback, late ones included."""
        self.message = None
        """The message that the answer made or updated."""
        self.modal = None
        self.follow_ups = []
        self.disturbed = False
        """Whether a fault excuses a late or repeated answer."""
        self.over = asyncio.Event()

    def __await__(self):
        yield from self.over.wait().__await__()
        return self

    def __repr__(self):
        return f"<{self.person.name}'s {self.name} in #{self.channel.name}: {self.answer}>"

    @property
    def answered(self):
        return self.answer is not None

    @property
    def private(self):
        return self.message is not None and self.message.viewer is not None

    @property
    def text(self):
        return "\n".join(each.text for each in (self.message, *self.follow_ups) if each)


class Interactions:
    def __init__(self, world, gateway, messages):
        self._world, self._gateway, self._messages = world, gateway, messages
        self.by_token = {}
        self.answer_within = 3.0
        self.token_lasts = 15 * 60.0

    def send(self, kind, person, channel, data, source=None):
        name = data["custom_id"] if "custom_id" in data else f"/{data['name']}"
        if data.get("resolved") == {}:
            del data["resolved"]
        interaction = Interaction(self._world.fresh_id(), kind, person, channel, source, name)
        token, guild = f"token{interaction.id}", channel.guild
        self.by_token[token] = interaction
        session = self._gateway.session_for(guild)
        if session is None or not guild.has_bot:
            interaction.over.set()
            return interaction
        payload = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": token,
            "version": 1,
            "context": 0,
            "data": data,
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "member": person.member,
            "locale": person.locale,
            "app_permissions": str(channel.app_permissions.value),
            "authorizing_integration_owners": {"0": str(guild.id)},
            "attachment_size_limit": UPLOAD_LIMIT,
            "entitlements": [],
        }
        if source:
            payload["message"] = source.data
        session.dispatch("INTERACTION_CREATE", payload)
        asyncio.get_running_loop().call_later(
            self.answer_within, self._time_out, interaction, session, session.link
        )
        return interaction

    def _time_out(self, interaction, session, link):
        if interaction.over.is_set():
            return
        interaction.over.set()
        # A bot that was killed or cut off meanwhile is not to blame.
        if link and session.link is link and not interaction.disturbed:
            self._world.violations.append(f"{interaction!r} was not acknowledged in time")

    def callback(self, interaction, body, files):
        if interaction.answered:
            message = "Interaction has already been acknowledged."
            raise ApiError(400, 40060, message, violation=not interaction.disturbed)
        interaction.latency = time.monotonic() - interaction.sent_at
        if interaction.over.is_set():
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind in (REPLY, DEFER_REPLY):
            interaction.message = self._post(interaction, data, files, loading=kind == DEFER_REPLY)
        elif kind == UPDATE and interaction.source:
            interaction.message = self._messages.edit(interaction.source, data, files)
        elif kind == DEFER_UPDATE and interaction.source:
            interaction.message = interaction.source
        elif kind == MODAL and interaction.kind != MODAL_SUBMIT:
            enforce(modal_problems(data))
            # A phone shows a form as it was when it first saw that id.
            interaction.modal = interaction.person.forms.setdefault(data["custom_id"], data)
        else:
            enforce([f"callback type {kind} cannot answer {interaction!r}"])
        interaction.answer = kind
        interaction.over.set()
        result = {"id": str(interaction.id), "type": interaction.kind}
        resource = {"type": kind}
        if interaction.message:
            result["response_message_id"] = str(interaction.message.id)
            result["response_message_loading"] = kind == DEFER_REPLY
            result["response_message_ephemeral"] = interaction.private
        if kind in (REPLY, UPDATE):
            resource["message"] = interaction.message.data
        return {"interaction": result, "resource": resource}

    def follow_up(self, interaction, body, files):
        self._check_token(interaction)
        original = interaction.message
        if interaction.answer == DEFER_REPLY and original.data["edited_timestamp"] is None:
            self._world.violations.append(f"{interaction!r}: a follow-up completed the deferral")
            return self._messages.edit(original, body, files)
        interaction.follow_ups.append(self._post(interaction, body, files))
        return interaction.follow_ups[-1]

    def find(self, interaction, message_id):
        self._check_token(interaction)
        if message_id == "@original":
            return interaction.message
        own = (interaction.message, *interaction.follow_ups)
        return next((each for each in own if each and str(each.id) == message_id), None)

    def _check_token(self, interaction):
        if not interaction.answered:
            raise ApiError(404, 10015, "Unknown Webhook", violation=not interaction.over.is_set())
        if time.monotonic() - interaction.sent_at > self.token_lasts:
            raise ApiError(401, 50027, "Invalid Webhook Token", violation=True)

    def _post(self, interaction, body, files, *, loading=False):
        viewer = interaction.person if body.get("flags", 0) & EPHEMERAL else None
        return self._messages.post(interaction.channel, body, files, viewer=viewer, loading=loading)
