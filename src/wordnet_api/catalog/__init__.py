"""Rule sets and word lists."""
