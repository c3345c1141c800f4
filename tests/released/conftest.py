from tests.support.databases import postgres

__all__ = ["postgres"]
