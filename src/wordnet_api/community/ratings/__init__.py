"""Ratings, their history, and leaderboards."""
