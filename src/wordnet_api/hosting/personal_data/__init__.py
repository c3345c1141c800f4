"""Giving a player what is stored about them."""
