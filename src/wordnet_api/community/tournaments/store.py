"""The queries for tournaments."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, false, tuple_
from sqlmodel import col, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from wordnet_api.community.tournaments.choices import Entry, Part
from wordnet_api.community.tournaments.tables import (
    MemberRow,
    PairingRow,
    TournamentGameRow,
    TournamentRow,
)
from wordnet_api.games.model.choices import Status
from wordnet_api.games.store import finding
from wordnet_api.games.store.tables import GameRow, SeatRow
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping.outage import LEAST_TIME_LEFT, Outage

_IS_ENTRANT = col(MemberRow.part).in_([part for part in Part if part.is_entrant])
_DUE_FOR_PLAYER = Prebuilt(
    select(TournamentRow.id, TournamentRow.due_at)
    .join_from(MemberRow, TournamentRow)
    .where(col(MemberRow.player_id) == bindparam("player"), col(MemberRow.is_over) == false())
)
_ITS_TOURNAMENT = select(GameRow.tournament_id).where(GameRow.id == SeatRow.game_id)
_AT_A_BOARD = Prebuilt(
    finding.of_player(bindparam("player"), Status.ACTIVE)
    .where(_ITS_TOURNAMENT.scalar_subquery() == bindparam("tournament"))
    .limit(1)
)


def by_id(session: Session, tournament_id: str) -> TournamentRow | None:
    return session.get(TournamentRow, tournament_id)


def lock(session: Session, tournament_id: str) -> TournamentRow:
    return session.get_one(
        TournamentRow, tournament_id, with_for_update={"key_share": True}, populate_existing=True
    )


def by_request(session: Session, request_key: str) -> TournamentRow | None:
    query = select(TournamentRow).where(TournamentRow.request_key == request_key)
    return session.exec(query).first()


def by_code(session: Session, code: str) -> TournamentRow | None:
    return session.exec(select(TournamentRow).where(TournamentRow.code == code)).first()


def due(session: Session, now: int) -> Sequence[str]:
    return session.exec(select(TournamentRow.id).where(col(TournamentRow.due_at) <= now)).all()


def due_for_player(session: Session, player_id: str) -> dict[str, int]:
    """When each of their unfinished tournaments is due. A bot's inbox asks before every move."""
    rows = session.fetch(_DUE_FOR_PLAYER, player=player_id)
    return {row.id: row.due_at for row in rows if row.due_at is not None}


def page(
    session: Session, member_id: str | None, status: Status | None, before: str | None, most: int
) -> Sequence[TournamentRow]:
    """A member's tournaments, or else the open ones."""
    query, order = select(TournamentRow), col(TournamentRow.id)
    if member_id:
        takes_part = _IS_ENTRANT | (col(TournamentRow.organiser_id) == MemberRow.player_id)
        query = query.join(MemberRow).where(MemberRow.player_id == member_id, takes_part)
        order = col(MemberRow.tournament_id)
    else:
        query = query.where(TournamentRow.entry == Entry.OPEN)
    if status:
        query = query.where(TournamentRow.status == status)
    if before:
        query = query.where(order < before)
    return session.exec(query.order_by(order.desc()).limit(most)).all()


def count_organised(session: Session, player_id: str) -> int:
    """The unfinished ones."""
    unfinished = col(TournamentRow.status).in_([Status.WAITING, Status.ACTIVE])
    query = select(func.count()).where(TournamentRow.organiser_id == player_id, unfinished)
    return session.exec(query).one()


def give_back(session: Session, outage: Outage) -> None:
    """One that waits for its organiser does not expire in an outage."""
    running_out = select(TournamentRow).where(col(TournamentRow.due_at) > outage.began_at)
    for row in session.exec(running_out.with_for_update(key_share=True)).all():
        if row.status is Status.WAITING:
            row.expires_at = max(row.expires_at + outage.length, outage.ended_at + LEAST_TIME_LEFT)


def members(session: Session, tournament_id: str) -> Sequence[MemberRow]:
    query = select(MemberRow).where(MemberRow.tournament_id == tournament_id)
    return session.exec(query.order_by(col(MemberRow.number))).all()


def entrants(session: Session, tournament_id: str) -> Sequence[tuple[MemberRow, PlayerRow]]:
    query = select(MemberRow, PlayerRow).join(PlayerRow)
    query = query.where(MemberRow.tournament_id == tournament_id, _IS_ENTRANT)
    return session.exec(query.order_by(col(MemberRow.number))).all()


