"""Hosting without Discord: the start page, and what `partydice link` asks of the server."""
