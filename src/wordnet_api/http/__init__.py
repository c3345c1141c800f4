"""What every route shares: request handling, error replies, origins and OpenAPI."""
