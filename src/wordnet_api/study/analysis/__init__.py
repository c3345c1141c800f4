"""Verdicts and plays for any position, outside a game."""
