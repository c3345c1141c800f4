"""Checking the tokens of an OpenID Connect provider."""
