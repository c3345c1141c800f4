"""Positions in which to find the best play: what one is, and making them by self-play."""
