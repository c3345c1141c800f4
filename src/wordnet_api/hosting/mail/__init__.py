"""Email: confirming an address, resetting a password, and reminders."""
