"""Our prospect in a Bridge position where the opponent is to move, judged without a search.

The lead gives a first answer, and a small learned network corrects it for the shape of the board:
who can reach the bridge, the bonus cells and open ground, and with how many tiles.

Its main input is *lanes*. A lane is a straight stretch of empty cells that a word could grow
along. It has a side (0 ours, 1 theirs, 2 anyone's after the bridge) and a source:

    0  one common letter       1  one awkward letter      2  the end of a word
    3  beside one letter       4  across the end of a word that takes D, E, R, S or Y

Each thing that it reaches is one feature, by the number of tiles that it takes to get there:

    0  its end       1  a +25       2  a +50
    3  a cell beside a rival tile       4  a rival tile in its own line
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from wordnet_engine.bridge.position import Position, crossing
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.search.interpreted import (
        U32,
        Flag,
        Int,
        Real,
        Reals,
        bit,
        floor,
        lowest,
        zeros,
    )
    from wordnet_engine.search.simulation import prospect

    # Where each other kind of feature starts, after the lanes.
    NEAR_BONUS, GAP, SCORE, LEAD, STAGE, FEATURES = 600, 648, 664, 688, 705, 709
    UNITS = 16

SHAPE = (FEATURES, UNITS)


class Outlook:
    """`weights` has a row of UNITS for each feature, and then one from the units to the answer."""

    def __init__(self, words: Gaddag, position: Position, weights: Reals) -> None:
        if len(weights) != (FEATURES + 1) * UNITS:
            raise ValueError("The weights do not fit the network.")
        self.words = words
        self.position = position
        self.weights = weights
        # For training: while `writing`, each judgement adds a row of features and its first answer.
        self.journal = array("d", [0])
        self.journal_rows = self.colour = 0
        self.writing: Flag = False
        if not cython.compiled:
            self.units, self.spread = dict.fromkeys(range(UNITS), 0.0), zeros()

    def judge(self, colour: Int, mine: Int, theirs: Int, kept: Int, turn: Int) -> Real:
        """`turn` is the one that we have just taken, and `kept` the worth of our rack."""
        self.colour = colour
        unit: Int
        for unit in range(UNITS):
            self.units[unit] = 0
        # If we moved first in this round, they are owed an average play.
        lead: Real = mine - theirs + kept - 80 * (turn % 2)
        answer: Real = lead / (50 + max(0, 500 - max(mine, theirs)) / 4.0)
        self.note(STAGE + 2 * self.position.bridged + turn % 2, 1)
        self.note_between(SCORE, min(mine, 549) / 50.0)
        self.note_between(SCORE + 12, min(theirs, 549) / 50.0)
        self.note_between(LEAD, max(0.0, min(15.99, 8 + lead / 30)))
        line: Int
        for line in range(1, 14):
            self.note_line(line)
            self.note_line(line + 16)
        if self.position.bridged:
            self.note_distances(2)
        else:
            self.note_distances(0)
            self.note_distances(1)
        if self.writing:
            self.journal[self.journal_rows * (FEATURES + 1) + FEATURES] = answer
            self.journal_rows += 1
        for unit in range(UNITS):
            answer += max(0.0, self.units[unit]) * self.weights[FEATURES * UNITS + unit]
        return prospect(answer)

    def note(self, feature: Int, amount: Real) -> None:
        unit: Int
        for unit in range(UNITS):
            self.units[unit] += amount * self.weights[feature * UNITS + unit]
        if self.writing:
            self.journal[self.journal_rows * (FEATURES + 1) + feature] += amount

    def note_between(self, first: Int, place: Real) -> None:
        """Share a quantity between two features, so that the answer has no steps."""
        whole: Int = floor(place)
        self.note(first + whole, 1 - (place - whole))
        self.note(first + whole + 1, place - whole)

    def note_line(self, line: Int) -> None:
        filled: U32 = self.position.filled[line]
        beside: U32 = self.position.filled[line - 1] | self.position.filled[line + 1]
        ours: U32 = self.position.owned[self.colour * 32 + line]
        lone: U32 = filled & ~(filled << 1 | filled >> 1)
        place: Int
        side: Int
        step: Int
        for step in range(-1, 2, 2):
            ends: U32 = filled & ~(filled << 1 if step < 0 else filled >> 1)
            while ends:
                place = lowest(ends)
                ends &= ends - 1
                side = 2 if self.position.bridged else 1 - (ours >> place & 1)
                # The awkward letters: B F J K Q V W X Z.
                source: Int = 0x5C20C44 >> self.position.letters[line * 16 + place] & 1
                source = source if lone & bit(place) else 2
                self.note_lane(side, source, line * 16 + place, step, 0)
        ours = self.position.around(self.colour, line)
        hooks: U32 = beside & ~(filled | filled << 1 | filled >> 1)
        while hooks:
            place = lowest(hooks)
            hooks &= hooks - 1
            across: Int = crossing(line * 16 + place)
            run: U32 = self.position.filled[across >> 4] << 2 >> (across & 15) & 31
            if run & 10 == 10 or run & 3 == 3 or run & 24 == 24:
                if not self.words.fillers(self.position.letters, across, 1, 0x20C0030):
                    continue
                source = 4
            else:
                source = 3
            side = 2 if self.position.bridged else 1 - (ours >> place & 1)
            self.note_lane(side, source, line * 16 + place, -1, 1)
            self.note_lane(side, source, line * 16 + place, 1, 1)

    def note_lane(self, side: Int, source: Int, spot: Int, step: Int, tiles: Int) -> None:
        """Follow a lane from a spot, with that many tiles already spent, until it meets others."""
        first: Int = (side * 5 + source) * 40 - 1
        line: Int = spot >> 4
        rival: Int = 32 * (self.colour ^ side ^ 1) + line
        beside: U32 = self.position.filled[line - 1] | self.position.filled[line + 1]
        if tiles and step > 0 and self.position.bonus[spot]:
            self.note(first + 8 * (self.position.bonus[spot] // 25) + tiles, 1)
        while tiles < 8 and 1 <= (spot + step) & 15 <= 13:
            spot += step
            tiles += 1
            here: U32 = bit(spot & 15)
            if self.position.bonus[spot]:
                self.note(first + 8 * (self.position.bonus[spot] // 25) + tiles, 1)
            if self.position.letters[spot + step]:
                if side < 2 and self.position.owned[rival] & bit((spot + step) & 15):
                    self.note(first + 32 + tiles, 1)
                break
            if beside & here:
                if (
                    side < 2
                    and (self.position.owned[rival - 1] | self.position.owned[rival + 1]) & here
                ):
                    self.note(first + 24 + tiles, 1)
                break
        if tiles > 1:
            self.note(first + tiles, 1)

    def note_distances(self, side: Int) -> None:
        """Spread out from a side's tiles, noting when each free bonus, and the rival, is met."""
        own: Int = 32 * (self.colour ^ side & 1)
        line: Int
        for line in range(1, 14):
            self.spread[line] = (
                self.position.filled[line] if side == 2 else self.position.owned[own + line]
            )
        apart: Flag = side == 0
        distance: Int
        for distance in range(16 if apart else 8):
            before: U32 = 0
            for line in range(1, 14):
                here: U32 = self.spread[line]
                reached: U32 = (
                    (here << 1 | here >> 1 | before | self.spread[line + 1]) & ~here & 0x3FFE
                )
                self.spread[line] = here | reached
                before = here
                if apart and reached & self.position.owned[32 - own + line]:
                    apart = False
                    self.note(GAP + distance, 1)
                reached &= self.position.bonuses[line] & ~self.position.filled[line]
                while reached and distance < 8:
                    kind: Int = self.position.bonus[line * 16 + lowest(reached)] // 50
                    reached &= reached - 1
                    self.note(NEAR_BONUS + (2 * side + kind) * 8 + distance, 1)
            if distance >= 7 and not apart:
                break
