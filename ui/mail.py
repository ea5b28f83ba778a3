"""E-mails to guests by link. None holds a secret but its link, which comes well down the page."""

from msgspec import Struct

from engine.table import DirectMessage
from service.store.mails import Mail, MailConfirmation, MailInvitation
from ui.core.context import Context
from ui.core.text import Text, inline, paragraphs
from ui.presenter import AnyPresenter


class Letter(Struct, frozen=True):
    subject: str
    text: Text
    """What stands above the link."""


async def word(
    presenter: AnyPresenter, context: Context[object], dm: DirectMessage
) -> Letter | None:
    """None if there is nothing left to say."""
    say = context.say
    more: Text = ""
    if isinstance(dm, MailInvitation):
        key = "mail-invitation"
    elif isinstance(dm, MailConfirmation):
        key = "mail-confirmation"
    elif isinstance(dm, Mail):
        key = "mail-link"
    elif await presenter.dm(context, dm) is None:
        return None
    else:
        key, more = presenter.word_mail(context, dm)
    title, host = inline(presenter.title(context)), context.name(context.view.host)
    subject, told = say.part(key, "subject", title=title), say(key, title=title, host=host)
    if isinstance(dm, MailConfirmation):  # it may reach a stranger, so it has no guest's words
        return Letter(subject, told)
    reader = context.carer(dm.to) or dm.to
    about = say("care-about", name=context.name(dm.to)) if context.ward else ""
    keep = say("mail-only-for-you" if isinstance(dm, MailInvitation) else "mail-keep")
    hello = say("mail-hello", name=context.name(reader))
    return Letter(subject, paragraphs(hello, about, told, more, keep))
