"""A player's own statistics, kept up as each game finishes."""
