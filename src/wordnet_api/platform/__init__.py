"""What any service needs. Nothing here knows of games or players."""
