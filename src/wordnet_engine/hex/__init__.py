"""Hex: a crossword game on a hexagonal board, with wild, key and pivot tiles."""
