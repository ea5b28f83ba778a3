"""The host's panel, and what hosts do at a party of any kind."""
