"""The Wishing Well, as people see it."""
