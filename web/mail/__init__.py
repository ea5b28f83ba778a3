"""E-mail to guests by link: the outbox, SMTP, and the page on which to stop it."""
