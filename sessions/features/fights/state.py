"""A fight as it is stored: who takes part, in what order, and whose turn it is."""

from collections.abc import Callable
from dataclasses import replace as changed
from enum import StrEnum
from typing import ClassVar, Self

import msgspec
from msgspec.structs import replace

from characters.models import Character
from rules import turns
from rules.turns import Clock, Fighter, Turn
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer

CLOCK = ("turn", "round", "late", "repeats", "waiting", "seen_turn", "seen_round", "seen_late")
"""Every change of turn writes one of these, so each rests on the one before."""


class Disclosure(StrEnum):
    """What players see of an enemy's health."""

    WORD = "word"
    NOTHING = "nothing"
    GAUGE = "gauge"


class Timed(msgspec.Struct, frozen=True, kw_only=True):
    """An effect on a fighter, which ends by itself."""

    who: str
    name: str
    until: Turn
    secret: bool = False
    on_sheet: str = ""
    """The game's key for what it times on the fighter's sheet, such as a spell."""


class Fight(State, frozen=True, kw_only=True):
    """Joining writes only under the fighter's own id, so each initiative is undone alone."""

    kind = "fight"
    busy = frozenset({*CLOCK, "done", "due", "delayed"})
    open_totals: ClassVar[bool] = False
    """Whether everyone reads the totals, or they only serve to sort."""

    totals: dict[str, int] = {}
    """Every fighter. The highest acts first."""
    moved: dict[str, int] = {}
    """For those that the GM has moved, the total among which they now stand."""
    order: tuple[str, ...] = ()
    """The order after the GM's last move, which settles ties."""
    groups: dict[str, str] = {}
    disclosure: Disclosure = Disclosure.WORD
    disclosures: dict[str, Disclosure] = {}
    effects: dict[str, Timed] = {}

    # The `Clock`, laid flat.
    turn: str = ""
    round: int = 0
    late: bool = False
    waiting: tuple[Turn, ...] = ()
    seen_turn: str = ""
    seen_round: int = 0
    seen_late: bool = False
    done: tuple[str, ...] = ()
    due: tuple[str, ...] = ()
    delayed: tuple[str, ...] = ()
    repeats: int = 0

    def rank(self, key: str) -> int:
        return self.moved.get(key, self.totals[key])

    def unit(self, key: str) -> str:
        """What a fighter has in common with those who share their turn."""
        return self.groups.get(key, key)

    def lineup(self, viewer: Viewer) -> list[Character]:
        """In order, with those who have left the story. Ties go by order of arrival."""
        fighters = viewer.rows.among(self.totals)
        ties = dict.fromkeys(map(self.unit, (*self.order, *(c.public_id for c in fighters))))
        places = {unit: place for place, unit in enumerate(ties)}
        return sorted(
            fighters, key=lambda c: (-self.rank(c.public_id), places[self.unit(c.public_id)])
        )

    def in_play(self, viewer: Viewer) -> list[Character]:
        """In order, those that the viewer knows of and that have not left."""
        known = {character.public_id for character in viewer.among(self.totals)}
        return [character for character in self.lineup(viewer) if character.public_id in known]

    def fighters(
        self, viewer: Viewer, fallen: Callable[[Character], object] = lambda character: False
    ) -> list[Fighter]:
        """The lineup, for the rules. Those who have left are passed over like the fallen."""
        return [
            Fighter(
                id=c.public_id,
                group=self.groups.get(c.public_id, ""),
                down=c.removed or c.retired or bool(fallen(c)),
                hidden=c.hidden,
            )
            for c in self.lineup(viewer)
        ]

    def clock(self, order: turns.Order) -> Clock:
        if not self.round:
            return Clock()
        done, ids = self.done, [fighter.id for fighter in order]
        if not done and self.turn in ids:
            # Fights of the first release kept only whose turn it was.
            done = tuple(ids[: ids.index(self.turn) + 1])
        now = Turn(self.turn, self.round, self.late)
        seen = Turn(self.seen_turn, self.seen_round, self.seen_late)
        return Clock((now, *self.waiting), seen, done, self.due, self.delayed, self.repeats)

    def at(self, clock: Clock) -> Self:
        return replace(
            self,
            turn=clock.now.who,
            round=clock.now.round,
            late=clock.now.late,
            waiting=clock.open[1:],
            seen_turn=clock.seen.who,
            seen_round=clock.seen.round,
            seen_late=clock.seen.late,
            done=clock.done,
            due=clock.due,
            delayed=clock.delayed,
            repeats=clock.repeats,
        )

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Without hidden fighters or their turns. A fight with no other is not seen at all."""
        known = {character.public_id for character in viewer.among(self.totals)}
        if not known:
            return None
        order = [changed(one, hidden=one.id not in known) for one in self.fighters(viewer)]
        ids = tuple(fighter.id for fighter in order if fighter.id in known)
        leaders = {self.unit(key): key for key in reversed(ids)}
        clock = self.clock(order)
        if clock.seen.who not in known:
            # A group keeps its turn when one of its members goes.
            heir = leaders.get(self.unit(clock.seen.who), clock.seen.who)
            clock = changed(clock, seen=changed(clock.seen, who=heir))
        totals = {key: self.totals[key] for key in ids}
        scale = sorted(totals.values())
        return replace(
            self.at(turns.as_players_see(order, clock)),
            totals=totals if self.open_totals else {k: scale.index(t) for k, t in totals.items()},
            moved=dict.fromkeys(ids, 0),
            order=ids,
            groups={key: leaders[self.unit(key)] for key in ids},
            disclosure=Disclosure.WORD,
            disclosures={key: self.disclosures.get(key, self.disclosure) for key in ids},
            effects={
                key: replace(effect, until=Turn(round=effect.until.round))
                for key, effect in self.effects.items()
                if effect.who in known and not effect.secret
            },
        )
