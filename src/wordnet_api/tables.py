"""Every feature's tables, for Alembic and for whatever else needs the whole schema."""

from importlib import import_module
from pathlib import Path

from sqlmodel import SQLModel

_PACKAGE = Path(__file__).parent

for _file in sorted(_PACKAGE.glob("*/**/tables.py")):
    import_module(".".join([__package__, *_file.relative_to(_PACKAGE).with_suffix("").parts]))

metadata = SQLModel.metadata
