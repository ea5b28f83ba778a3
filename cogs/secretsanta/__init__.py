"""A plain Secret Santa, as people see it."""
