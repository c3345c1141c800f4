"""One log for each player, of all that concerns them."""
