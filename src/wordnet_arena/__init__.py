"""Matches between bots, as `wordnet arena` plays them. These names are the public surface."""

from wordnet_arena.faults import Fault
from wordnet_arena.match import run_arena
from wordnet_arena.processes import BotProcess
from wordnet_arena.programs import Program
from wordnet_arena.report import Report
from wordnet_arena.round_robin import run_round_robin
from wordnet_arena.standings import Standing, Standings
from wordnet_arena.worker import Answer

__all__ = [
    "Answer",
    "BotProcess",
    "Fault",
    "Program",
    "Report",
    "Standing",
    "Standings",
    "run_arena",
    "run_round_robin",
]
