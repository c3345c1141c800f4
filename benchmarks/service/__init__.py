"""Benchmarks of real server processes on loopback. Run each from the root of the checkout."""
