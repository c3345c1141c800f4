"""Creating a game and filling its seats."""

import hashlib
import secrets
from contextlib import suppress

from pydantic_core import from_json

from wordnet_api.catalog.service import rules_and_lexicon
from wordnet_api.core.clock import DAY
from wordnet_api.core.problems import (
    Forbidden,
    GameFull,
    GameNotFinished,
    GameOver,
    GameStarted,
    InvalidRequest,
    NotFound,
)
from wordnet_api.database.base import Conflict
from wordnet_api.games import matches, options, store, turns
from wordnet_api.games.match import Match, Options, Sitter
from wordnet_api.games.matches import Viewer
from wordnet_api.games.schemas.games import NewGame
from wordnet_api.node import Node
from wordnet_engine import Action, Game, Lexicon, Rules


def deal(rules: Rules, lexicon: Lexicon, chosen: Options, seed: str) -> Game:
    opponents = chosen["opponents"]
    return rules.new_game(
        lexicon,
        seed,
        seats=len(opponents) + 1,
        computers=[seat for seat, opponent in enumerate(opponents, 1) if opponent["level"]],
        starter=chosen["starter"],
        word_check=chosen["word_check"],
    )


async def create(
    node: Node, creator: Sitter, asked: NewGame, idempotency_key: str | None, foreground: bool
) -> Match:
    viewer = Viewer(creator.player_id)
    request_key = idempotency_key and _digest(f"{creator.player_id} {idempotency_key}")
    request_hash = request_key and _digest(asked.model_dump_json(exclude_defaults=True))
    if earlier := await _created_earlier(node, viewer, request_key, request_hash):
        return earlier
    rules, lexicon = await rules_and_lexicon(node, asked.rules, asked.lexicon)
    chosen = options.resolve(asked, rules)
    await _admit(node, creator.player_id)
    match = _new_match(node, rules, lexicon, chosen, {0: creator}, asked.seed)
    match.request_key, match.request_hash = request_key, request_hash
    match.start_if_ready(match.created_at)
    if foreground:
        match.start_clock(match.created_at)
    try:
        await matches.save(node, match)
    except Conflict:
        if earlier := await _created_earlier(node, viewer, request_key, request_hash):
            return earlier
        raise
    return await turns.read(node, match.id, viewer, foreground) if match.computer_to_move else match


async def join(node: Node, game_id: str, sitter: Sitter, invite: str | None) -> Match:
    for _ in matches.attempts():
        match = await matches.current(node, game_id, None, node.clock.now())
        seat = match.seat_of(sitter.player_id)
        if seat is not None and (match.sitters[seat].ready or match.over):
            return match
        if seat is None:
            seat = _free_seat(match, invite)
        await _admit(node, sitter.player_id)
        match.sit(seat, sitter, node.clock.now())
        with suppress(Conflict):
            await matches.save(node, match)
            break
    return await matches.current(node, game_id, None, node.clock.now())


async def leave(node: Node, game_id: str, player_id: str) -> None:
    def stand_up(match: Match, now: int) -> None:
        seat = match.seat_of(player_id)
        if match.status == "active":
            raise GameStarted
        if match.status == "finished":
            raise GameOver("The game is finished.")
        if seat is not None and match.status == "waiting":
            match.leave(seat, now)

    try:
        await matches.change(node, game_id, Viewer(player_id), stand_up)
    except NotFound:
        if not await _has_left(node, game_id, player_id):
            raise


async def rematch(node: Node, game_id: str, sitter: Sitter, foreground: bool) -> Match:
    viewer = Viewer(sitter.player_id)
    for _ in matches.attempts():
        old = await matches.current(node, game_id, viewer, node.clock.now())
        if old.status != "finished":
            raise GameNotFinished(f"The game is {old.status}. Only a finished one has a rematch.")
        if old.rematch_id:
            await join(node, old.rematch_id, sitter, None)
            break
        await _admit(node, sitter.player_id)
        with suppress(Conflict):
            await matches.save(node, _propose_rematch(node, old, sitter), old)
            break
    assert old.rematch_id
    return await turns.read(node, old.rematch_id, viewer, foreground)


