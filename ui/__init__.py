"""What people read and press, as plain data. Each front end encodes it in its own way."""
