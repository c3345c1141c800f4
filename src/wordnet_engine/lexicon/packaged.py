"""The word lists and definitions that ship with the engine."""

import gzip
import lzma
from functools import cache
from typing import NamedTuple, cast

from wordnet_engine.lexicon.data_files import read_bytes, read_text
from wordnet_engine.lexicon.tile_set import TileSet

DEFAULT_LEXICON = "family-2"
"""The list of any game, search or match that names none."""

# Stated here so that the lists can be described without being loaded. A test checks them.
_SIZES_AND_HASHES = {
    "family-1": (77_692, "70ba40e9f2db552ba806a093efd7e385a28c5a959f7a6675e55167def6e1a6ce"),
    "family-2": (80_452, "2b2ed22f71e83ceb715766a1b8c262a904dbd33b4a5ea3b741e12da32f0e1ee8"),
    "family-80": (252_034, "ac79ae901dc7fb65772ea544044db1e61043714ceed6e5f1f49e06ef8bab3dc6"),
    "spanish-1": (541_121, "3a42189da234136e107236e802c5d02317f7460af70c7a096642c7c21fd4c4cc"),
    "french-1": (407_818, "6020000f3eb18a5545a5e42c47656d50ec08d2d60602505566536496fd317620"),
}
_LANGUAGES_AND_NOTICES = {
    "spanish-1": ("es", "spanish-notice.txt"),
    "french-1": ("fr", "french-notice.txt"),
}


class Facts(NamedTuple):
    """What a built-in list would say of itself once loaded."""

    id: str
    size: int
    hash: str
    credits: str
    tiles: TileSet


def facts() -> dict[str, Facts]:
    return {
        id: Facts(id, *stated, _notice(id), tiles(id)) for id, stated in _SIZES_AND_HASHES.items()
    }


def words(id: str) -> list[str]:
    if id == "family-1":
        return list(family_sizes())
    if id in _LANGUAGES_AND_NOTICES:
        return lzma.decompress(read_bytes(f"{id}.txt.xz")).decode().split()
    return gzip.decompress(read_bytes(f"{id}.txt.gz")).decode().split()


def tiles(id: str) -> TileSet:
    """The tile set of a built-in list."""
    language = _LANGUAGES_AND_NOTICES[id][0] if id in _LANGUAGES_AND_NOTICES else "en"
    return cast(TileSet, TileSet.built_in(language))


@cache
def _notice(id: str) -> str:
    if id in _LANGUAGES_AND_NOTICES:
        return read_text(_LANGUAGES_AND_NOTICES[id][1])
    return scowl_notice()


@cache
def family_sizes() -> dict[str, int]:
    """Each word of `family-1` with its SCOWL size: 10 for the commonest, up to 60."""
    fields = read_text("family-1.txt").split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


@cache
def offensive_words() -> frozenset[str]:
    """`offensive-1`, which the rules of Hex name."""
    return _listed("offensive-1.txt")


@cache
def all_offensive_words() -> frozenset[str]:
    return offensive_words() | _listed("offensive-2.txt")


def _listed(name: str) -> frozenset[str]:
    lines = read_text(name).splitlines()
    return frozenset(word for line in lines if (word := line.partition("#")[0].strip()))


@cache
def scowl_notice() -> str:
    return read_text("scowl-notice.txt")


@cache
def definitions() -> bytes:
    return lzma.decompress(read_bytes("definitions.txt.xz"))


@cache
def wordnet_notice() -> str:
    return read_text("wordnet-notice.txt")