def count_entrants(session: Session, tournament_ids: Collection[str]) -> dict[str, int]:
    query = select(MemberRow.tournament_id, func.count())
    query = query.where(col(MemberRow.tournament_id).in_(tournament_ids), _IS_ENTRANT)
    return dict(session.exec(query.group_by(MemberRow.tournament_id)).all())


def next_number(session: Session, tournament_id: str) -> int:
    query = select(func.max(MemberRow.number)).where(MemberRow.tournament_id == tournament_id)
    return session.exec(query).one() + 1


def member(session: Session, tournament_id: str, player_id: str) -> MemberRow | None:
    this_one = MemberRow.player_id == player_id, MemberRow.tournament_id == tournament_id
    query = select(MemberRow).where(*this_one).execution_options(populate_existing=True)
    return session.exec(query).first()


def numbered(session: Session, pairing: PairingRow) -> list[MemberRow]:
    """A pairing's members, in seat order."""
    numbers = [number for number in (pairing.first, pairing.second) if number is not None]
    return [session.get_one(MemberRow, (pairing.tournament_id, number)) for number in numbers]


def entered_by(session: Session, player_id: str, among: Collection[str] | None = None) -> list[str]:
    """The ids of the tournaments in which a player is or was an entrant."""
    query = select(MemberRow.tournament_id).where(MemberRow.player_id == player_id, _IS_ENTRANT)
    if among is not None:
        query = query.where(col(MemberRow.tournament_id).in_(among))
    return sorted(session.exec(query))


def mark_members_over(session: Session, tournament_id: str) -> None:
    its_members = col(MemberRow.tournament_id) == tournament_id
    session.exec(update(MemberRow).where(its_members).values(is_over=True))


def pairings(
    session: Session,
    tournament_id: str,
    round_number: int | None = None,
    after: tuple[int, int] | None = None,
    most: int | None = None,
) -> Sequence[PairingRow]:
    """`after` is a round and a board."""
    order: tuple[Any, ...] = col(PairingRow.round), col(PairingRow.board)
    query = select(PairingRow).where(PairingRow.tournament_id == tournament_id)
    if round_number is not None:
        query = query.where(PairingRow.round == round_number)
    if after:
        query = query.where(tuple_(*order) > after)
    return session.exec(query.order_by(*order).limit(most)).all()


def unfinished_pairings(session: Session, tournament: TournamentRow) -> Sequence[PairingRow]:
    this_round = PairingRow.tournament_id == tournament.id, PairingRow.round == tournament.round
    return session.exec(select(PairingRow).where(*this_round, PairingRow.games_left > 0)).all()


def is_at_a_board(session: Session, tournament_id: str, player_id: str) -> bool:
    """Whether the player has a game of the tournament running."""
    return bool(session.fetch(_AT_A_BOARD, player=player_id, tournament=tournament_id))


def members_out(session: Session, tournament_id: str) -> dict[int, Part]:
    """Those who have withdrawn or been removed, by number."""
    is_out = col(MemberRow.part).in_([part for part in Part if part.is_out])
    query = select(MemberRow).where(MemberRow.tournament_id == tournament_id, is_out)
    return {member.number: member.part for member in session.exec(query)}


def games_of(session: Session, listed: Sequence[PairingRow]) -> Sequence[TournamentGameRow]:
    """Those of every round from the first of these pairings to the last."""
    game = TournamentGameRow
    its_rounds = col(game.round).between(listed[0].round, listed[-1].round)
    query = select(game).where(game.tournament_id == listed[0].tournament_id, its_rounds)
    return session.exec(query.order_by(col(game.number))).all()


def games_due(session: Session, game_ids: Collection[str]) -> dict[str, int]:
    query = select(GameRow.id, GameRow.due_at).where(col(GameRow.id).in_(game_ids))
    found = session.exec(query) if game_ids else ()
    return {game_id: due_at for game_id, due_at in found if due_at is not None}


def finished_games(tournament_id: str) -> SelectOfScalar[str]:
    game = TournamentGameRow
    return select(game.game_id).where(
        game.tournament_id == tournament_id, game.status == Status.FINISHED
    )
