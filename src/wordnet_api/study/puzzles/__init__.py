"""Positions in which to find the best play, and each player's tries at them."""
