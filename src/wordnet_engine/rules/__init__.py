"""What any rule set says of a position: whether a play is legal, and which are best."""
