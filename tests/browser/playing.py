"""Playing a game to its end as the demo's host, from what the page says."""

import re

from partydice.demo.scene import PEOPLE

WISHWELL, GIFTDICE, SECRET_SANTA = "The Wishing Well", "Gift Dice", "Secret Santa"
# Computer players get no countdown, and the host is the only person at the table.
_MY_TURN = re.compile(rf"[Aa]utopilot .* in \d+ minutes|👉.*{PEOPLE[0]}")
_MAX_STEPS = 1000


def table(visitor, game):
    """The game's own message: not the guide's, and not a private reply."""
    buttons = visitor.page.locator(".component-button")
    return visitor.messages.filter(has_text=game, has_not_text="Only you", has=buttons).last


async def play_to_the_end(visitor, game, wait):
    """`wait()` lets the others play. Choices alternate between a select and the main button."""
    choices = 0
    for _ in range(_MAX_STEPS):
        await visitor.ready()
        if await visitor.button("Play again", visitor.messages.last).count():
            return choices
        latest, newest = table(visitor, game), visitor.messages.last
        if "Only you" in await newest.inner_text() and await _has_a_select(newest):
            await visitor.pick(newest)
        elif not _MY_TURN.search(await latest.inner_text()):
            await wait()
        elif await _has_a_select(latest) and (choices := choices + 1) % 2:
            await visitor.pick(latest)
        else:
            await visitor.act(latest.locator(".button-style-1").click)
    raise AssertionError(f"{game} does not end")


async def _has_a_select(message):
    return await message.locator(".select-trigger").count() > 0
