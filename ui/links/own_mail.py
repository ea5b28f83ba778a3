"""`News by e-mail`, for a guest by link."""

from collections.abc import Iterator

from engine.table import Reason, Refusal
from service import limits
from service.errors import Refused
from service.use_cases import mail
from ui.core.click import AnyClick
from ui.core.components import form, text_field
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.panels import Entry
from ui.core.text import inline

controls = Controls()


def extras(context: Context[object]) -> Iterator[Entry]:
    if context.sends_mail and context.is_by_link(context.view.viewer) and not context.ward:
        yield Entry(ask(), emoji="✉️")


@controls.add("mail", Trait.FOR_OUTSIDERS)
async def ask(click: AnyClick) -> None:
    context = await click.context()
    if not any(extras(context)):
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    say, own = context.say, context.own_mailbox
    address = text_field(
        say, "field-mail", "address", own.address if own else "", limit=limits.EMAIL
    )
    await click.show_form(form(context, save(), title=say("button-mail"), fields=[address]))


@controls.add("mail-set", Trait.FOR_OUTSIDERS, form=True)
async def save(click: AnyClick) -> None:
    language = (await click.catalogue()).language
    await mail.give_address(click.actor, click.inputs.typed("address"), language)
    if (own := (await click.context()).own_mailbox) and own.address:
        await click.tell("mail-on" if own.is_confirmed else "mail-asked", text=inline(own.address))
    else:
        await click.tell("mail-off")
