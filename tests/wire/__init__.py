"""A loopback Discord for the real process. Start at `server` and `process`."""
