"""How a game of Hex goes on, and how it ends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from wordnet_engine.errors import IllegalAction, IllegalPlay, Violation
from wordnet_engine.game.game import Facts, Game, with_item
from wordnet_engine.hex.generator import has_play
from wordnet_engine.hex.setup import GRID, KEY_SPACES, RACK_SIZE
from wordnet_engine.lexicon.packaged import offensive_words
from wordnet_engine.values.actions import Action
from wordnet_engine.values.events import Adjustment, Outcome
from wordnet_engine.values.placements import Placements, read_placements, write_placements
from wordnet_engine.values.tiles import Tiles, face_value, lacking
from wordnet_engine.values.verdicts import Verdict, listed


@dataclass(frozen=True, slots=True)
class HexDetails:
    free_key_spaces: tuple[str, ...]
    open_play: Placements
    idle_turns: int

    def as_json(self, last_play: int | None = None) -> dict[str, Any]:
        return {
            "game": "hex",
            "free_key_spaces": list(self.free_key_spaces),
            "challengeable": last_play if self.open_play else None,
            "challengeable_tiles": [tile.as_json() for tile in self.open_play],
            "idle_turns": self.idle_turns,
        }


class OpenPlay(NamedTuple):
    """A play that may be challenged, with what it takes to undo it."""

    seat: int
    tiles: Placements
    score: int
    rack: Tiles
    idle_turns: int


@dataclass(frozen=True, kw_only=True)
class HexGame(Game):
    idle_turns: int = 0
    """Turns in a row that left no tile on the board."""
    open_play: OpenPlay | None = field(default=None, repr=False)

    def _turn_actions(self) -> tuple[str, ...]:
        if self._went_out() is not None:
            return ("pass", "challenge")
        actions = ("play", "pass", "exchange") if self._can_exchange() else ("play", "pass")
        return (*actions, "challenge") if self.open_play else actions

    def _why_not(self, action_type: str) -> str:
        if self._went_out() is not None:
            return "The last play would end the game: challenge it, or pass to accept it."
        if action_type == "exchange":
            return f"An exchange needs 7 tiles in the bag, which holds {len(self.bags[0])}."
        if self.setup.word_check != "challenge":
            return "This game checks each word as it is played, so there is nothing to challenge."
        return "No play is open to challenge."

    def _act(self, seat: int, action: Action) -> tuple[Self, Facts]:
        if action.type == "play":
            return self._play(seat, action.tiles)
        if action.type == "challenge" and self.open_play:
            return self._challenge(self.open_play)
        game = self._with(idle_turns=self.idle_turns + 1, open_play=None)
        if action.type != "exchange":
            return game, {}
        if not action.exchanged:
            raise IllegalAction("Name at least one tile to exchange.")
        if missing := lacking(self.racks[seat], action.exchanged):
            raise IllegalAction(f"Your rack is short of {listed(missing[:RACK_SIZE])}.")
        return game._after_swap(seat, action.exchanged), {"count": len(action.exchanged)}

    def _play(self, seat: int, tiles: Placements) -> tuple[Self, Facts]:
        verdict = self._legal(seat, tiles)
        open_play = None
        if self.setup.word_check == "challenge":
            if self.board.alphabet.is_english:
                self._refuse_offensive(verdict)
            open_play = OpenPlay(seat, tiles, verdict.score, self.racks[seat], self.idle_turns)
        game = self._after_play(seat, tiles, verdict.score, idle_turns=0, open_play=open_play)
        return game, {"tiles": tiles, "verdict": verdict}

    def _refuse_offensive(self, verdict: Verdict) -> None:
        if faults := tuple(
            Violation(
                "offensive_word",
                "word",
                f"The word from {word.cells[0]} to {word.cells[-1]} is not allowed at this table.",
                word.cells,
            )
            for word in verdict.words
            if word.text in offensive_words() and word.text not in self.lexicon
        ):
            raise IllegalPlay(faults)

    def _challenge(self, play: OpenPlay) -> tuple[Self, Facts]:
        board = self.board.without_tiles(play.tiles)
        if self.rules.judge(board, play.tiles, self.lexicon).legal:
            return self._with(open_play=None), {"upheld": False}
        drawn = self.racks[play.seat][len(play.rack) - len(play.tiles) :]
        game = self._with(
            board=board,
            racks=with_item(self.racks, play.seat, play.rack),
            bags=(self._shuffled(self.bags[0] + drawn),),
            scores=with_item(self.scores, play.seat, self.scores[play.seat] - play.score),
            idle_turns=play.idle_turns + 1,
            open_play=None,
        )
        return game, {"upheld": True, "tiles": play.tiles}

    def _can_exchange(self) -> bool:
        return len(self.bags[0]) >= RACK_SIZE

    def _went_out(self) -> int | None:
        # A rack is refilled while the bag lasts, so an empty rack means an empty bag.
        return self.racks.index(()) if () in self.racks else None

    def _ending(self) -> Outcome | None:
        seats = self._still_in()
        only_computers = any(self.resigned) and set(seats).issubset(self.setup.computers)
        if len(seats) == 1 or only_computers:
            return Outcome.by_score("resigned", self.scores, seats)
        if self.open_play:
            return None
        if self._went_out() is not None:
            return self._outcome("out")
        if not self._can_exchange() and not any(map(self._has_play, seats)):
            return self._outcome("no_moves")
        if self.idle_turns >= 2 * len(seats):
            return self._outcome("stalled")
        return None

    def _has_play(self, seat: int) -> bool:
        return has_play(self.board, self.racks[seat], self.lexicon._graph())

    def _outcome(self, reason: str) -> Outcome:
        seats, points = self._still_in(), self._adjustments()
        scores = [score + points.get(seat, 0) for seat, score in enumerate(self.scores)]
        return Outcome.by_score(reason, scores, seats, map(Adjustment._make, points.items()))

    def _adjustments(self) -> dict[int, int]:
        """What the end of the game adds to the score of each seat."""
        return {}

    def _details(self) -> HexDetails:
        return HexDetails(
            GRID.named(filter(self.board.is_free, KEY_SPACES)),
            self.open_play.tiles if self.open_play and not self.outcome else (),
            self.idle_turns,
        )

    def _own_snapshot(self) -> dict[str, Any]:
        play = self.open_play
        return {
            "idle_turns": self.idle_turns,
            "open_play": play
            and play._asdict() | {"tiles": write_placements(play.tiles), "rack": list(play.rack)},
        }

    @classmethod
    def _own_fields(cls, snapshot: Mapping[str, Any]) -> dict[str, Any]:
        if play := snapshot["open_play"]:
            read = {"tiles": read_placements(play["tiles"], None), "rack": tuple(play["rack"])}
            play = OpenPlay(**play | read)
        return {"idle_turns": snapshot["idle_turns"], "open_play": play}


class ClassicHexGame(HexGame):
    def _adjustments(self) -> dict[int, int]:
        alphabet = self.board.alphabet
        points = {seat: -face_value(self.racks[seat], alphabet) for seat in self._still_in()}
        if (out := self._went_out()) in points:
            points[out] = -sum(points.values())
        return points
