"""The few fixed phrases that players can say to each other in a game."""
