"""The checks of REVES as a page names them: "Education hard"."""

from campaigns.reves.terms import DIFFICULTIES
from characters.reves.terms import CHARACTERISTICS
from rules import reves
from sessions.frame.check_words import Vocabulary, Words
from sessions.frame.journal.board import Board


def _level(key: str) -> Words:
    return Words(str(DIFFICULTIES[key]), {"difficulty": str(key)})


def vocabulary(board: Board) -> Vocabulary:
    known = Vocabulary(usual=_level(reves.Difficulty.MEDIUM), has_criticals=False)
    for key, name in DIFFICULTIES.items():
        known.add_difficulty(_level(key), name)
    for key, name in CHARACTERISTICS.items():
        known.add_trait(Words(str(name), {"characteristic": key}), name)
    return known
