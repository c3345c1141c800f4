"""Describing the rule sets, for clients that draw and explain them."""
