"""What can be done with a game. Each loads it, changes it and commits it."""
