"""Anonymous questions between a giver and their person."""
