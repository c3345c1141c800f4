"""`wordnet verify`: one record, or a file of them as an export or the arena writes it."""

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import typer

from wordnet_api.cli.common import fail, missing_database, read_file, with_services
from wordnet_engine import (
    BadRecord,
    Game,
    HouseRules,
    Lexicon,
    Malformed,
    Record,
    TileSet,
    read_word_list,
)

_SPACE = re.compile(r"\s*")


def verify(
    file: Annotated[
        Path, typer.Argument(help="A game's record, an export of games, or the arena's records.")
    ],
    deal_hash: Annotated[
        str | None, typer.Option(help="The deal_hash that the game showed when it began.")
    ] = None,
    words: Annotated[
        Path | None, typer.Option(help="The word list of any game whose own is not built in.")
    ] = None,
) -> None:
    """Replay game records, and check each one's deal, every play and the result."""
    entries, find_words = list(_documents(file)), cache(partial(_lexicon, words))
    if not entries:
        fail(f"{file} holds no records.")
    if deal_hash is not None:
        entries = _with_deal(entries, deal_hash.strip().lower(), file)
    failed = 0
    for line, entry in entries:
        where = f"Line {line}: " if len(entries) > 1 else ""
        try:
            record = Record.from_json(_record_in(entry))
            game = record.verify(
                find_words(record.lexicon, record.tiles, record.as_json()["lexicon_hash"])
            )
            _check_summary(entry, game)
        except (BadRecord, Malformed) as error:
            if len(entries) == 1:
                fail(f"{file} does not verify. {error}")
            failed += 1
            typer.echo(f"{where}Does not verify. {error}", err=True)
        else:
            typer.echo(where + _result(game))
    if failed:
        fail(f"Of the {len(entries):,} records in {file}, {failed:,} did not verify.")
    if len(entries) > 1:
        typer.echo(f"All {len(entries):,} records verify. Check a game's deal with --deal-hash.")
    elif deal_hash is None:
        typer.echo(f"The deal was fair if the game showed this deal_hash: {record.deal_hash}")


def _documents(file: Path) -> Iterator[tuple[int, Any]]:
    """Each JSON value in the file, with the line that it starts on."""
    raw, decoder = read_file(file), json.JSONDecoder()
    try:
        text = raw.decode(json.detect_encoding(raw))
        line, start, end = 1, 0, 0
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            line, start = line + text.count("\n", start, space.end()), space.end()
            value, end = decoder.raw_decode(text, start)
            yield line, value
    except (ValueError, RecursionError) as error:
        fail(f"{file} is not JSON: {error}")


def _record_in(entry: Any) -> Any:
    return entry.get("record", entry) if isinstance(entry, dict) else entry


def _with_deal(entries: list[tuple[int, Any]], deal_hash: str, file: Path) -> list[tuple[int, Any]]:
    dealt = [
        (line, entry)
        for line, entry in entries
        if isinstance(record := _record_in(entry), dict) and record.get("deal_hash") == deal_hash
    ]
    if not dealt:
        fail(f"{file} does not verify. It is of another deal than the one that you were shown.")
    return dealt


def _check_summary(entry: dict[str, Any], game: Game) -> None:
    """An export's summary is what people read, so it must tell the same story as its record."""
    if "record" not in entry or "game" not in entry:
        return
    assert game.outcome
    try:
        summary = entry["game"]
        told = summary["rules"], [seat["score"] for seat in summary["seats"]], summary["outcome"]
        house_rules = summary.get("options", {}).get("house_rules")
    except (AttributeError, KeyError, TypeError):
        raise BadRecord("Its `game` is not a game's summary.") from None
    if told != (game.rules.id, list(game.scores), game.outcome.as_json()):
        raise BadRecord("Its `game` gives other rules, scores or winners than a replay does.")
    if HouseRules.from_json(house_rules or {}) != game.rules.house_rules:
        raise BadRecord("Its `game` gives other house rules than its record does.")


def _result(game: Game) -> str:
    assert game.outcome
    scores, winners = (", ".join(map(str, each)) for each in (game.scores, game.outcome.winners))
    rules = game.rules.id
    if game.rules.house_rules:
        rules += f" with the house rules {json.dumps(game.rules.house_rules.as_json())}"
    return (
        f"Verified: {rules}, ended by {game.outcome.reason}. "
        f"Scores: {scores}. Winning seats: {winners}."
    )


def _lexicon(words: Path | None, lexicon_id: str, tiles: TileSet, words_hash: str) -> Lexicon:
    built_in = Lexicon.built_in_facts().get(lexicon_id)
    # A list that was imported before its id became a built-in list's has other words.
    if built_in and (built_in.hash == words_hash or (not words and missing_database())):
        return Lexicon.built_in(lexicon_id)
    if words:
        found = read_word_list(read_file(words), tiles=tiles)
        return Lexicon(lexicon_id, found.words, tiles=tiles)

    from wordnet_api.platform.core.problems import NotFound
    from wordnet_api.wiring import Services

    async def find(services: Services) -> Lexicon | None:
        try:
            return await services.lexicons.words(lexicon_id)
        except NotFound:
            return None

    if missing_database() or (lexicon := with_services(find)) is None:
        fail(
            f"A game used the word list {lexicon_id!r}. Save it from the server's "
            "/v1/lexicons/{id}/words, and pass that file as --words."
        )
    return lexicon