async def withdraw(node: Node, player_id: str) -> None:
    """Resign every running game of a player, and leave every waiting one."""

    def give_up(match: Match, now: int) -> None:
        seat = match.seat_of(player_id)
        if seat is None or match.over:
            return
        if match.status == "waiting":
            match.leave(seat, now)
        elif not match.game.resigned[seat]:
            match.act(seat, Action("resign"), now)

    for row in await node.db.read(lambda db: store.running_seats(db, player_id)):
        if (await matches.change(node, row["game_id"], None, give_up)).computer_to_move:
            matches.start_settling(node, row["game_id"])


def _new_match(
    node: Node,
    rules: Rules,
    lexicon: Lexicon,
    chosen: Options,
    sitters: dict[int, Sitter],
    seed: str | None = None,
) -> Match:
    now, seed = node.clock.now(), seed or secrets.token_hex(32)
    invited = any(opponent["type"] == "invite" for opponent in chosen["opponents"])
    return Match(
        id=matches.new_id(now),
        game=deal(rules, lexicon, chosen, seed),
        options=chosen,
        sitters=sitters,
        seed=seed,
        invite=secrets.token_hex(12) if invited else None,
        watch_key=secrets.token_hex(12),
        created_at=now,
        updated_at=now,
        due_at=now + round(node.settings.invitation_days * DAY),
    )


def _propose_rematch(node: Node, old: Match, asker: Sitter) -> Match:
    if any(sitter.kind == "deleted" for sitter in old.sitters.values()):
        raise Forbidden("A player of this game has deleted their account.")
    sitters = {
        seat: sitter._replace(ready=sitter.player_id == asker.player_id)
        for seat, sitter in old.sitters.items()
    }
    chosen: Options = {**old.options, "seeded": False}
    match = _new_match(node, old.game.rules, old.game.lexicon, chosen, sitters)
    match.rematch_of, match.invite = old.id, None
    match.start_if_ready(match.created_at)
    old.link_rematch(match.id)
    return match


def _free_seat(match: Match, invite: str | None) -> int:
    invited = matches.same_secret(invite, match.invite)
    in_lobby = match.seats_of_type("open") and not match.rematch_of
    if not (invited if invite is not None else in_lobby):
        raise matches.no_such_game()
    if match.status == "cancelled":
        raise GameOver("The game is cancelled.")
    if free := (match.free_seats("invite") if invited else []) + match.free_seats("open"):
        return free[0]
    raise GameFull


async def _admit(node: Node, player_id: str) -> None:
    """Check that a player may take one more seat."""
    await node.limiter.count("new games", player_id)
    if node.settings.rate_limits:
        seats = await node.db.read(lambda db: store.running_seats(db, player_id))
        held = sum(row["ready"] for row in seats)
        node.limiter.cap("games running or waiting", held, node.settings.max_running_games)


async def _created_earlier(
    node: Node, viewer: Viewer, request_key: str | None, request_hash: str | None
) -> Match | None:
    if not request_key:
        return None
    row = await node.db.read(lambda db: store.by_request(db, request_key))
    if row is None:
        return None
    if row["request_hash"] != request_hash:
        raise InvalidRequest(("header.Idempotency-Key", "was used before, with a different body"))
    return await turns.read(node, row["id"], viewer, foreground=False)


async def _has_left(node: Node, game_id: str, player_id: str) -> bool:
    if not matches.is_game_id(game_id):
        return False
    log = await node.db.read(lambda db: store.log(db, game_id))
    events = (from_json(row["body"]) for row in log if not row["action"])
    return any(event["type"] == "left" and event["player_id"] == player_id for event in events)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
