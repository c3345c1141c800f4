from tests.support.databases import blank_url, postgres

__all__ = ["blank_url", "postgres"]
