"""The slash commands. Each passes its options on to `ui`."""
