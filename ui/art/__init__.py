"""What the pictures of every game share: palette, type, canvas, dice and the printed sheet."""
