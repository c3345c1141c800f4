"""Who plays whom in a round. These are pure functions, in which a player is their entry number."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

Pair = tuple[int, int | None]
"""The player who starts the first game, and their opponent. With none, it is a bye."""

_BYE = -1
_WIDEST_BALANCE = 2
# What a pairing costs. Each of these outweighs all that the later ones can add up to in a round.
_REPEAT = 10**22
_UNFAIR_STARTS = 10**19
_SCORE_GAP = 10**8
_SAME_DUE_TO_START = 10**5


class Contender(NamedTuple):
    number: int
    half_points: int
    spread: int
    met: Mapping[int | None, int]  # how often they have had each opponent, and None for byes
    balance: int  # the games that they have started, less those that they have not


def most_rounds(players: int) -> int:
    """The rounds of a round robin."""
    return players - 1 + players % 2


def usual_swiss_rounds(players: int) -> int:
    return math.ceil(math.log2(players))


def round_robin(players: Sequence[int], round_number: int) -> list[Pair]:
    """The circle method. Nobody starts more than one game more than they follow."""
    size, turn = most_rounds(len(players)), round_number - 1
    pairs: list[Pair] = []
    for step in range(1, size // 2 + 1):
        ahead, behind = players[(turn + step) % size], players[(turn - step) % size]
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    if len(players) == size:
        return [*pairs, (players[turn], None)]
    return [*pairs, (players[turn], players[-1]) if turn % 2 else (players[-1], players[turn])]


def swiss(contenders: Sequence[Contender], is_last_round: bool) -> list[Pair]:
    """Like scores meet, the leaders first. No pairing or bye is repeated if that can be avoided."""
    ranked = sorted(contenders, key=lambda each: (-each.half_points, -each.spread, each.number))
    costs = _costs(ranked)
    best = _cheapest(costs)
    if not is_last_round and _repeats(best, costs) == 0 and _forces_a_repeat(best, costs):
        # In a small field the best round can leave only repeats for the next. Try its neighbours.
        others = [_cheapest(costs | {pair: _REPEAT}) for pair in best]
        sound = [m for m in others if not (_repeats(m, costs) or _forces_a_repeat(m, costs))]
        best = min(sound, key=lambda matching: sum(map(costs.__getitem__, matching)), default=best)
    in_order = sorted(best, key=lambda pair: (pair[1] == _BYE, pair))
    return [_with_starter_first(ranked[a], None if b == _BYE else ranked[b]) for a, b in in_order]


# Below, a player is their place in the ranking.
_Costs = dict[tuple[int, int], int]


def _costs(ranked: Sequence[Contender]) -> _Costs:
    costs = {}
    for (a, first), (b, second) in combinations(enumerate(ranked), 2):
        both_lean = min(abs(first.balance), abs(second.balance))
        both_lean *= first.balance * second.balance > 0
        costs[a, b] = (
            _REPEAT * first.met.get(second.number, 0)
            + _UNFAIR_STARTS * (both_lean >= _WIDEST_BALANCE)
            + _SCORE_GAP * (first.half_points - second.half_points) ** 2
            + _SAME_DUE_TO_START * bool(both_lean)
            + (b - a)
        )
    if len(ranked) % 2:
        for a, player in enumerate(ranked):
            above_last = player.half_points - ranked[-1].half_points
            costs[a, _BYE] = (
                _REPEAT * player.met.get(None, 0)
                + _SCORE_GAP * (above_last + 2) ** 2
                + 2 * (len(ranked) - a)
            )
    return costs


def _cheapest(costs: _Costs) -> list[tuple[int, int]]:
    import rustworkx  # brings NumPy, which a server that runs no tournament need not load

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = {player: graph.add_node(player) for player in sorted({p for k in costs for p in k})}
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(node[a], node[b], ceiling - cost) for (a, b), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = [(graph[a], graph[b]) for a, b in matched]
    return sorted(pair if pair in costs else (pair[1], pair[0]) for pair in pairs)


def _repeats(matching: list[tuple[int, int]], costs: _Costs) -> int:
    return sum(costs[pair] // _REPEAT for pair in matching)


def _forces_a_repeat(matching: list[tuple[int, int]], costs: _Costs) -> bool:
    used = [pair for pair, cost in costs.items() if cost >= _REPEAT] + matching
    most_met = max(Counter(player for pair in used for player in pair).values())
    if most_met < len(matching):  # everyone can still meet half the field, which is always enough
        return False
    after = dict.fromkeys(costs, 0) | dict.fromkeys(used, _REPEAT)
    return _repeats(_cheapest(after), after) > 0


def _with_starter_first(higher: Contender, lower: Contender | None) -> Pair:
    if lower is None:
        return higher.number, None
    first, second = (higher, lower) if higher.balance < lower.balance else (lower, higher)
    return first.number, second.number
