"""Posting every feed entry to the operator's own service."""
