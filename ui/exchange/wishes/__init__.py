"""What guests wish for, where they live, and what they cannot receive."""
