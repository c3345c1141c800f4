"""The requests and replies of the routes for staff."""
