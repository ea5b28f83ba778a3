"""What people upload, made small within a bounded amount of memory."""
