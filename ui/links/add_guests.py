"""`Add guests`: a pasted or uploaded list, its preview, and correcting it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import astuple, replace

from service import limits
from service.errors import Problem
from service.guest_lists.reading import LONGEST_CELL, Listed, Note
from service.guest_lists.review import Review
from service.use_cases import guest_lists
from ui.core.click import AnyClick, Page
from ui.core.components import button, form, option, selects, text_field
from ui.core.context import Context
from ui.core.controls import Controls, Count
from ui.core.messages import ButtonStyle, Card, FileField, Message, Row
from ui.core.text import Text, bold, clip, fit, inline, join, lines, paragraphs, size
from ui.links import invitations, showing

_IN_DISCORD, _IN_A_BROWSER = 4000, 15_000
"""The most characters that can be pasted."""
_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_ROOM_FOR_GUESTS, _ROOM_FOR_NOTES, _ROOM_FOR_OBSTACLES = 3000, 2900, 1200
"""In Discord."""
_PARTS = {
    "name": LONGEST_CELL,
    "email": limits.EMAIL + 1,
    "household": LONGEST_CELL,
    "region": LONGEST_CELL,
}

controls = Controls()


@controls.add("add-guests")
async def ask(click: AnyClick) -> None:
    context = await click.host_context()
    say, begun = context.say, await guest_lists.to_begin_with(click.actor)
    limit = _IN_A_BROWSER if say.in_browser else _IN_DISCORD
    fields = [
        text_field(
            say, "field-list", "list", begun if len(begun) <= limit else "", limit=limit, long=True
        ),
        FileField(
            "file", say.plain("field-list-file"), say.part("field-list-file", "hint"), _ENDINGS
        ),
    ]
    shown = form(context, read(), title=say("button-add-guests"), fields=fields)
    await click.show_form(replace(shown, submit=say.plain("button-preview")))


@controls.add("add-guests-set", form=True)
async def read(click: AnyClick) -> None:
    await click.host_context()
    await guest_lists.read(
        click.actor, click.inputs.fields.get("list", ""), click.inputs.upload("file")
    )
    await _show_preview(click)


@controls.add("correct-listed")
async def correct(click: AnyClick, seen: Count) -> None:
    context, listed = await click.host_context(), (await guest_lists.preview(click.actor)).listed
    say, place = context.say, click.inputs.picked
    if seen != guest_lists.fingerprint(listed) or place not in range(len(listed.guests)):
        raise Problem("list-out-of-date")
    fields = [
        text_field(say, f"field-listed-{name}", name, typed, limit=limit)
        for (name, limit), typed in zip(_PARTS.items(), astuple(listed.guests[place]), strict=True)
    ]
    await click.show_form(
        form(context, correct_set(seen, place), title=say("list-correct"), fields=fields)
    )


@controls.add("correct-listed-set", form=True)
async def correct_set(click: AnyClick, seen: Count, place: Count) -> None:
    await guest_lists.correct(click.actor, seen, place, Listed(*map(click.inputs.typed, _PARTS)))
    await _show_preview(click)


@controls.add("list-uses")
async def switch(click: AnyClick, seen: Count, households: bool, regions: bool) -> None:
    await guest_lists.switch(click.actor, seen, households=households, regions=regions)
    await _show_preview(click)


@controls.add("add-them")
async def add(click: AnyClick, seen: Count) -> None:
    await click.host_context()
    await showing.require_listening(click)
    added = await guest_lists.add(click.actor, seen)
    await invitations.show.handle(click, note=await click.say("list-added", number=added))


@controls.add("list-discard")
async def discard(click: AnyClick) -> None:
    await click.host_context()
    await guest_lists.discard(click.actor)
    await click.show_panel(await click.say("nothing-changed"), Page.GUESTS)


async def _show_preview(click: AnyClick) -> None:
    context, found = await click.host_context(), await guest_lists.preview(click.actor)
    say, has_drawn = context.say, click.presenter.has_drawn(context)
    mailed = sum(bool(limits.email(one.email)) for one in found.new)
    told = [
        *_what_follows(context, found),
        say("let-in-repairs") if has_drawn and found.new else "",
        say("list-mailed" if context.sends_mail else "list-no-mail", number=mailed)
        if mailed
        else "",
        showing.limited_reach(click, context),
    ]
    room = 10**6 if say.in_browser else 0
    notes = _sentences(context, found.notes, room or _ROOM_FOR_NOTES - size(lines(*told)))
    obstacles = _sentences(context, found.obstacles, room or _ROOM_FOR_OBSTACLES)
    passages = (paragraphs(notes, lines(*told)), _guests(found, room or _ROOM_FOR_GUESTS))
    text = paragraphs(say("list-preview", number=len(found.new)), obstacles)
    await click.panel(Message(text, [Card(one) for one in passages if one], _rows(context, found)))


def _guests(found: Review, room: int) -> Text:
    listed = found.listed

    def line(one: Listed) -> Text:
        home = one.household if found.households and listed.with_households else ""
        region = one.region if found.regions and listed.with_regions else ""
        return join(
            " · ", (bold(inline(one.name)), *map(inline, (limits.email(one.email), home, region)))
        )

    whole = lines(*map(line, listed.guests))
    if size(whole) <= room:
        return whole
    each = max(4, room // len(listed.guests) - 2)
    return fit(", ".join(clip(inline(one.name), each) for one in listed.guests), room)


def _what_follows(context: Context[object], found: Review) -> Iterator[Text]:
    if found.households:
        key = "list-households" if found.listed.with_households else "list-households-off"
        yield context.say(key, text=clip(", ".join(map(inline, found.households)), 150))
    if found.regions:
        key = "list-regions" if found.listed.with_regions else "list-regions-off"
        yield context.say(key, text=clip(", ".join(map(inline, found.regions)), 150))


def _sentences(context: Context[object], notes: Sequence[Note], room: int) -> Text:
    """One of each kind, which says how many it is about even if it cannot name them all."""
    kinds = {one.code: [note.text for note in notes if note.code == one.code] for one in notes}

    def sentence(code: str, named: Text) -> Text:
        return context.say(f"list-{code}", text=named, number=len(kinds[code]))

    spare = room - sum(size(sentence(code, "·")) + 1 for code in kinds)
    each = max(20, spare // max(1, len(kinds)))
    return lines(
        *(sentence(code, fit(" · ".join(map(inline, some)), each)) for code, some in kinds.items())
    )


def _rows(context: Context[object], found: Review) -> list[Row]:
    say, listed, seen = context.say, found.listed, guest_lists.fingerprint(found.listed)
    options = [
        option(inline(one.name), place, " · ".join(filter(None, map(inline, astuple(one)[1:]))))
        for place, one in enumerate(listed.guests)
    ]
    homes, regions = listed.with_households, listed.with_regions
    last = [button(context, discard(), label=say("button-never-mind"))]
    if found.households:
        label = say("button-households-off" if homes else "button-households-on")
        last.append(button(context, switch(seen, not homes, regions), label=label))
    if found.regions:
        label = say("button-regions-off" if regions else "button-regions-on")
        last.append(button(context, switch(seen, homes, not regions), label=label))
    is_stuck = bool(found.obstacles) or not listed.guests
    last.append(button(context, add(seen), style=ButtonStyle.PRIMARY, disabled=is_stuck))
    return [*selects(context, correct(seen), prompt=say("list-correct"), options=options), last]
