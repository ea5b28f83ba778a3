"""`SMTP_URL` and `MAIL_FROM`. No message here quotes the first, which holds a password."""

import re
from collections.abc import Container, Iterator
from email.headerregistry import Address
from email.utils import parseaddr
from urllib.parse import unquote

from partydice.envfile import SettingsProblem
from service import limits
from web.settings import MailSettings

# Not by a URL parser: providers' user names have an @, and people paste passwords as they are.
_SMTP_URL = re.compile(
    r"(?P<scheme>(?i:smtps?))://(?:(?P<user>[^:\n]+):(?P<password>.+)@)?"
    r"(?P<host>[\w.-]+|\[[0-9a-fA-F:]+\])(?::(?P<port>[0-9]{1,5}))?/?"
)
_TLS_PORT, _SUBMISSION_PORT = 465, 587


def slips_in_mail(given: Container[str]) -> Iterator[str]:
    """Parties go on without mail, so half of it does not stop the start."""
    if ("SMTP_URL" in given) != ("MAIL_FROM" in given):
        yield "No e-mail is sent, because that needs both SMTP_URL and MAIL_FROM."


def mail_settings(url: str, sender: str) -> MailSettings | None:
    if not (url and sender):
        return None
    found = _SMTP_URL.fullmatch(url)
    if found is None or not 0 < int(found["port"] or 1) <= 65535:
        raise SettingsProblem(
            "SMTP_URL must look like smtp://user:password@mail.example.com:587, "
            "or smtps://… for port 465."
        )
    name, address = parseaddr(limits.one_line(sender))
    if not (address := limits.email(address)):
        raise SettingsProblem(
            "MAIL_FROM must look like party@example.com or Party <party@example.com>."
        )
    is_smtps = found["scheme"].lower() == "smtps"
    port = int(found["port"] or (_TLS_PORT if is_smtps else _SUBMISSION_PORT))
    return MailSettings(
        found["host"].strip("[]"),
        port,
        Address(name, addr_spec=address),
        unquote(found["user"] or ""),
        unquote(found["password"] or ""),
        begins_with_tls=is_smtps or port == _TLS_PORT,
    )
