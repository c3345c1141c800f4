"""A game in progress, and what each seat may know of it."""
