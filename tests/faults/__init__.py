"""The real process under faults."""
