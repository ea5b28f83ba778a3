"""Gift Dice on the big screen."""
