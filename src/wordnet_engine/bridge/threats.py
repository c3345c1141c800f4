"""What a Bridge board offers to a rack drawn at random: how many plays it can expect, by score.

Words grow from the generator's seeds, but none is spelled: WordOdds says how many fit each length.
The cells on one side of a seed are an *arm*. Along it, a cross-check or an old letter only thins
the words out, as if each part of a word were independent of the others.

A play's *side* says whose tiles it touches, and so who may make it.
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.setup import BRIDGE_POINTS

if not cython.compiled:
    from wordnet_engine.bridge.position import LAST_PLACE, LINE, ON_BOARD, ROWS, SPOTS, Position
    from wordnet_engine.bridge.word_odds import FINISH, MIDDLE, PARTS, SPAN, START, TABLE, WordOdds
    from wordnet_engine.native.interpreted import (
        LETTERS,
        RACK_ROOM,
        U32,
        Int,
        Real,
        Symbols,
        bit,
        lowest,
        real_zeros,
        zeros,
    )

    OURS, THEIRS, BOTH, SIDES = 1, 2, 3, 4
    LEVELS, LEVEL_POINTS = 64, 4
    # Where each arm starts in the arms' arrays.
    BACK, ONWARD = 0, 16


class Threats:
    def __init__(self, position: Position, odds: WordOdds) -> None:
        self.position = position
        self.odds = odds
        if not cython.compiled:
            # At side × LEVELS + score ÷ LEVEL_POINTS: how many plays to expect.
            self.plays = real_zeros()
            # At side × SPOTS + a bonus's spot: how many of those along its line cover it.
            self.covering = real_zeros()
            # By place in the line in hand: its cross-check's table, or 0 if any letter fits,
            # and the side of a play that covers it.
            self.table, self.side = zeros(), zeros()
            # By length of arm: its far spot, letters, halves of a point and side, the share of
            # words that fit it, and the plays that end with it.
            self.arm_spot, self.arm_letters = zeros(), zeros()
            self.arm_halves, self.arm_side = zeros(), zeros()
            self.arm_fit, self.arm_plays = real_zeros(), real_zeros()

    def survey(self, colour: Int) -> None:
        self.odds.make_room()
        self.position.survey(self.odds.words, self.odds.rack, LETTERS)
        index: Int
        for index in range(SIDES * LEVELS):
            self.plays[index] = 0
        for index in range(1, LAST_PLACE + 1):
            self.survey_line(colour, index)
            self.survey_line(colour, ROWS + index)

    def survey_line(self, colour: Int, line: Int) -> None:
        filled: U32 = self.position.filled[line]
        ours: U32 = self.position.around(colour, line) & ~filled
        theirs: U32 = self.position.around(1 - colour, line) & ~filled
        if self.position.bridged:
            ours = theirs = ours | theirs
        free: U32 = ON_BOARD & ~filled
        place: Int
        for place in range(1, LAST_PLACE + 1):
            spot: Int = line * LINE + place
            if self.position.bonus[spot]:
                self.covering[OURS * SPOTS + spot] = self.covering[THEIRS * SPOTS + spot] = 0
                self.covering[BOTH * SPOTS + spot] = 0
            self.side[place] = OURS * (ours >> place & 1) + THEIRS * (theirs >> place & 1)
            letters: Symbols = self.position.cross_checks[spot]
            self.table[place] = self.odds.beside(letters) if letters and letters != LETTERS else 0
            if not letters:
                free &= ~bit(place)
        firsts: U32 = filled & ~(filled << 1)
        lasts: U32 = filled & ~(filled >> 1)
        while firsts:
            self.grow_through(line, lowest(firsts), lowest(lasts), free)
            firsts &= firsts - 1
            lasts &= lasts - 1
        apart: U32 = free & ~(filled << 1 | filled >> 1)
        anchors: U32 = apart & (ours | theirs)
        while anchors:
            self.grow_beside(line, lowest(anchors), apart & ~(ours | theirs), apart)
            anchors &= anchors - 1

    def grow_through(self, line: Int, first: Int, last: Int, free: U32) -> None:
        """Count the plays whose first run of old letters is this one."""
        start: Int = line * LINE
        table: Int = self.table_of_run(start + last)
        points: Int = self.position.old_upto[start + last] - self.position.old_before[start + first]
        filled: U32 = self.position.filled[line]
        back: Int = self.reach(
            BACK, line, first, free & ~(filled << 1), self.odds.most_before[table]
        )
        onward: Int = self.reach(ONWARD, line, last, free, self.odds.most_after[table])
        self.count(table, back, onward, 0, 2 * points, 0)

    def grow_beside(self, line: Int, place: Int, back_places: U32, onward_places: U32) -> None:
        """Count the plays that hold no old letter, and whose first anchor is this one."""
        spot: Int = line * LINE + place
        table: Int = self.odds.beside(self.position.cross_checks[spot])
        back: Int = self.reach(BACK, line, place, back_places, RACK_ROOM - 1)
        onward: Int = self.reach(ONWARD, line, place, onward_places, RACK_ROOM - 1)
        total: Real = self.count(table, back, onward, 1, self.halves(spot), self.side[place])
        if self.position.bonus[spot]:
            self.covering[self.side[place] * SPOTS + spot] += total

    def table_of_run(self, last: Int) -> Int:
        return self.odds.through(self.position.run_nodes[last])

    def halves(self, spot: Int) -> Int:
        """What a tile scores on a spot, in halves of a point."""
        return 2 * self.position.points[spot] + self.odds.usual_halves * self.position.weight[spot]

    def reach(self, arm: Int, line: Int, place: Int, places: U32, most_letters: Int) -> Int:
        """Fill in an arm for each number of tiles from 0, and return the most that it takes."""
        step: Int = 1 if arm == ONWARD else -1
        index: Int = arm
        self.arm_letters[index] = self.arm_halves[index] = self.arm_side[index] = 0
        self.arm_fit[index] = 1
        self.arm_plays[index] = 0
        # The share of the words that fit the arm so far, and go on past it.
        passing: Real = 1
        tip: Int = FINISH if arm == ONWARD else START
        place += step
        while places & bit(place):
            spot: Int = line * LINE + place
            letters: Int = self.arm_letters[index] + 1
            halves: Int = self.arm_halves[index] + self.halves(spot)
            side: Int = self.arm_side[index] | self.side[place]
            fit: Real = passing
            if self.table[place]:
                fit *= self.odds.fits[self.table[place] * PARTS + tip]
                passing *= self.odds.fits[self.table[place] * PARTS + MIDDLE]
            place += step
            length: Int = 0
            while self.position.letters[line * LINE + place]:
                halves += 2 * self.odds.rack.values[self.position.letters[line * LINE + place]]
                length += 1
                place += step
            letters += length
            if length and letters <= most_letters:
                run: Int = self.table_of_run(spot + length)
                fit = passing * self.odds.fit(run, length, FINISH)
                passing *= self.odds.fit(run, length, MIDDLE)
            if letters > most_letters:
                break
            index += 1
            self.arm_spot[index] = spot
            self.arm_letters[index] = letters
            self.arm_halves[index] = halves
            self.arm_side[index] = side
            self.arm_fit[index] = fit
            self.arm_plays[index] = 0
        return index - arm

    def count(self, table: Int, back: Int, onward: Int, tiles: Int, halves: Int, side: Int) -> Real:
        """Add the plays for every two lengths of the arms to a seed's own tiles, points and side.

        Returns how many plays that is.
        """
        bridge: Int = 0 if self.position.bridged else 2 * BRIDGE_POINTS
        total: Real = 0
        before: Int
        after: Int
        for before in range(back + 1):
            row: Int = table * TABLE + before * SPAN
            back_halves: Int = halves + self.arm_halves[BACK + before]
            back_side: Int = side | self.arm_side[BACK + before]
            in_row: Real = 0
            for after in range(min(onward, RACK_ROOM - tiles - before) + 1):
                plays: Real = self.odds.odds[row + self.arm_letters[ONWARD + after]]
                plays *= self.odds.ways[tiles + before + after]
                plays *= self.arm_fit[BACK + before] * self.arm_fit[ONWARD + after]
                whose: Int = back_side | self.arm_side[ONWARD + after]
                score: U32 = back_halves + self.arm_halves[ONWARD + after]
                score += bridge * (whose == BOTH)
                level: Int = score // (2 * LEVEL_POINTS)
                self.plays[whose * LEVELS + min(level, LEVELS - 1)] += plays
                self.arm_plays[ONWARD + after] += plays
                in_row += plays
            self.arm_plays[BACK + before] = in_row
            total += in_row
        self.cover_bonuses(BACK, back, side)
        self.cover_bonuses(ONWARD, onward, side)
        return total

    def cover_bonuses(self, arm: Int, length: Int, side: Int) -> None:
        plays: Real = 0
        index: Int
        for index in range(arm + length, arm, -1):
            plays += self.arm_plays[index]
            if self.position.bonus[self.arm_spot[index]]:
                whose: Int = side | self.arm_side[index]
                self.covering[whose * SPOTS + self.arm_spot[index]] += plays
