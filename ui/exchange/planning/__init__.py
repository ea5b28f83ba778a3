"""What a host says about the party: details, dates, settings and updates."""
