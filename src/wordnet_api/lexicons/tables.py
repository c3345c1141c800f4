from sqlmodel import Field, SQLModel


class LexiconRow(SQLModel, table=True):
    """An imported word list."""

    __tablename__ = "lexicons"

    id: str = Field(primary_key=True)
    hash: str
    size: int
    credits: str
    words: str  # one on each line, unless the list is in parts
    tiles: str | None = None  # its tile set as JSON, or None for the English one
    parts_key: str | None = None


class PartRow(SQLModel, table=True):
    """A piece of a list's words or graphs. Read or written whole, they would stall every game.

    The parts are written before the list's own row, so a list is never seen without them.
    """

    __tablename__ = "lexicon_parts"

    key: str = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    data: bytes


class UsedLexiconRow(SQLModel, table=True):
    """An imported list that has been played with. For a game, a trigger adds the row.

    Its foreign key settles the race between a list's first game and its removal: one of them fails.
    """

    __tablename__ = "used_lexicons"

    id: str = Field(primary_key=True, foreign_key="lexicons.id")


class DefinitionsRow(SQLModel, table=True):
    """Some of an imported list's definitions. A row for each word would stall games on import."""

    __tablename__ = "definitions"

    lexicon_id: str = Field(primary_key=True, foreign_key="lexicons.id", ondelete="CASCADE")
    page: int = Field(primary_key=True)
    senses: str  # JSON: for each word, a list of [lemma, part of speech, text]
