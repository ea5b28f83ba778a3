"""Opening a party of any kind, joining it, and starting it."""
