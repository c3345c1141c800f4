from pydantic import Field

from wordnet_api.platform.core.schemas import Reply
from wordnet_engine import DEFAULT_LEXICON


class Letter(Reply):
    """One letter of a tile set."""

    letter: str = Field(examples=["Ñ"])
    """One to three characters, in upper case and NFC."""
    count: int = Field(examples=[1])
    """How many tiles have it. With none, only a wild or key can play it."""
    value: int = Field(examples=[8])
    """What it is worth."""
    vowel: bool
    """Whether it counts as a vowel in Bridge's opening rack."""


class TileSet(Reply):
    """An alphabet, with counts and values."""

    id: str
    """Its name."""
    language: str = Field(examples=["es"])
    """A BCP 47 tag."""
    letters: list[Letter]
    """Its letters, in order."""
    spellings: dict[str, str] = Field(examples=[{"Á": "A"}])
    """What to lay for written characters that are not its letters."""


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
    language: str = Field(examples=["en"])
    """A BCP 47 tag."""
    letters: list[Letter]
    """The letters of its tile set. `/rules/{id}?lexicon=` gives the tiles of a game on it."""
    spellings: dict[str, str] = Field(examples=[{"É": "E"}])
    """What to lay for written characters that are not its letters. A word is put in upper case
    and respelled by these, and then split by taking the longest letter from the left."""
    recommended: bool = False
    """True of the server's default list, which is the one to offer a new player."""
    built_in: bool = False
    """Whether it comes with the server. The languages of such lists have ratings."""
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
    """The word as the list's tiles spell it, or as it was sent if they cannot."""
    valid: bool
    """Whether the list has it."""
    definitions: list[Definition] = Field(default=[])
    """One or two senses. Empty if the word is not valid, or no sense is known."""
