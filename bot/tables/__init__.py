"""Loading, locking and saving a table; the clock, uptime and erasure."""
