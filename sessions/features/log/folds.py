"""Runs of like entries fold under one line. static/js/folds.js does the same as entries arrive.

It works on one reader's entries alone, so a fold can tell nothing of those that they do not get.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from django_stubs_ext import StrOrPromise

from sessions.frame.journal.visibility import Entry
from sessions.frame.screens.log import Shown

SHORTEST_RUN = 3
FEWEST_FOLDED = 2


@dataclass(frozen=True)
class Fold:
    members: list[Shown]
    """Newest first."""

    @property
    def heading(self) -> StrOrPromise:
        return self.members[0].entry.facts.heading

    @property
    def summary(self) -> str:
        briefs = (one.entry.facts.brief() for one in reversed(self.members))
        return ", ".join(dict.fromkeys(filter(None, briefs)))


def folds(log: Sequence[Shown], is_mine: Callable[[Entry], bool]) -> Iterator[Fold]:
    """The latest entry, the latest throw and the reader's own stay in view."""
    thrown = [one for one in log if one.thrown]
    mine = [one for one in thrown if is_mine(one.entry)]
    latest = {one.entry.id for one in (*log[:1], *thrown[:1], *mine[:1])}
    for like, group in groupby(log, key=lambda one: one.like):
        run = list(group)
        folded = [one for one in run if not one.stays and one.entry.id not in latest]
        if like and len(run) >= SHORTEST_RUN and len(folded) >= FEWEST_FOLDED:
            yield Fold(folded)
