"""People without Discord: the join link, invitations, own links, and guests in someone's care."""
