"""Finished games: writing them down, verifying them and reviewing them."""
