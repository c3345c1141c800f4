"""Running a server for other people."""
