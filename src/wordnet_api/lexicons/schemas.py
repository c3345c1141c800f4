from pydantic import Field

from wordnet_api.platform.core.schemas import Reply
from wordnet_engine import DEFAULT_LEXICON


class Lexicon(Reply):
    """A word list."""

    id: str = Field(examples=[DEFAULT_LEXICON])
    """Once a game has used it, its words never change."""
    size: int
    """How many words it has."""
    hash: str
    """The SHA-256 of its `/words`."""
    credits: str
    """Its source and permission notice, as plain text. Show this to your users."""
    recommended: bool = False
    """True of the server's default list, which is the one to offer a new player."""
    definition_credits: str = ""
    """The permission notice of the built-in English definitions. Show it if you show those."""


class LexiconList(Reply):
    """Every word list."""

    lexicons: list[Lexicon]
    """The word lists, the default first."""


class Definition(Reply):
    """One sense of a word."""

    lemma: str = Field(examples=["mouse"])
    """The form that a dictionary lists: mouse, for MICE."""
    part_of_speech: str | None = Field(examples=["noun"])
    """Such as `noun`, `verb` or `adjective`. Null if an imported list gave none."""
    text: str
    """The meaning, as plain text."""


class WordLookup(Reply):
    """Whether a word may be played, and what it means."""

    word: str = Field(examples=["DONUT"])
    """The word, in upper case and without accents."""
    valid: bool
    """Whether the list has it."""
    definitions: list[Definition] = Field(default=[])
    """One or two senses. Empty if the word is not valid, or no sense is known."""
