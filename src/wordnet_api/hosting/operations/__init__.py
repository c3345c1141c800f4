"""Health, metrics, the sweeper and the playable page."""
