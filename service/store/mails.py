"""The outbox's events that only an e-mail can carry."""

from engine.table import DirectMessage


class Mail(DirectMessage, frozen=True):
    """It goes by e-mail alone, whether or not the address is confirmed."""


class MailInvitation(Mail, frozen=True, tag="MailInvitation"):
    pass


class MailConfirmation(Mail, frozen=True, tag="MailConfirmation"):
    """Asks whether the address that a guest has typed is theirs."""


class MailLink(Mail, frozen=True, tag="MailLink"):
    """For a guest who has lost their own."""
