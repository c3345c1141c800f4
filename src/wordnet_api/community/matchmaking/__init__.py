"""Pairing players who ask for the same kind of game."""
