"""What a try, a hint and giving up do to a player's progress and to the ratings."""

from dataclasses import dataclass
from typing import Any

import orjson

from wordnet_api.people.players.player import Player, PlayerKind
from wordnet_api.people.skill import rate
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles import store
from wordnet_api.study.puzzles.choices import PuzzleStatus
from wordnet_api.study.puzzles.tables import ProgressRow, PuzzleRow
from wordnet_engine import Puzzle


@dataclass(slots=True)
class Solving:
    """One player at an open puzzle, in a transaction that has locked them."""

    session: Session
    player: Player
    row: PuzzleRow
    puzzle: Puzzle
    progress: ProgressRow

    def attempt(self, play: dict[str, Any]) -> None:
        """`play` is legal, and its tiles are in order."""
        attempts = orjson.loads(self.progress.attempts)
        if any(play["tiles"] == earlier["tiles"] for earlier in attempts):
            return
        attempts.append(play)
        self.progress.attempts = orjson.dumps(attempts).decode()
        solves = play["score"] >= self.puzzle.best_score
        self._rate(won=solves)
        if solves or len(attempts) == self.row.tries:
            self._close(PuzzleStatus.SOLVED if solves else PuzzleStatus.FAILED, play["score"])

    def hint(self) -> None:
        self.progress.hinted = True
        self._rate(won=False)

    def give_up(self) -> None:
        self._rate(won=False)
        self._close(PuzzleStatus.FAILED, score=0)

    def _close(self, status: PuzzleStatus, score: int) -> None:
        self.progress.status, self.progress.open_for = status, None
        self.progress.as_guest = self.player.kind is PlayerKind.GUEST
        if self.row.round:
            self.progress.points = 100 * score // self.puzzle.best_score

    def _rate(self, won: bool) -> None:
        """The first thing that a player does decides it, so walking away saves no rating."""
        if not self.row.is_rated or self.progress.rating_change is not None:
            return
        # Guests cost nothing to make, and a bot solves everything.
        moves_puzzle = self.player.kind is PlayerKind.ACCOUNT
        if moves_puzzle:
            self.session.refresh(self.row, with_for_update={"key_share": True})
        solver = store.solver(self.session, self.player.id, self.puzzle.rules.game)
        before = solver.skill
        after, its_own = rate([before, self.row.skill], [1, 2] if won else [2, 1])
        solver.mu, solver.sigma = after
        solver.played, solver.won = solver.played + 1, solver.won + won
        self.session.add(solver)
        self.progress.rating_change = after.rating - before.rating
        if moves_puzzle:
            self.row.mu, self.row.sigma = its_own
