"""What people see: commands, buttons, messages and pictures."""
