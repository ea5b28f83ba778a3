"""The reveal of the Santas, and the souvenir."""
