"""The types and bit tricks that every compiled module is written in."""
