"""Help, privacy, a reader's language, and being forgotten."""

from collections.abc import Callable
from typing import TypeAlias

from service.use_cases import members
from ui.core.caller import Caller
from ui.core.catalogue import Catalogue
from ui.core.messages import Button, ButtonStyle, Card, Message
from ui.core.text import Text, paragraphs

Contact: TypeAlias = Callable[[Catalogue], Text]
"""To whom people report a problem."""

PRIVACY, ASK_TO_FORGET, _FORGET = CONTROL_IDS = (
    "partydice:privacy",
    "partydice:ask-to-forget",
    "partydice:forget",
)


async def show_help(caller: Caller, contact: Contact) -> None:
    say = await caller.catalogue()
    privacy = Button(PRIVACY, say.plain("button-privacy"))
    await caller.reply(Message(say("help", contact=contact(say)), rows=[[privacy]]))


async def choose_language(caller: Caller, language: str) -> None:
    """With one that we do not speak, it follows the front end's setting again."""
    say = caller.catalogues.find(language)
    await members.choose_language(caller.actor, say.language if say else None)
    await caller.tell("language-set" if say else "language-automatic")


async def ask_to_forget(caller: Caller) -> None:
    say = await caller.catalogue()
    sure = Button(_FORGET, say.plain("button-forget"), ButtonStyle.DANGER)
    await caller.reply(Message(say("forget-sure"), rows=[[sure]]))


async def handle(caller: Caller, control: str, contact: Contact) -> None:
    say = await caller.catalogue()  # first, since being forgotten erases the choice
    if control == _FORGET:
        is_complete = await members.be_forgotten(caller.actor)
        await caller.tell("forgotten" if is_complete else "forgetting")
    elif control == ASK_TO_FORGET:
        await ask_to_forget(caller)
    else:
        text = paragraphs(say("privacy"), say("privacy-contact", contact=contact(say)))
        await caller.reply(Message(cards=[Card(text, title=say.plain("button-privacy"))]))
