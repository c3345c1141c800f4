"""A client for Word Net servers. These names and those in `models` are the public surface."""

from wordnet_client import models
from wordnet_client._async.client import AsyncClient
from wordnet_client._sync.client import Client
from wordnet_client.errors import ApiError, NetworkError, WordNetError

__all__ = ["ApiError", "AsyncClient", "Client", "NetworkError", "WordNetError", "models"]
