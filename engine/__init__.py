"""The rules: pure functions with no Discord, no I/O, no clock and no wording."""
