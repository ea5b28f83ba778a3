"""Gift Dice, as people see it."""
