"""What every route shares: middleware, dependencies, error replies, streams and OpenAPI."""
