"""What lies above a single game."""
