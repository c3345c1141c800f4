"""Reads the data that ships with the engine."""

from importlib.resources import files


def read_bytes(*path: str) -> bytes:
    return files("wordnet_engine.lexicon").joinpath("data", *path).read_bytes()


def read_text(*path: str) -> str:
    return files("wordnet_engine.lexicon").joinpath("data", *path).read_text("utf-8")
