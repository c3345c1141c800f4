from enum import auto

from wordnet_api.platform.core.choices import Choice


class PuzzleStatus(Choice):
    """`solved` by a play with the top score, or `failed` by giving up or using every try."""

    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()
