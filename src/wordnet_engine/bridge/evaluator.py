"""The static evaluator: our utility in a Bridge position where the opponent is to move.

The lead gives a baseline, and a small learned network corrects it for the state of the board. Its
features say what each side can expect to score next, how likely each is to take each bonus cell,
and how far the sides are from the bonus cells and from each other.

The network learned the usual game, so other targets and bonuses are put to it in that game's terms.
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.setup import GRID, LARGE_BONUS, SMALL_BONUS, USUAL_TARGET

if not cython.compiled:
    from wordnet_engine.bridge.position import (
        LAST_PLACE,
        LINE,
        LINES,
        ON_BOARD,
        PLACE_BITS,
        PLACE_MASK,
        SPOTS,
        Position,
        crossing,
    )
    from wordnet_engine.bridge.threats import BOTH, LEVEL_POINTS, LEVELS, OURS, THEIRS, Threats
    from wordnet_engine.bridge.word_odds import WordOdds
    from wordnet_engine.native.interpreted import (
        U32,
        Flag,
        Int,
        Real,
        Reals,
        bit,
        floor,
        lowest,
        real_zeros,
        zeros,
    )
    from wordnet_engine.search.simulation import utility

    # How many features there are for a best score, for the odds on a bonus, and for its distance.
    SCORE_KNOTS, ODDS_KNOTS, REACH = 17, 6, 8
    # Where each kind of feature starts. The first four are best scores.
    OUR_BEST, THEIR_BEST, BRIDGING_BEST, ANYONES_BEST = 0, 17, 34, 51
    BONUS_ODDS, NEAR_BONUS, GAP = 68, 104, 152
    OUR_SCORE, THEIR_SCORE, LEAD, STAGE = 168, 180, 192, 209
    LEAVE, REPLY_LEADS, REPLY_ENDS, REPLY_WINS, WE_HAVE_ENDED = 213, 214, 215, 216, 217
    FEATURES, UNITS = 218, 32
    AVERAGE_PLAY = 80

SHAPE = (FEATURES, UNITS)
_USUAL_BONUS_TOTAL = sum(GRID.bonus_points)


def chance_of_any(plays: Real) -> Real:
    """Of at least one play, when so many are expected. The curve is fitted to real racks."""
    odds: Real = plays * (0.87 + 0.032 * plays)
    return odds / (1 + odds)


class Evaluator:
    """`weights` has a row of UNITS for each feature, and then one from the units to the answer."""

    def __init__(self, odds: WordOdds, position: Position, weights: Reals, target: Int) -> None:
        if len(weights) != (FEATURES + 1) * UNITS:
            raise ValueError("The weights do not fit the network.")
        self.position = position
        self.threats = Threats(position, odds)
        self.weights = weights
        self.target = target
        self.colour = self.noted = 0
        # The advantage is baseline + scale × the network's answer.
        self.baseline = self.scale = 0.0
        if not cython.compiled:
            # The network's input: the first `noted` of these.
            self.features, self.amounts = zeros(), real_zeros()
            self.units, self.spread = real_zeros(), zeros()
            # By column: the bonus places.
            self.bonuses = zeros()
            # By level of score: the chance of a play that reaches it.
            self.chances = real_zeros()
        total: Real = 0
        spot: Int
        for spot in range((LAST_PLACE + 1) * LINE):
            if position.bonus[spot]:
                self.bonuses[spot >> PLACE_BITS] |= bit(spot & PLACE_MASK)
                total += position.bonus[spot]
        # On a richer board each bonus counts for less, since there is another to be had.
        self.bonus_share = _USUAL_BONUS_TOTAL / max(total, _USUAL_BONUS_TOTAL)

    def evaluate(self, colour: Int, mine: Int, theirs: Int, leave_value: Int, turn: Int) -> Real:
        """`turn` is the one that we have just taken."""
        self.colour = colour
        self.noted = 0
        self.threats.survey(colour)
        reply: Real
        if self.position.bridged:
            self.note_bonuses(BOTH)
            reply = self.note_best(ANYONES_BEST, BOTH, 0)
        else:
            self.note_bonuses(OURS)
            self.note_bonuses(THEIRS)
            self.note_best(OUR_BEST, OURS, 0)
            self.note_best(BRIDGING_BEST, BOTH, 0)
            reply = self.note_best(THEIR_BEST, THEIRS, BOTH)
        self.note_ending(mine, theirs, turn)
        # Their reply is counted, so if it begins a round we are owed a play.
        lead: Real = mine - theirs + leave_value - reply + AVERAGE_PLAY * (1 - turn % 2)
        # A lead counts for more as the end comes nearer.
        to_go: Int = max(0, min(USUAL_TARGET, self.target - max(mine, theirs)))
        self.scale = 100 / (50 + to_go / 4.0)
        self.baseline = self.scale * lead / 100
        self.note(STAGE + 2 * self.position.bridged + turn % 2, 1)
        self.note(LEAVE, leave_value / 10.0)
        self.note_score(OUR_SCORE, mine)
        self.note_score(THEIR_SCORE, theirs)
        self.note_between(LEAD, max(0.0, min(15.99, 8 + lead / 30)), 1)
        return utility(self.baseline + self.scale * self.run_network())

    def run_network(self) -> Real:
        unit: Int
        for unit in range(UNITS):
            self.units[unit] = 0
        index: Int
        for index in range(self.noted):
            row: Int = self.features[index] * UNITS
            amount: Real = self.amounts[index]
            for unit in range(UNITS):
                self.units[unit] += amount * self.weights[row + unit]
        answer: Real = 0
        for unit in range(UNITS):
            answer += max(0.0, self.units[unit]) * self.weights[FEATURES * UNITS + unit]
        return answer

    def note(self, feature: Int, amount: Real) -> None:
        self.features[self.noted] = feature
        self.amounts[self.noted] = amount
        self.noted += 1

    def note_between(self, first: Int, place: Real, amount: Real) -> None:
        """Share a quantity between the two nearest features, so that the answer moves smoothly."""
        whole: Int = floor(place)
        self.note(first + whole, amount * (1 - (place - whole)))
        self.note(first + whole + 1, amount * (place - whole))

    def note_score(self, first: Int, score: Int) -> None:
        """Note the score that would be as far from the usual target."""
        self.note_between(first, max(0, min(549, score + USUAL_TARGET - self.target)) / 50.0, 1)

    def note_best(self, first: Int, side: Int, other_side: Int) -> Real:
        """Note the chances of each best score among two sides' plays, and return its mean.

        No play has the side 0. This leaves `chances` filled in.
        """
        plays: Real = 0
        mean: Real = 0
        level: Int
        for level in range(LEVELS - 1, -1, -1):
            plays += self.threats.plays[side * LEVELS + level]
            plays += self.threats.plays[other_side * LEVELS + level]
            self.chances[level] = chance_of_any(plays)
            mean += LEVEL_POINTS * self.chances[level]
        # Each knot takes the chance of a score near it: that of reaching it, less the next one's.
        reaches: Real = 1
        width: Int = LEVELS // (SCORE_KNOTS - 1)
        knot: Int
        for knot in range(SCORE_KNOTS):
            passes: Real = 0
            for level in range(knot * width, min(LEVELS, (knot + 1) * width)):
                passes += self.chances[level] / width
            if reaches - passes > 0.001:
                self.note(first + knot, reaches - passes)
            reaches = passes
        return mean

    def note_ending(self, mine: Int, theirs: Int, turn: Int) -> None:
        """Note what their reply may decide. `chances` must be theirs."""
        leads: Real = self.chance_of_scoring(mine - theirs)
        ends: Real = self.chance_of_scoring(self.target - theirs)
        self.note(REPLY_LEADS, leads)
        self.note(REPLY_ENDS, ends)
        if turn % 2:
            self.note(REPLY_WINS, leads if mine >= self.target else min(leads, ends))
            self.note(WE_HAVE_ENDED, mine >= self.target)

    def chance_of_scoring(self, points: Int) -> Real:
        return self.chances[min(points // LEVEL_POINTS, LEVELS - 1)] if points > 0 else 1

    def note_bonuses(self, side: Int) -> None:
        """Note the odds that a side can cover each free bonus cell, and how far it is from each."""
        line: Int
        for line in range(1, LAST_PLACE + 1):
            free: U32 = self.bonuses[line] & ~self.position.filled[line]
            while free:
                spot: Int = line * LINE + lowest(free)
                free &= free - 1
                plays: Real = self.plays_covering(side, spot)
                plays += self.plays_covering(BOTH, spot) if side != BOTH else 0
                if plays > 0:
                    place: Real = (ODDS_KNOTS - 1) * chance_of_any(plays)
                    first: Int = BONUS_ODDS + self.kind(side, spot) * ODDS_KNOTS
                    self.note_between(first, place, self.worth(spot))
        self.note_distances(side)

    def plays_covering(self, side: Int, spot: Int) -> Real:
        first: Int = side * SPOTS
        return self.threats.covering[first + spot] + self.threats.covering[first + crossing(spot)]

    def kind(self, side: Int, spot: Int) -> Int:
        """A number from 0 to 5 for a side and the size of a bonus."""
        return 2 * (side - OURS) + self.is_large(spot)

    def is_large(self, spot: Int) -> Flag:
        return 2 * self.position.bonus[spot] > SMALL_BONUS + LARGE_BONUS

    def worth(self, spot: Int) -> Real:
        """As how many usual bonuses of its size a bonus counts."""
        usual: Real = LARGE_BONUS if self.is_large(spot) else SMALL_BONUS
        return self.bonus_share * self.position.bonus[spot] / usual

    def note_distances(self, side: Int) -> None:
        """Spread out from a side's tiles, noting when each free bonus, and the rival, is met."""
        own: Int = LINES * (self.colour ^ (side == THEIRS))
        line: Int
        for line in range(1, LAST_PLACE + 1):
            self.spread[line] = (
                self.position.filled[line] if side == BOTH else self.position.owned[own + line]
            )
        seeks_rival: Flag = side == OURS
        distance: Int
        for distance in range(2 * REACH if seeks_rival else REACH):
            before: U32 = 0
            for line in range(1, LAST_PLACE + 1):
                here: U32 = self.spread[line]
                reached: U32 = (
                    (here << 1 | here >> 1 | before | self.spread[line + 1]) & ~here & ON_BOARD
                )
                self.spread[line] = here | reached
                before = here
                if seeks_rival and reached & self.position.owned[LINES - own + line]:
                    seeks_rival = False
                    self.note(GAP + distance, 1)
                reached &= self.bonuses[line] & ~self.position.filled[line]
                while reached and distance < REACH:
                    spot: Int = line * LINE + lowest(reached)
                    reached &= reached - 1
                    kind: Int = self.kind(side, spot)
                    self.note(NEAR_BONUS + kind * REACH + distance, self.worth(spot))
            if distance >= REACH - 1 and not seeks_rival:
                break
