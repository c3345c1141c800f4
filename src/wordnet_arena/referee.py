"""Playing one game. Only the referee holds its secrets."""

import hmac
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordnet_arena.faults import Fault, replay_code
from wordnet_arena.processes import BotProcess
from wordnet_arena.worker import Answer
from wordnet_engine import Action, Game, Lexicon, Record, Rules, View


class Showing(NamedTuple):
    """How one bot did in one game."""

    won: float
    """1 for a win, or its share of a tied one."""
    score: float
    """The share of its opponents that it finished above, with a half for a tie."""
    lead: int
    seconds: list[float]
    """For each of its moves, by the clock on the wall."""
    cpu_seconds: list[float]


class Result(NamedTuple):
    showings: list[Showing]
    """In the order that the bots were named in."""
    faults: list[Fault]
    record: dict[str, Any] | None


class TimeBank(NamedTuple):
    seconds: float
    increment: float = 0


@dataclass(frozen=True, slots=True)
class Referee:
    rules: Rules
    lexicon: Lexicon
    lexicon_code: str
    seed: str
    keeps_records: bool
    move_seconds: float
    time_bank: TimeBank | None

    def play(self, bots: Sequence[BotProcess], number: int) -> Result:
        """Games in a row share a deal and move the bots round the table, so that luck cancels."""
        seats = range(len(bots))
        deal, first_seat = divmod(number, len(bots))
        seated = [bots[seat - first_seat] for seat in seats]
        seed = f"{self.seed} {deal}"
        # The deal's own seed would give away every rack.
        level_seed = hmac.digest(seed.encode(errors="surrogatepass"), b"computer", "sha256").hex()
        first = game = self.rules.new_game(self.lexicon, seed, seats=len(bots))
        moves: list[tuple[int, Action]] = []
        answers: list[list[Answer]] = [[] for _ in seats]
        faults = []
        while (seat := game.to_move) is not None:
            bot, view = seated[seat], game.view(seat)
            answer = self._ask(bot, view, level_seed, answers[seat])
            answers[seat].append(answer)
            action = answer.action
            if answer.trouble or action is None:
                earlier = [each for _, each in moves]
                fault = Fault(
                    game=number + 1,
                    bot=bot.name,
                    reason=answer.trouble,
                    view=view,
                    action=action,
                    replay=replay_code(first, self.lexicon_code, earlier, bot),
                )
                faults.append(fault)
                action = Action("resign")
            game, _ = game.apply(seat, action)
            moves.append((seat, action))
        record = None
        if self.keeps_records:
            record = Record.of(first, moves).as_json() | {"bots": [bot.name for bot in seated]}
        showings = [_showing(game, seat, answers[seat]) for seat in seats]
        return Result(showings[first_seat:] + showings[:first_seat], faults, record)

    def _ask(self, bot: BotProcess, view: View, seed: str, earlier: Sequence[Answer]) -> Answer:
        if bot.is_level:
            return bot.ask(view, seed)
        if self.time_bank is None:
            return bot.ask(replace(view, seconds_left=self.move_seconds))
        bank, increment = self.time_bank
        bank += sum(increment - each.seconds for each in earlier)
        seconds = min(bank, self.move_seconds)
        answer = bot.ask(replace(view, seconds_left=seconds, bank_seconds=bank))
        if answer.seconds >= bank:
            return Answer(None, f"Its time bank ran out, from {bank:.3g} s.", answer.seconds)
        return answer


def _showing(game: Game, seat: int, answers: Sequence[Answer]) -> Showing:
    assert game.outcome
    # Whoever resigned finishes below all who did not.
    places = [
        (not out, 0 if out else score)
        for out, score in zip(game.resigned, game.scores, strict=True)
    ]
    own, winners = places.pop(seat), game.outcome.winners
    return Showing(
        won=(seat in winners) / len(winners),
        score=statistics.fmean((own > other) + (own == other) / 2 for other in places),
        lead=game.scores[seat] - max(game.scores[:seat] + game.scores[seat + 1 :]),
        seconds=[each.seconds for each in answers],
        cpu_seconds=[each.cpu_seconds for each in answers if each.cpu_seconds is not None],
    )
