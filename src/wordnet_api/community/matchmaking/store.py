"""The queries for matchmaking."""

import hashlib
from collections.abc import Sequence

from sqlmodel import col, delete, select

from wordnet_api.community.matchmaking.tables import QueueRow, SeekRow
from wordnet_api.community.pools import pool_of
from wordnet_api.community.ratings import store as ratings
from wordnet_api.games.model.choices import Against
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.store.tables import GameRow
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.people.presence import store as presence
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session


def terms_of(game: HostedGame) -> str:
    options = game.options.model_dump_json(exclude={"against"})
    return hashlib.sha256(f"{game.rules.id} {game.lexicon_id} {options}".encode()).hexdigest()[:32]


def seek_for(session: Session, game: HostedGame) -> SeekRow:
    """The row for a game that has only its host."""
    (host,) = game.players
    return SeekRow(
        game_id=game.id,
        terms=terms_of(game),
        player_id=host.id,
        kind=host.kind,
        against=game.options.against,
        rating=ratings.skill_of(session, host.id, pool_of(game)).rating,
    )


def remove(session: Session, game_id: str) -> None:
    session.exec(delete(SeekRow).where(col(SeekRow.game_id) == game_id))


def lock_queue(session: Session, terms: str) -> None:
    queue = terms[:2]  # so that there are never more than 256
    if not session.get(QueueRow, queue, with_for_update=True):
        add_unless_there(session, QueueRow(id=queue))
        session.get_one(QueueRow, queue, with_for_update=True)


def due(session: Session, terms: str, now: int, most: int) -> Sequence[str]:
    """The games on these terms that may have expired, or lost their host."""
    its_terms = select(SeekRow.terms).where(SeekRow.game_id == GameRow.id).scalar_subquery()
    query = select(GameRow.id).where(col(GameRow.due_at) <= now, its_terms == terms)
    return session.exec(query.order_by(col(GameRow.due_at)).limit(most)).all()


def same_as(session: Session, mine: SeekRow) -> str | None:
    """The game in which the player is waiting for just this already."""
    query = select(SeekRow).where(SeekRow.player_id == mine.player_id)
    for seek in session.exec(query.order_by(SeekRow.game_id)):
        if (seek.terms, seek.against) == (mine.terms, mine.against):
            return seek.game_id
    return None


def nearest(session: Session, mine: SeekRow, online_at: int | None) -> str | None:
    """The game that suits both sides, and whose host is nearest in rating."""
    suitable = select(SeekRow.game_id, SeekRow.rating).where(
        SeekRow.terms == mine.terms,
        SeekRow.player_id != mine.player_id,
        col(SeekRow.against).in_(Against.admitting(mine.kind)),
        col(SeekRow.kind).in_([kind for kind in PlayerKind if mine.against.admits(kind)]),
        ~blocks.kept_apart(mine.player_id, SeekRow.player_id),
    )
    if online_at is not None:
        suitable = suitable.where(presence.is_online(SeekRow.player_id, online_at))
    rating, game_id = col(SeekRow.rating), col(SeekRow.game_id)
    above = suitable.where(rating >= mine.rating).order_by(rating, game_id)
    below = suitable.where(rating < mine.rating).order_by(rating.desc(), game_id.desc())
    found = [row for query in (above, below) for row in session.exec(query.limit(1))]
    return min(((abs(theirs - mine.rating), id_) for id_, theirs in found), default=(0, None))[1]
