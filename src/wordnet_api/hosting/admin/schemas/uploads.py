from enum import auto
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from wordnet_api.hosting.admin.choices import JobStatus
from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Body, Line, Reply, Timestamp, plain_lines

Text = Annotated[str, Field(max_length=100_000), AfterValidator(plain_lines)]


class Accents(Choice):
    FOLD = auto()
    SKIP = auto()
    EXPAND = auto()


class UploadedFile(Body):
    """One file, as either `text` or `base64`."""

    name: Line = Field(examples=["animals.txt"])
    """Its ending, such as `.csv` or `.dic`, helps to tell what it holds."""
    text: str | None = Field(None, examples=["cat\ndog\nfox\n"])
    """What it holds."""
    base64: str | None = Field(None, examples=[None])
    """Its bytes, for a file that is not known to be Unicode text."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.base64 is None):
            raise ValueError("needs either `text` or `base64`")
        return self


def _named_apart(files: list[UploadedFile]) -> list[UploadedFile]:
    if len({file.name for file in files}) < len(files):
        raise ValueError("two files have the same name")
    return files


class Upload(Body):
    """A word list, with the options of `wordnet lexicon add`."""

    id: str = Field(max_length=256, examples=["animals"])
    """The name that games will use: up to 64 letters, digits, `.`, `_` and `-`."""
    files: Annotated[
        list[UploadedFile], Field(min_length=1, max_length=100), AfterValidator(_named_apart)
    ]
    """A word on each line, a table, JSON, or a Hunspell `.dic` together with its `.aff`."""
    language: Line | None = Field(None, examples=[None])
    """Such as `es` or `pt-BR`. Its tiles are built in, or derived. The default is English."""
    tiles: Text | None = Field(None, examples=[None])
    """A tile set: the JSON text that `wordnet lexicon tiles` prints."""
    columns: list[Line] | None = Field(None, max_length=100, examples=[None])
    """A table's columns of words, by heading or number."""
    encoding: Line | None = Field(None, examples=[None])
    """Of `base64` files that are not Unicode, such as `windows-1252`."""
    credits: Text | None = Field(None, examples=[None])
    """The list's source and permission notice."""
    accents: Accents | None = None
    """With the English tiles, read Mädchen as MADCHEN or MAEDCHEN, or skip it."""
    drop_names: bool | None = None
    """Leave out every word with a capital, or none. By default, a list that is mostly in lower
    case loses names such as Paris."""
    family: bool = False
    """Leave out offensive English words."""
    show_all: bool = False
    """Report every word skipped or changed, and not a sample."""
    dry_run: bool = False
    """Report what would be imported, and store nothing."""


class Job(Reply):
    """The import of a word list. Read it again until it is no longer `running`."""

    id: str
    """Its id."""
    lexicon_id: str
    """The list's id."""
    dry_run: bool
    """Whether it stores nothing."""
    status: JobStatus
    """A list is stored whole or not at all."""
    report: str
    """Once it has ended: what `wordnet lexicon add` would print, as plain text."""
    error: str | None
    """Why it `failed`. An option such as `--keep-names` is here the field of a like name."""
    created_at: Timestamp
    """When it began."""
