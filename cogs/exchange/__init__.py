"""The gift exchange as people see it: what Gift Dice and Secret Santa share."""
