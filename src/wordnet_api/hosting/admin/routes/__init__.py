"""The routes for staff. Each asks for `ModeratorDep` or `AdminDep`."""
