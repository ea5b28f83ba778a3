"""`/wishwell tournament`: its invitation, its standings, and the races in its rooms."""
