"""Who plays, and how they stand with one another."""
