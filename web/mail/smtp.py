"""Making one e-mail, and handing it to the mail server."""

from datetime import UTC, datetime
from email.message import EmailMessage
from email.policy import SMTP

import aiosmtplib

from service.limits import one_line
from web.settings import MailSettings

_POLICY = SMTP.clone(cte_type="7bit", max_line_length=998)
"""Folded sooner, a link in a header would be encoded, and no longer be one."""


class NotSent(Exception):
    """The text is for whoever runs the bot. It has neither an address nor the password."""

    def __init__(self, text: str, *, for_good: bool = False, is_the_readers: bool = False) -> None:
        super().__init__(text)
        self.for_good = for_good
        self.is_the_readers = is_the_readers
        """The trouble is with this one mail, and not with the server."""


def compose(
    settings: MailSettings,
    to: str,
    subject: str,
    text: str,
    *,
    once: str,
    now: float,
    stop: str = "",
) -> EmailMessage:
    """`once` is the same in every try, so that a mail program can drop a repeat."""
    message = EmailMessage(_POLICY)
    message["From"], message["To"] = settings.sender, to
    # The parser would decode `=?…?=` in a title, line breaks and all.
    message["Subject"] = one_line(subject).replace("=?", "= ?")
    message["Date"] = datetime.fromtimestamp(now, UTC)
    message["Message-ID"] = f"<{once}@{settings.sender.domain}>"
    message["Auto-Submitted"] = "auto-generated"
    if stop:
        message["List-Unsubscribe"] = f"<{stop}>"
    if stop.startswith("https:"):  # RFC 8058 allows no other
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(text, cte="quoted-printable")
    return message


async def send(settings: MailSettings, message: EmailMessage, time_limit: float) -> None:
    """Raises `NotSent`. The time limit is for each of the server's answers."""
    # With a password, a server that offers no TLS gets nothing.
    start_tls = False if settings.begins_with_tls else True if settings.password else None
    try:
        await aiosmtplib.send(
            message.as_bytes(),  # as an object, it would be folded anew
            sender=settings.sender.addr_spec,
            recipients=[message["To"].addresses[0].addr_spec],
            hostname=settings.host,
            port=settings.port,
            username=settings.user or None,
            password=settings.password or None,
            use_tls=settings.begins_with_tls,
            start_tls=start_tls,
            local_hostname=settings.sender.domain,
            timeout=time_limit,
        )
    except aiosmtplib.SMTPRecipientsRefused as refused:
        raise _refusal(refused.recipients[0].code, "the address") from None
    except aiosmtplib.SMTPDataError as refused:
        raise _refusal(refused.code, "the message") from None
    except aiosmtplib.SMTPAuthenticationError:
        raise NotSent("The mail server refuses the user name and password in SMTP_URL.") from None
    except aiosmtplib.SMTPSenderRefused as refused:
        raise NotSent(f"The mail server refuses MAIL_FROM as a sender ({refused.code}).") from None
    except (aiosmtplib.SMTPException, OSError) as error:
        raise NotSent(_cause(settings, error)) from None


def _refusal(code: int, of: str) -> NotSent:
    needs_a_login = code in (530, 534, 538)
    text = f"The mail server refuses {of} ({code})."
    return NotSent(
        text, for_good=code >= 500 and not needs_a_login, is_the_readers=not needs_a_login
    )


def _cause(settings: MailSettings, error: Exception) -> str:
    server = f"The mail server {settings.host}:{settings.port}"
    if "STARTTLS" in str(error):
        return f"{server} offers no TLS, so it was not sent the password."
    if "CERTIFICATE" in str(error):
        return f"{server} has a certificate that is not trusted."
    return f"{server} cannot be reached, or broke off ({type(error).__name__})."
