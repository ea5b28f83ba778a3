"""The invitation, and coming and going."""
