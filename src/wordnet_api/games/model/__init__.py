"""A game as values. Nothing here does I/O or reads the time."""
