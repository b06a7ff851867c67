"""The checks of Histoire Véritable as a page names them: "Law hard", "PER"."""

from campaigns.histoire_veritable.stock import SKILL_NAMES
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from characters.histoire_veritable.terms import DIFFICULTIES
from rules import histoire_veritable as hv
from sessions.frame.check_words import Vocabulary, Words
from sessions.frame.journal.board import Board
from sessions.games.histoire_veritable.typed import tables_at


def _level(key: str) -> Words:
    return Words(str(DIFFICULTIES[key]), {"difficulty": str(key)})


def vocabulary(board: Board) -> Vocabulary:
    known = Vocabulary(usual=_level(hv.Difficulty.NORMAL))
    for key, name in DIFFICULTIES.items():
        known.add_difficulty(_level(key), name)
    for key, skill in tables_at(board).skills.items():
        known.add_trait(Words(skill.name, {"basis": key}), SKILL_NAMES.get(key, skill.name))
    for key, name in CHARACTERISTICS.items():
        known.add_trait(Words(str(name), {"basis": key}), name, key)
    return known
