"""Pairing and standings, over seeded tournaments with withdrawals at random moments."""

import itertools
import random
from collections import Counter, defaultdict

import pytest

from wordnet_api.community.tournaments import pairing, scoring
from wordnet_api.community.tournaments.pairing import Contender
from wordnet_api.community.tournaments.scoring import Score


def swiss_rounds(players, rounds, seed, leaving=0.0):
    """Yields each round's field and its pairs."""
    chance, playing = random.Random(seed), list(range(players))
    met, points, balance = defaultdict(Counter), Counter(), Counter()
    for number in range(1, rounds + 1):
        playing = [player for player in playing if chance.random() >= leaving]
        if len(playing) < 2:
            return
        field = [Contender(p, points[p], 0, Counter(met[p]), balance[p]) for p in playing]
        pairs = pairing.swiss(field, number == rounds)
        yield {each.number: each for each in field}, pairs
        for first, second in pairs:
            met[first][second] += 1
            met[second][first] += 1
            won = 2 if second is None else chance.choice([0, 0, 1, 2, 2])
            points.update({first: won, second: 2 - won})
            balance.update({first: 1, second: -1} if second is not None else {})


def fewest_repeats(field, left):
    """By trying every way to pair those who are left. None stands for the bye."""
    if not left:
        return 0
    first, *rest = left
    return min(
        field[first].met[other] + fewest_repeats(field, [p for p in rest if p != other])
        for other in rest
    )


@pytest.mark.parametrize("players", range(2, 11))
def test_everyone_plays_once_a_round_and_no_repeat_could_have_been_avoided(players):
    for seed in range(12):
        for field, pairs in swiss_rounds(
            players, pairing.most_rounds(players), seed, seed % 3 / 15
        ):
            everyone = [*field, *[None] * (len(field) % 2)]
            assert Counter(itertools.chain(*pairs)) == Counter(everyone)
            assert sum(field[a].met[b] for a, b in pairs) == fewest_repeats(field, everyone)


def test_a_small_field_is_not_paired_into_a_corner():
    for players, seed in itertools.product((5, 6), range(60)):
        for field, pairs in swiss_rounds(players, 5, seed):
            assert not any(field[first].met[second] for first, second in pairs)


@pytest.mark.parametrize("players", [7, 16, 33, 100, 256])
def test_like_scores_meet_and_starts_stay_balanced(players):
    for seed in range(max(1, 100 // players)):
        rounds = swiss_rounds(players, pairing.usual_swiss_rounds(players), seed, leaving=0.02)
        for number, (field, pairs) in enumerate(rounds, 1):
            assert not any(field[first].met[second] for first, second in pairs)
            assert max(abs(each.balance) for each in field.values()) <= 2
            gaps = [
                abs(field[a].half_points - field[b].half_points) for a, b in pairs if b is not None
            ]
            assert number > 2 or sum(map(bool, gaps)) <= 4


def test_the_bye_goes_to_the_lowest_who_has_not_had_one():
    field = [Contender(n, 4 - n, 0, {None: 1} if n == 4 else {}, 0) for n in range(5)]
    assert pairing.swiss(field, True)[-1] == (3, None)


@pytest.mark.parametrize("players", range(2, 33))
def test_in_a_round_robin_everyone_meets_once_with_starts_balanced(players):
    field = list(range(0, 3 * players, 3))
    rounds = [pairing.round_robin(field, n + 1) for n in range(pairing.most_rounds(players))]
    assert all(
        sorted(p for pair in pairs for p in pair if p is not None) == field for pairs in rounds
    )
    games = [pair for pairs in rounds for pair in pairs if pair[1] is not None]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(itertools.combinations(field, 2))
    starts = Counter(first for first, _ in games)
    assert all(abs(2 * starts[player] - (players - 1)) <= 1 for player in field)


def test_every_game_shares_one_point_and_its_spreads_cancel():
    chance = random.Random(1)
    for _ in range(500):
        scores, loser = [chance.randrange(120) for _ in range(2)], chance.choice([0, 1, None])
        best = [seat for seat in (0, 1) if scores[seat] == max(scores)]
        result = scoring.of_game(
            scores, best if loser is None else [1 - loser], [loser == 0, loser == 1]
        )
        assert tuple(map(sum, zip(*result, strict=True))) == (2, 0)
        if loser is not None:
            assert result[loser] == (0, min(-50, scores[loser] - scores[1 - loser]))


def test_those_who_are_level_share_a_rank():
    table = [Score(2, -10), Score(4, 0), Score(2, 30), Score(2, 30), Score(1, 500)]
    assert scoring.ranks(table, [False] * 5) == [4, 1, 2, 2, 5]
    assert scoring.ranks(table, [False, True, False, False, False]) == [3, 5, 1, 1, 4]
