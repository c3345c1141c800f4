"""What the compiled generators share."""
