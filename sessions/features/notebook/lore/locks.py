"""The checks that lock a page's passages: `> [!secret] {Perception hard}`, then `{margin 3}`."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from campaigns.tables.spelling import fold
from rules import knowledge
from sessions.features.notebook.lore.checks import vocabulary_of
from sessions.frame.check_words import LONGEST, Vocabulary, Words
from sessions.frame.journal.board import Board
from sessions.models.page import EVERYONE, PageContents
from sessions.passages.cutting import Passage

MARGIN = re.compile(r"\b(?:marge|margin)(?: de| of)? ?([0-9]{1,3})(?: ou plus| or more)?$")
CRITICAL = re.compile(r"\b(?:(?:reussite |succes )?critique|critical(?: success)?)$")


@dataclass
class Lock:
    """One check, and the margin at which it opens each of its passages."""

    check: Words
    tiers: dict[str, int] = field(default_factory=dict)

    @property
    def first(self) -> str:
        return next(iter(self.tiers))


class Locks:
    """Those of a whole page. A passage whose terms are at fault stays a plain secret."""

    def __init__(self, board: Board, page: PageContents) -> None:
        self.page = page
        self.of: dict[str, Lock] = {}
        self.faults: dict[str, str] = {}
        self._last: Lock | None = None
        self._last_end = 0
        for passage in page.passages:
            if passage.terms and not passage.author:
                try:
                    self._add(passage, vocabulary_of(board))
                except Refusal as refusal:
                    self.faults[passage.id] = str(refusal.message)
                    self._last = None

    def _add(self, passage: Passage, game: Vocabulary) -> None:
        words, margin = _split(passage.terms, game)
        lock = self._lock_for(passage, words, margin, game)
        parent = passage.parent
        if parent and parent not in lock.tiers and EVERYONE not in self.page.readers_of(parent):
            raise Refusal(gettext("It stands inside another secret, which it would give away."))
        lock.tiers[passage.id] = max(margin, lock.tiers.get(parent, 0))
        self.of[passage.id] = self._last = lock
        self._last_end = max(self._last_end, passage.end)

    def _lock_for(self, passage: Passage, words: str, margin: int, game: Vocabulary) -> Lock:
        above = self._right_above(passage)
        if not words:
            if above is None:
                message = gettext("A margin must come right after its check, or name it: {%(as)s}.")
                sample = f"{game.sample}, {gettext('margin 3')}"
                raise Refusal(message % {"as": sample})
            return above
        check = game.read(words)
        earlier = [above, *reversed(self.of.values())] if margin else [above]
        alike = (lock for lock in earlier if lock and lock.check.fields == check.fields)
        return next(alike, None) or Lock(check)

    def _right_above(self, passage: Passage) -> Lock | None:
        """So that deleting a check never hands its higher margins to another one."""
        between = self.page.text[self._last_end : passage.start]
        if passage.parent in self.faults or between.strip("> \t\r\n"):
            return None
        return self.of.get(passage.parent, self._last)


def _split(terms: str, game: Vocabulary) -> tuple[str, int]:
    """The words that name the check, if any, and the margin."""
    plain = fold(terms[:LONGEST])
    if found := MARGIN.search(plain):
        return plain[: found.start()].strip(), int(found[1])
    if found := CRITICAL.search(plain):
        if not game.has_criticals:
            raise Refusal(gettext("This game has no critical success. Try {margin 4}."))
        return plain[: found.start()].strip(), knowledge.CRITICAL
    return terms, 0
