"""Judges, scores and ranks the words that the Hex generator finds.

The generator lays out a *shape*: cells for new letters, each called a *slot*, and for pivots.
It then offers each word that fills the shape. The same tiles may have several readings, and the
generator meets each of them, so a play is ranked only when it is met by the reading that counts.

A reading's score is `base` plus each slot's weight times the value of its tile. `kinds` has
KIND_BITS for each slot, which say whether its tile is plain, a wild or a key.
"""

from __future__ import annotations

import cython

from wordnet_engine.hex.setup import RACK_SIZE

if not cython.compiled:
    from wordnet_engine.hex.packing import (
        KEY_KIND,
        KIND_BITS,
        KIND_MASK,
        PLAIN_KIND,
        packed_tile,
        pushed_high,
        pushed_low,
    )
    from wordnet_engine.hex.position import CENTRE, SIZE, Position, stride_of
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        END,
        FIRST_LETTER,
        KEY,
        PIVOT,
        RACK_ROOM,
        SYMBOL_BITS,
        SYMBOL_COUNT,
        SYMBOL_MASK,
        U32,
        U64,
        UNREACHABLE,
        WILD,
        Flag,
        Int,
        bit,
        lowest_bit,
        popcount,
        symbols_at,
        zeros,
    )
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking


class Reader:
    def __init__(
        self, words: Gaddag, position: Position, rack: Rack, ranking: Ranking, full_rack_points: Int
    ) -> None:
        self.words = words
        self.position = position
        self.rack = rack
        self.ranking = ranking
        self.full_rack_points = full_rack_points
        self.counting: Flag = False
        self.connected: Flag = False
        self.placed = self.bends = self.readings = self.main_length = self.stamp = 0
        self.most_base = 0
        # Steps taken, for a budget. Each is weighted to take about as long as the generator's.
        self.work = 0
        if not cython.compiled:
            self.cells, self.pivots, self.leg_steps = zeros(), zeros(), zeros()
            # By cell: its letter, old or new; its slot plus 1; a new pivot's steps plus 1.
            self.shown, self.slots = zeros(), zeros()
            self.step_in, self.step_out = zeros(), zeros()
            # The main word's cells; and by cell, `stamp` if it is one. A new stamp clears them all.
            self.main, self.in_main = zeros(), zeros()
            # By reading. A slot's weight is at RACK_ROOM × reading + slot.
            self.first_steps, self.last_steps, self.legal = zeros(), zeros(), zeros()
            self.base, self.weights = zeros(), zeros()
            # For bounds: the rack's face values, highest first, and the best leave's value,
            # at RACK_ROOM × letters laid + pivots laid.
            self.tile_values, self.best_leave = zeros(), zeros()
            # By symbol: its face value if the rack holds it. By slot: the most that it can weigh.
            self.held_values, self.most_weights = zeros(), zeros()

    def prepare(self) -> None:
        keys: Int = popcount(self.rack.holders[KEY])
        self.keys_are_locked: Flag = keys <= self.position.free_key_spaces
        index: Int
        for index in range(SIZE):
            self.shown[index] = self.position.letters[index]
        for index in range(SYMBOL_COUNT):
            self.held_values[index] = 0
        for index in range(self.rack.size):
            value: Int = self.rack.values[self.rack.tiles[index]]
            self.held_values[self.rack.tiles[index]] = value
            place: Int = index
            while place and self.tile_values[place - 1] < value:
                self.tile_values[place] = self.tile_values[place - 1]
                place -= 1
            self.tile_values[place] = value
        for index in range(RACK_ROOM * RACK_ROOM):
            self.best_leave[index] = -UNREACHABLE
        leave: U32
        for leave in range(self.rack.whole + 1):
            laid: U32 = self.rack.whole & ~leave
            pivots: U32 = self.rack.holders[PIVOT]
            index = RACK_ROOM * popcount(laid & ~pivots) + popcount(laid & pivots)
            self.best_leave[index] = max(self.best_leave[index], self.rack.leave_values[leave])

    def add_letter(self, cell: Int) -> None:
        self.cells[self.placed] = cell
        self.placed += 1
        self.slots[cell] = self.placed
        self.shown[cell] = FIRST_LETTER  # any letter, until `offer` puts in the real one

    def remove_letter(self) -> None:
        self.placed -= 1
        self.slots[self.cells[self.placed]] = self.shown[self.cells[self.placed]] = 0

    def add_pivot(self, cell: Int, step_in: Int, step_out: Int) -> None:
        self.pivots[self.bends] = cell
        self.bends += 1
        self.step_in[cell] = step_in + 1
        self.step_out[cell] = step_out + 1

    def remove_pivot(self) -> None:
        self.bends -= 1
        self.step_out[self.pivots[self.bends]] = 0

    def begin_shape(self, step: Int) -> Flag:
        """List the shape's readings, the generator's own first. False if no word can rank."""
        own_first: Int = self.step_in[self.end_pivot(False)] - 1 if self.bends else step
        own_last: Int = self.step_out[self.end_pivot(True)] - 1 if self.bends else step
        self.readings = 0
        self.add_reading(own_first, own_last)
        if not self.counting and not self.can_rank():
            return False
        if not self.bends and self.placed > 1:
            return True
        first: Int
        last: Int
        for first in range(3):
            for last in range(3):
                if first == own_first and last == own_last:
                    continue
                if self.bends == 0:
                    possible: Flag = first == last
                else:
                    opening: Int = self.end_pivot(False)
                    closing: Int = self.end_pivot(True)
                    possible = (
                        self.shown[opening - stride_of(first)] != 0
                        and self.shown[closing + stride_of(last)] != 0
                        and first != (last if self.bends == 1 else self.step_out[opening] - 1)
                        and last != (first if self.bends == 1 else self.step_in[closing] - 1)
                    )
                if possible:
                    self.add_reading(first, last)
                    self.readings -= not self.trace_main(self.readings - 1)
        return True

    def can_rank(self) -> Flag:
        """Whether the shape would rank with the best tiles, if every side run were a word."""
        self.read(0, True)
        bound: Int = self.base[0] + self.best_leave[RACK_ROOM * self.placed + self.bends]
        self.most_base = self.base[0]
        slot: Int
        for slot in range(self.placed):
            self.most_weights[slot] = self.weights[slot]
        tile: Int
        for tile in range(self.placed):
            heaviest: Int = 0
            for slot in range(1, self.placed):
                heaviest = slot if self.weights[slot] > self.weights[heaviest] else heaviest
            bound += self.weights[heaviest] * self.tile_values[tile]
            self.weights[heaviest] = 0
        return bound >= self.ranking.floor

    def add_reading(self, first_step: Int, last_step: Int) -> None:
        self.first_steps[self.readings] = first_step
        self.last_steps[self.readings] = last_step
        self.readings += 1

    def end_pivot(self, last: Flag) -> Int:
        """The cell of the first pivot in reading order, or of the last."""
        found: Int = self.pivots[0]
        index: Int
        for index in range(1, self.bends):
            if (self.pivots[index] > found) == last:
                found = self.pivots[index]
        return found

    def offer(self, letters: U64, left: U32) -> None:
        """Rank every play that puts these letters, SYMBOL_BITS a slot, in the shape.

        `left` is the subset of the rack that the word leaves if it takes every plain tile it can.
        """
        bound: Int = self.most_base
        slot: Int
        for slot in range(self.placed):
            letter: Int = letters >> SYMBOL_BITS * slot & SYMBOL_MASK
            self.shown[self.cells[slot]] = letter
            bound += self.most_weights[slot] * self.held_values[letter]
        if self.rack.holders[WILD] or self.rack.holders[KEY] or self.bends:
            bound += self.best_leave[RACK_ROOM * self.placed + self.bends]
        else:
            bound += self.rack.leave_values[left]
        if bound < self.ranking.floor and not self.counting:
            return
        if not self.read(0, False):
            return
        spare: Int = UNREACHABLE if self.counting else self.word_bound() - self.ranking.floor
        if spare < 0:
            return
        reading: Int
        for reading in range(1, self.readings):
            self.legal[reading] = self.read(reading, False)
        held: U32 = self.rack.whole
        _: Int
        for _ in range(self.bends):
            held &= ~lowest_bit(held & self.rack.holders[PIVOT])
        self.choose_tiles(0, held, 0, spare)

    def word_bound(self) -> Int:
        """The word's equity with the best leave, and a plain tile for each letter that has one."""
        bound: Int = self.base[0] + self.best_leave[RACK_ROOM * self.placed + self.bends]
        slot: Int
        for slot in range(self.placed):
            bound += self.plain_points(slot)
        return bound

    def plain_points(self, slot: Int) -> Int:
        return self.weights[slot] * self.held_values[self.shown[self.cells[slot]]]

    def read(self, reading: Int, optimistic: Flag) -> Flag:
        """Weigh a reading, and say whether it is legal. `optimistic` takes all runs as words."""
        self.work += 16
        self.trace_main(reading)
        if reading:
            node: U64 = self.words.root
            index: Int
            for index in range(self.main_length - 1, -1, -1):
                node = self.words.step(node, self.shown[self.main[index]])
            if not symbols_at(self.words.sets, node) & bit(END):
                return False
        slot: Int
        for slot in range(self.placed):
            cell: Int = self.cells[slot]
            if self.position.touches[cell]:
                self.connected = True
            elif self.bends == 0:
                continue
            if not self.read_sides(reading, slot, optimistic):
                return False
        return True

    def trace_main(self, reading: Int) -> Flag:
        """Follow and weigh the main word. False if it misses a new letter, or is one letter."""
        step: Int = self.first_steps[reading]
        stride: Int = stride_of(step)
        closing: Int = self.end_pivot(True) if self.bends else 0
        cell: Int = self.end_pivot(False) if self.bends else self.cells[0]
        while self.shown[cell - stride]:
            cell -= stride
        self.stamp += 1
        length: Int = 0
        new: Int = 0
        points: Int = 0
        multiplier: Int = 0
        while self.shown[cell] or self.step_out[cell]:
            if self.step_out[cell]:
                step = self.last_steps[reading] if cell == closing else self.step_out[cell] - 1
                stride = stride_of(step)
            else:
                self.main[length] = cell
                self.in_main[cell] = self.stamp
                length += 1
                points += self.position.values[cell]
                if self.slots[cell]:
                    self.leg_steps[self.slots[cell] - 1] = step
                    multiplier += self.position.word_multiplier[cell]
                    new += 1
            cell += stride
        multiplier = max(multiplier, 1)
        self.main_length = length
        self.connected = length > new or self.slots[CENTRE] != 0
        self.base[reading] = points * multiplier
        if self.placed + self.bends == RACK_SIZE:
            self.base[reading] += self.full_rack_points
        slot: Int
        for slot in range(self.placed):
            weight: Int = self.position.letter_multiplier[self.cells[slot]]
            self.weights[RACK_ROOM * reading + slot] = weight * multiplier
        return new == self.placed and length > 1

    def read_sides(self, reading: Int, slot: Int, optimistic: Flag) -> Flag:
        """Weigh a new letter's side runs, and apply the second-letter and three-tile rules."""
        cell: Int = self.cells[slot]
        in_side_word: Flag = False
        brushes: Int = 0
        step: Int
        for step in range(3):
            if step == self.leg_steps[slot]:
                continue
            stride: Int = stride_of(step)
            first: Int = cell
            last: Int = cell
            outside: Flag = False
            new_before: Flag = False
            new_after: Flag = False
            while self.shown[first - stride]:
                first -= stride
                outside |= self.in_main[first] != self.stamp
                new_before |= self.slots[first] != 0
            while self.shown[last + stride]:
                last += stride
                outside |= self.in_main[last] != self.stamp
                new_after |= self.slots[last] != 0
            if not outside:
                continue
            is_word: Flag = optimistic
            if not optimistic and (new_before or new_after):
                node: U64 = self.words.read_back(self.words.root, self.shown, last, stride)
                is_word = symbols_at(self.words.sets, node) >> END & 1
            elif not optimistic:
                is_word = self.position.side_words[3 * cell + step] >> self.shown[cell] & 1
            if is_word:
                in_side_word = True
                # A run through several new letters counts once, with the first of them.
                if not new_before:
                    self.score_run(reading, first, last, stride)
            elif last - first == stride:
                brushes += 1
            else:
                return False
        joins_old: Flag = self.position.side_length[3 * cell + self.leg_steps[slot]] != 0
        if brushes > (in_side_word or joins_old):
            return False
        return in_side_word or optimistic or self.position.touches[cell] < 3

    def score_run(self, reading: Int, first: Int, last: Int, stride: Int) -> None:
        multiplier: Int = 0
        cell: Int = first
        while cell <= last:
            multiplier += self.position.word_multiplier[cell] if self.slots[cell] else 0
            cell += stride
        multiplier = max(multiplier, 1)
        while first <= last:
            self.base[reading] += self.position.values[first] * multiplier
            if self.slots[first]:
                weight: Int = self.position.letter_multiplier[first] * multiplier
                self.weights[RACK_ROOM * reading + self.slots[first] - 1] += weight
            first += stride

    def choose_tiles(self, slot: Int, held: U32, kinds: U32, spare: Int) -> None:
        """Try each way of spelling the letters with plain tiles, wilds and keys.

        `spare` is how many points blanks may still cost the word before it cannot rank.
        """
        self.work += 2
        if slot == self.placed:
            self.rank(held, kinds)
            return
        may_be_key: Flag = not self.keys_are_locked or self.position.key_space[self.cells[slot]]
        kind: Int
        for kind in range(KEY_KIND + 1 if may_be_key else KEY_KIND):
            symbol: Int = WILD + kind - 1 if kind else self.shown[self.cells[slot]]
            tile: U32 = lowest_bit(held & self.rack.holders[symbol])
            left: Int = spare - self.plain_points(slot) if kind else spare
            if tile and left >= 0:
                self.choose_tiles(slot + 1, held & ~tile, kinds | kind << KIND_BITS * slot, left)

    def score(self, reading: Int, kinds: U32) -> Int:
        total: Int = self.base[reading]
        slot: Int
        for slot in range(self.placed):
            if kinds >> KIND_BITS * slot & KIND_MASK == PLAIN_KIND:
                value: Int = self.rack.values[self.shown[self.cells[slot]]]
                total += self.weights[RACK_ROOM * reading + slot] * value
        return total

    def rank(self, held: U32, kinds: U32) -> None:
        """Offer one choice of tiles, unless it breaks the key rule or another reading wins."""
        slot: Int
        keys: Int = popcount(self.rack.holders[KEY] & ~held)
        unlocked: Int = 0
        for slot in range(self.placed if keys else 0):
            is_key: Flag = kinds >> KIND_BITS * slot & KIND_MASK == KEY_KIND
            unlocked += self.position.key_space[self.cells[slot]] * is_key
        if keys > unlocked and unlocked < self.position.free_key_spaces:
            return
        if not self.connected and not unlocked:
            return
        score: Int = self.score(0, kinds)
        order: Int = 3 * self.first_steps[0] + self.last_steps[0]
        reading: Int
        for reading in range(1, self.readings):
            earlier: Flag = 3 * self.first_steps[reading] + self.last_steps[reading] < order
            if self.legal[reading] and self.score(reading, kinds) + earlier > score:
                return
        high: U64 = 0
        low: U64 = 0
        for slot in range(self.placed + self.bends):
            if slot < self.placed:
                cell: Int = self.cells[slot]
                kind: Int = kinds >> KIND_BITS * slot & KIND_MASK
                tile: Int = packed_tile(cell, kind, self.shown[cell])
            else:
                tile = packed_tile(self.pivots[slot - self.placed], PLAIN_KIND, PIVOT)
            high = pushed_high(high, low)
            low = pushed_low(low, tile)
        self.ranking.offer(score + self.rack.leave_values[held], score, held, high, low)
