"""Discord's documented sizes. Each check yields one sentence for each limit broken."""

import re

from tests.wire.world import UPLOAD_LIMIT, ApiError, embed_texts, walk


def enforce(problems):
    if found := list(problems):
        raise ApiError(400, 50035, "Invalid Form Body: " + "; ".join(found), violation=True)


def _size(what, value, most, least=0):
    size = len(value or ())
    if not least <= size <= most:
        yield f"{what} has length {size}, outside {least} to {most}"


def message_problems(body, files):
    yield from _size("content", body.get("content"), 2000)
    yield from _size("nonce", str(body.get("nonce", "")), 25)
    yield from _size("files", files, 10)
    for upload in files:
        yield from _size(upload.filename, upload.data, UPLOAD_LIMIT)
    for attachment in body.get("attachments") or ():
        yield from _size("alt text", attachment.get("description"), 1024)
    yield from _size("allowed users", (body.get("allowed_mentions") or {}).get("users"), 100)
    yield from _embed_problems(body.get("embeds") or ())
    rows = body.get("components") or ()
    yield from _size("rows", rows, 5)
    for row in rows:
        inside = row.get("components", ())
        only_buttons = all(each["type"] == 2 for each in inside)
        yield from _size("a row", inside, 5 if only_buttons else 1, 1)
    yield from _component_problems(rows)


def _embed_problems(embeds):
    yield from _size("embeds", embeds, 10)
    yield from _size("embed text", "".join(t for each in embeds for t in embed_texts(each)), 6000)
    for embed in embeds:
        yield from _size("embed title", embed.get("title"), 256)
        yield from _size("embed description", embed.get("description"), 4096)
        yield from _size("embed author", embed.get("author", {}).get("name"), 256)
        yield from _size("embed footer", embed.get("footer", {}).get("text"), 2048)
        yield from _size("embed fields", embed.get("fields"), 25)
        for each in embed.get("fields", ()):
            yield from _size("field name", each["name"], 256)
            yield from _size("field value", each["value"], 1024)


def _component_problems(components):
    seen = set()
    for each in walk(components):
        if "custom_id" in each:
            yield from _size("custom_id", each["custom_id"], 100, 1)
            if each["custom_id"] in seen:
                yield f"custom_id {each['custom_id']} is used twice"
            seen.add(each["custom_id"])
        match each["type"]:
            case 2:
                yield from _size("button label", each.get("label"), 80, 0 if "emoji" in each else 1)
            case 4:
                yield from _size("input label", each.get("label"), 45)
                yield from _size("input placeholder", each.get("placeholder"), 100)
                yield from _size("input value", each.get("value"), each.get("max_length") or 4000)
            case 3 | 5 | 6 | 7 | 8:
                yield from _select_problems(each)
            case 18:
                yield from _size("label", each["label"], 45, 1)
                yield from _size("label description", each.get("description"), 100)


def _select_problems(select):
    yield from _size("select placeholder", select.get("placeholder"), 150)
    options = select.get("options", ())
    if select.get("max_values", 1) > (len(options) if select["type"] == 3 else 25):
        yield "a select allows more choices than it can offer"
    if select["type"] == 3:
        yield from _size("select options", options, 25, 1)
    if len({option["value"] for option in options}) < len(options):
        yield "a select has the same value twice"
    for option in options:
        yield from _size("option label", option["label"], 100, 1)
        yield from _size("option value", option["value"], 100, 1)
        yield from _size("option description", option.get("description"), 100)


def modal_problems(modal):
    yield from _size("modal title", modal.get("title"), 45, 1)
    yield from _size("modal custom_id", modal.get("custom_id"), 100, 1)
    yield from _size("modal components", modal.get("components"), 5, 1)
    yield from _component_problems(modal.get("components") or ())


def command_problems(command):
    """Checks a command, subcommand or option in every language."""

    def every(item, key):
        return [item[key], *(item.get(f"{key}_localizations") or {}).values()]

    for name in every(command, "name"):
        if not re.fullmatch(r"[-'\w]{1,32}", name) or name != name.lower():
            yield f"{name!r} is no command name"
    for description in every(command, "description"):
        yield from _size(f"description of {command['name']}", description, 100, 1)
    yield from _size("choices", command.get("choices"), 25)
    for choice in command.get("choices", ()):
        for name in every(choice, "name"):
            yield from _size("choice name", name, 100, 1)
    yield from _size("options", command.get("options"), 25)
    for option in command.get("options", ()):
        yield from command_problems(option)


def event_problems(event):
    """Only an external event can stand for a party in a text channel."""
    yield from _size("event name", event.get("name"), 100, 1)
    yield from _size("event description", event.get("description"), 1000)
    yield from _size("event location", (event.get("entity_metadata") or {}).get("location"), 100, 1)
    if event.get("entity_type") != 3 or not event.get("scheduled_end_time"):
        yield "an event must be external, and have an end"
