"""What an e-mail says in place of a DM: only what a guest's page shows before any tap."""

from collections.abc import Callable
from typing import TypeVar

from engine.exchange import HasExchange, Progress, Topic, events
from engine.table import DirectMessage
from ui.core.context import Context
from ui.core.panels import Section
from ui.core.text import Text, lines, paragraphs
from ui.exchange import scene, wording
from ui.links import join_link

V = TypeVar("V", bound=HasExchange)


def word(
    context: Context[V],
    dm: DirectMessage,
    next_step: Callable[[Context[V]], Text],
    host_section: Callable[[Context[V]], Section],
) -> tuple[str, Text]:
    exchange = context.game.exchange
    if isinstance(dm, events.ForHost):
        pass_on = join_link.to_pass_on(context, wording.title(context))
        is_call = dm.topic is events.HostTopic.PASS_ON
        return "mail-host", pass_on if is_call else host_section(context).text
    if exchange.progress is Progress.CALLED_OFF:
        return "mail-news", wording.news(context, [Topic.CALLED_OFF])
    details = lines(*wording.about_the_gifts(context), *scene.dates_in_words(context))
    if exchange.mine and isinstance(dm, events.Assigned):
        return "mail-drawn", details
    if exchange.mine and isinstance(dm, events.Reminder | events.Eve):
        return "mail-reminder", paragraphs(next_step(context), details)
    return "mail-news", ""
