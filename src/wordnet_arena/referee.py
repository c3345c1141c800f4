"""Playing one game. Only the referee holds its secrets."""

import hmac
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordnet_arena.faults import Fault, replay_code
from wordnet_arena.processes import Answer, BotProcess
from wordnet_engine import Action, Game, IllegalAction, Lexicon, Record, Rules


class Result(NamedTuple):
    """One game, from the first bot's side."""

    won: float
    """1 for a win, or its share of a tied one."""
    score: float
    """The share of its opponents that it finished above, with a half for a tie."""
    lead: int
    move_seconds: list[float]
    faults: list[Fault]
    record: Record | None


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
    time_bank: TimeBank | None

    def play(self, bots: Sequence[BotProcess], number: int) -> Result:
        """Games in a row share a deal and move the bots round the table, so that luck cancels."""
        deal, first_seat = divmod(number, len(bots))
        seed = f"{self.seed} {deal}"
        # The deal's own seed would give away every rack.
        level_seed = hmac.digest(seed.encode(errors="surrogatepass"), b"computer", "sha256").hex()
        first = game = self.rules.new_game(self.lexicon, seed, seats=len(bots))
        moves: list[tuple[int, Action]] = []
        seconds, faults = [], []
        banks = dict.fromkeys(range(len(bots)), self.time_bank.seconds) if self.time_bank else {}
        while (seat := game.to_move) is not None:
            bot, view = bots[seat - first_seat], game.view(seat)
            answer = bot.ask(view, level_seed, banks.get(seat))
            if self.time_bank:
                banks[seat] += self.time_bank.increment - answer.waited
            try:
                action = _action_of(answer)
                game, _ = game.apply(seat, action)
                if seat == first_seat:
                    seconds.append(answer.seconds)
            except IllegalAction as error:
                replay = replay_code(
                    first, self.lexicon_code, [each for _, each in moves], bot.name
                )
                reason = answer.trouble or f"Its action is illegal. {error}"
                faults.append(
                    Fault(
                        game=number + 1,
                        bot=bot.name,
                        reason=reason,
                        view=view,
                        action=answer.action,
                        replay=replay,
                    )
                )
                action = Action("resign")
                game, _ = game.apply(seat, action)
            moves.append((seat, action))
        record = Record.of(first, moves) if self.keeps_records else None
        return Result(*_standing(game, first_seat), seconds, faults, record)


def _action_of(answer: Answer) -> Action:
    if answer.action is None:
        raise IllegalAction(answer.trouble)
    if answer.action.type == "timeout":
        raise IllegalAction("Only the clock can supply a timeout.")
    return answer.action


def _standing(game: Game, seat: int) -> tuple[float, float, int]:
    assert game.outcome
    # Whoever resigned finishes below all who did not.
    places = [
        (not out, 0 if out else score)
        for out, score in zip(game.resigned, game.scores, strict=True)
    ]
    own = places.pop(seat)
    score = statistics.fmean((own > other) + (own == other) / 2 for other in places)
    best_other = max(game.scores[:seat] + game.scores[seat + 1 :])
    winners = game.outcome.winners
    return (seat in winners) / len(winners), score, game.scores[seat] - best_other
