"""What Gift Dice and Secret Santa share: the exchange of gifts, as people see it."""
