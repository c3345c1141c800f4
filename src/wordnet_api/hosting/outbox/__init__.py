"""What webhooks and mail share: a queue in the database, and the task that empties it."""
