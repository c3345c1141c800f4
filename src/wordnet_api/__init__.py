"""The HTTP service. Its public surface is the API and the `wordnet` command, not these modules."""
