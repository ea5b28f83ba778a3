"""Guests' pages: the way in by a join link or an invitation, and each guest's own page."""
