"""Looking at rules and positions, outside any game."""
