"""How much use the words of a list have for each letter, and for each two together."""

from __future__ import annotations

import cython

from wordnet_engine.lexicon.alphabet import Alphabet

if not cython.compiled:
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        END,
        LETTERS,
        RACK_ROOM,
        SYMBOL_COUNT,
        U64,
        Int,
        Real,
        Symbols,
        bit,
        lowest,
        real_zeros,
        symbols_at,
        zeros,
    )


class LetterUse:
    """Among the words of some lengths, each counted by its odds of being in a random rack."""

    def __init__(self, words: Gaddag, alphabet: Alphabet, shortest: Int, longest: Int) -> None:
        self.words = words
        self.symbols = alphabet.symbols
        self.shortest = shortest
        self.longest = min(longest, RACK_ROOM)
        self.total: Real = 0
        if not cython.compiled:
            # By symbol: its share of the tiles, and of the words' letters. By two: of their pairs.
            self.shares, self.singles, self.pairs = real_zeros(), real_zeros(), real_zeros()
            # The word being read.
            self.letters = zeros()
        tiles = sum(alphabet.counts.values())
        for tile, count in alphabet.counts.items():
            self.shares[self.symbols[tile]] = count / tiles
        with cython.nogil:
            self.walk(self.words.root, 0, 1)

    def demand(self, letter: str) -> float:
        """Its share of the words' letters, over its share of the tiles. 1 is average."""
        symbol: Int = self.symbols[letter]
        supply: Real = self.total * self.shares[symbol]
        return self.singles[symbol] / supply if supply > 0 else 1.0

    def affinity(self, letter: str, other: str) -> float:
        """How often two letters are in one word, over how often they would be by chance."""
        first: Int = self.symbols[letter]
        second: Int = self.symbols[other]
        by_chance: Real = self.singles[first] * self.singles[second]
        together: Real = self.pairs[SYMBOL_COUNT * first + second]
        return together * self.total / by_chance if by_chance > 0 else 1.0

    def walk(self, node: U64, length: Int, odds: Real) -> None:
        """Each word has one path without a TURN, which spells it backward."""
        symbols: Symbols = symbols_at(self.words.sets, node)
        if symbols & bit(END) and length >= self.shortest:
            self.add_word(length, odds)
        letters: Symbols = symbols & LETTERS if length < self.longest else 0
        while letters:
            letter: Int = lowest(letters)
            letters &= letters - 1
            self.letters[length] = letter
            drawn: Real = (RACK_ROOM - length) * self.shares[letter]
            self.walk(self.words.step(node, letter), length + 1, odds * drawn)

    def add_word(self, length: Int, odds: Real) -> None:
        self.total += odds
        pair_odds: Real = odds / (length * (length - 1))
        place: Int
        other: Int
        for place in range(length):
            self.singles[self.letters[place]] += odds / length
            for other in range(length):
                if other != place:
                    self.pairs[SYMBOL_COUNT * self.letters[place] + self.letters[other]] += (
                        pair_odds
                    )
