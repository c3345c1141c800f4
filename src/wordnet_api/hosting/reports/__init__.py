"""What players tell the staff about each other."""
