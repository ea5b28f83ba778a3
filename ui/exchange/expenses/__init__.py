"""Where the company pays: guests' claims, and the host's export."""
