"""Games: their seats, clock, actions and records."""
