"""What concerns no one party: help, privacy, language, and the list of games."""
