"""The shapes of requests and replies about games."""
