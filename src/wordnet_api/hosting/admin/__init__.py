"""What staff can do, by route or by command, and the log of it."""
