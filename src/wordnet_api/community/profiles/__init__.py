"""What any player may know of an account or a bot."""
