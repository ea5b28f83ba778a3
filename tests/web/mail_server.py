"""A real SMTP server on loopback, which can be slow, refuse, and drop the line."""

import asyncio
import re
import ssl
from contextlib import asynccontextmanager
from email import message_from_bytes, policy
from email.headerregistry import Address

import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from web.settings import MailSettings

SENDER = Address("The party", addr_spec="party@example.com")


class MailServer:
    def __init__(self):
        self.received, self.logins, self.tried = [], [], []
        self.trouble = {}
        """By address: a reply to RCPT, or "slow", "drop", or "drop after"."""

    def settings(self, **more):
        return MailSettings("127.0.0.1", self.port, SENDER, **more)

    def to(self, address):
        return [mail for mail in self.received if mail.recipients == [address]]

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.tried.append(address)
        if (trouble := self.trouble.get(address, ""))[:1].isdigit():
            return trouble
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        trouble = self.trouble.get(envelope.rcpt_tos[0], "")
        if trouble == "slow":
            await asyncio.sleep(60)
        if trouble != "drop":
            mail = message_from_bytes(envelope.content, policy=policy.default)
            mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
            self.received.append(mail)
        if trouble.startswith("drop"):
            server.transport.abort()
        return "250 OK"

    def authenticate(self, server, session, envelope, mechanism, data):
        self.logins.append((data.password.decode(), session.ssl is not None))
        return AuthResult(success=data.password == b"p@ss/word", handled=False)


def links_in(mail):
    """What it is about, and how to stop it."""
    return re.findall(r"https?://\S+", mail.get_content())


def certificate(authority_file):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(authority_file)
    return context


@asynccontextmanager
async def mail_server(*, starttls=None, tls=None):
    own = MailServer()
    options = {"authenticator": own.authenticate, "auth_require_tls": False, "hostname": "mail"}
    listener = await asyncio.get_running_loop().create_server(
        lambda: SMTP(own, tls_context=starttls, **options), "127.0.0.1", 0, ssl=tls
    )
    own.port = listener.sockets[0].getsockname()[1]
    try:
        yield own
    finally:
        listener.close()
