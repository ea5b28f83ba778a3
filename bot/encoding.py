"""Messages and forms as discord.py's objects, with every label within Discord's limits."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.draft import Draft
from bot.markup import markdown, url
from ui.core import messages
from ui.core.components import OPTIONS_PER_SELECT
from ui.core.messages import (
    Button,
    ButtonStyle,
    Card,
    ChoiceField,
    ChoicesField,
    Form,
    LinkButton,
    MembersField,
    Message,
    Option,
    Picker,
    Select,
    TextField,
)
from ui.core.text import Mention, RoleMention, clip, join, small, spans_in

_PINGS_PER_MESSAGE = 50
_PINGS_IN_FULL_SIZE = 4
_STYLES = {
    ButtonStyle.PLAIN: discord.ButtonStyle.secondary,
    ButtonStyle.PRIMARY: discord.ButtonStyle.primary,
    ButtonStyle.SUCCESS: discord.ButtonStyle.success,
    ButtonStyle.DANGER: discord.ButtonStyle.danger,
}
TABLE_CHANNELS = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.news_thread,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
)


def drafts_of(message: Message, stamp: int | None = None) -> list[Draft]:
    """As many as its pings and its text need. The last has the controls."""
    users, whole = [user for user in message.pings if user > 0], draft_of(message, stamp)
    if message.is_personal and not users:
        return []
    pings = []
    for at in range(0, len(users), _PINGS_PER_MESSAGE):
        group = users[at : at + _PINGS_PER_MESSAGE]
        mentions = join(" ", map(Mention, group))
        shown = small(mentions) if len(users) > _PINGS_IN_FULL_SIZE else mentions
        pings.append(Draft(markdown(shown), pings=group))
    if pings:
        last = pings.pop()
        content = f"{last.content}\n{whole.content}".rstrip("\n")
        whole = replace(whole, content=content, pings=[*last.pings, *whole.pings])
    return [*pings, *whole.split()]


def draft_of(message: Message, stamp: int | None = None) -> Draft:
    """With a `stamp` its selects get new ids, or Discord's apps would keep what they held."""
    spans = list(spans_in(message.text))
    role = next((span for span in spans if isinstance(span, RoleMention)), None)
    return Draft(
        markdown(message.text),
        [_embed(card) for card in message.cards],
        [[_item(control, stamp) for control in row] for row in message.rows],
        message.pictures,
        pings=[span.user for span in spans if isinstance(span, Mention) and span.user > 0],
        linger=message.linger,
        pings_role=role.role if role and not role.is_everyone else None,
        pings_everyone=bool(role and role.is_everyone),
    )


def modal_of(form: Form, stamp: int) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(form.title, 45), custom_id=_stamped(form.id, stamp))
    for field in form.fields:
        hint = field.hint or None
        modal.add_item(
            discord.ui.Label(text=field.label, description=hint, component=_input(field))
        )
    modal.stop()  # discord.py would keep it until a restart; its id is all that is needed
    return modal


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(
        title=card.title or None, description=markdown(card.text), colour=card.colour
    )
    for heading, text in card.sections:
        embed.add_field(name=markdown(heading), value=markdown(text), inline=False)
    return embed.set_footer(text=card.footer) if card.footer else embed


def _item(
    control: Button | LinkButton | Select | Picker, stamp: int | None
) -> discord.ui.Item[Any]:
    match control:
        case Button(custom_id, label, style, emoji, disabled):
            return discord.ui.Button(
                label=clip(label, 80),
                custom_id=custom_id,
                style=_STYLES[style],
                emoji=emoji,
                disabled=disabled,
            )
        case LinkButton(label, target):
            return discord.ui.Button(label=clip(label, 80), url=url(target))
    shared: dict[str, Any] = {
        "custom_id": _stamped(control.id, stamp),
        "placeholder": clip(control.prompt, 150),
    }
    if isinstance(control, Select):
        return discord.ui.Select(**shared, options=list(map(_option, control.options)))
    shared |= {"min_values": control.least, "max_values": control.most}
    if control.of == "people":
        chosen = [discord.Object(user) for user in control.chosen]
        return discord.ui.UserSelect(**shared, default_values=chosen)
    if control.of == "roles":
        return discord.ui.RoleSelect(**shared)
    return discord.ui.ChannelSelect(**shared, channel_types=list(TABLE_CHANNELS))


def _option(option: Option) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(option.label, 100),
        value=option.value,
        description=clip(option.hint, 100) or None,
        emoji=option.emoji,
        default=option.chosen,
    )


def _input(field: messages.Field) -> discord.ui.Item[Any]:
    if isinstance(field, TextField):
        return discord.ui.TextInput(
            custom_id=field.name,
            default=field.value or None,
            max_length=field.limit,
            required=field.required,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            placeholder=field.example or None,
        )
    if isinstance(field, ChoiceField):
        options = list(map(_option, field.options))
        return discord.ui.Select(custom_id=field.name, options=options, required=False)
    several: dict[str, Any] = {"custom_id": field.name, "min_values": 0, "required": False}
    if isinstance(field, ChoicesField):
        options = list(map(_option, field.options))
        return discord.ui.Select(**several, options=options, max_values=len(options))
    if isinstance(field, MembersField):
        chosen = [discord.Object(user) for user in field.chosen]
        return discord.ui.UserSelect(
            **several, max_values=OPTIONS_PER_SELECT, default_values=chosen
        )
    most = field.most if isinstance(field, messages.PhotoField) else 1
    return discord.ui.FileUpload(custom_id=field.name, required=False, max_values=most)


def _stamped(custom_id: str, stamp: int | None) -> str:
    return custom_id if stamp is None else f"{custom_id}:~{stamp}"
