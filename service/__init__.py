"""Parties that last: the store, locks, the clock, the outbox, erasure, and the use cases."""
