"""Who is online, on any node."""
