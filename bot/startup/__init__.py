"""Starting the process: its settings, checks, lock, log and connection."""
