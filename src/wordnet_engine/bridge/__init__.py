"""Bridge: two networks grow from opposite sides of a square board and race to join."""
