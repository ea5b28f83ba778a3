"""What people see at any table: joining, the host's controls, and the parts games build from."""
