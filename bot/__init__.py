"""The running service: storage, the clock, the outbox and the catalogues."""
