"""The journal played again over some fights, to learn whom the whole table saw down.

It reads secret changes, and keeps of them only what the public's tracker showed at the time.
"""

from collections.abc import Collection, Iterable

from django.db.models import OuterRef, Q, QuerySet, Subquery

from campaigns.codec import decode
from characters.models import Character
from sessions.features.fights.entries import FightBegun, FightEnded
from sessions.features.fights.game_rules import rules_of
from sessions.features.fights.health import KnownHealth
from sessions.features.fights.state import Disclosure, Fight
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import Document, Sides, document, restore, split, with_side
from sessions.frame.journal.reseating import seats_in_journal
from sessions.frame.journal.undo import Undone
from sessions.models import Change

COLUMNS = ("seat", "present", "hidden", "retired", "removed", "")
"""The paths that say whether a character is on the scene. The last is its creation."""
LINEUP = r"^(|closed|totals.*|disclosure.*)$"
"""The paths that say who is in a fight, and what players see of them."""


def _standing_changes() -> QuerySet[Change]:
    return Change.objects.filter(event__undone=False).exclude(event__kind=Undone.kind)


class Replay:
    """From the event `start` to the event `end`, by their keys. It only goes forward."""

    def __init__(
        self, public: Board, start: int, end: int, cast: Collection[str], fields: Iterable[str]
    ) -> None:
        """`fields` are those of a sheet by which a character falls."""
        self.public = public
        self.seen: set[str] = set()
        """The non-player characters that the tracker has shown."""
        self.down: dict[str, int] = {}
        """Those who were down when last seen, and at which event that was."""
        self._seats = seats_in_journal(public.rows.seats)
        self._piece: Document = {}
        self._paths = dict.fromkeys(COLUMNS, "") | {f"sheet/{name}": name for name in fields}

        start = self._opening(start)
        events = public.campaign.events.filter(pk__range=(start, end))
        changes = _standing_changes().filter(event__in=events)
        fights = public.campaign.pieces.filter(kind=rules_of(public).piece.kind)
        lineups = list(changes.filter(target__in=fights.values("public_id"), path__regex=LINEUP))
        fighters = {key for change in lineups for key in split(change.path)[1:]}
        self._characters = self._as_before(start, {*cast, *fighters})
        lives = changes.filter(target__in=self._characters, path__in=self._paths)
        self._to_come: dict[int, list[Change]] = {}
        for change in (*lineups, *lives):
            self._to_come.setdefault(change.event_id, []).append(change)

    def _opening(self, start: int) -> int:
        """Where the fight that was then under way began, be that in an earlier session."""
        events = self.public.campaign.events.filter(undone=False).order_by("id")
        earlier = events.filter(pk__lt=start).values_list("pk", flat=True)
        ended = earlier.filter(kind=FightEnded.kind).last() or 0
        return earlier.filter(kind=FightBegun.kind, pk__gt=ended).first() or start

    def _as_before(self, start: int, ids: set[str]) -> dict[str, Character]:
        """Unsaved copies of these and of the party. A value's next change tells what it was."""
        later = _standing_changes().filter(character=OuterRef("pk"), event__gte=start)
        sides = later.order_by("event_id", "id").values("sides")
        following = {
            f"next_{rank}": Subquery(sides.filter(topic=topic, path=path)[:1])
            for rank, (path, topic) in enumerate(self._paths.items())
        }
        wanted = self.public.campaign.characters.filter(Q(public_id__in=ids) | ~Q(seat=None))
        characters = {one.public_id: one for one in wanted.annotate(**following)}
        for character in characters.values():
            # A deletion from the reserve is in no event.
            character.removed &= not character.backstage
            for path, name in zip(self._paths, following, strict=True):
                if change := vars(character)[name]:
                    self._set(character, path, change, "before")
        return characters

    def _set(self, character: Character, path: str, sides: Sides, side: str) -> None:
        if path:
            saved = with_side(document(character, self._seats), split(path), sides, side)
            restore(character, saved, self._seats)
        else:
            character.removed = side == "before"

    def start_afresh(self, event: int) -> None:
        """Go to just before this event, and forget whom earlier fights showed."""
        self.play_to(event - 1)
        self.seen, self.down = set(), {}

    def play_to(self, last: int) -> None:
        for event in sorted(event for event in self._to_come if event <= last):
            self._look(event - 1)
            for change in self._to_come.pop(event):
                self._apply(change)
        self._look(last)

    def _apply(self, change: Change) -> None:
        if change.character_id:
            self._set(self._characters[change.target], change.path, change.sides, "after")
        elif not change.path:
            self._piece = decode(change.sides["after"], Document)
        elif self._piece.get("id") == change.target:
            self._piece = with_side(self._piece, split(change.path), change.sides, "after")

    def _look(self, event: int) -> None:
        fight = decode(self._piece, Fight)
        fight = fight if fight.open else Fight()
        health = KnownHealth(self.public, fight)
        for key, character in self._in_sight().items():
            if character.is_npc and key in fight.totals:
                self.seen.add(key)
            if health.down(character):
                self.down[key] = event
            elif health.disclosure(character) != Disclosure.NOTHING:
                self.down.pop(key, None)

    def _in_sight(self) -> dict[str, Character]:
        everyone = self._characters.items()
        return {key: one for key, one in everyone if not (one.hidden or one.retired or one.removed)}

    @property
    def party(self) -> set[str]:
        """Those present, at the point reached."""
        return {key for key, one in self._in_sight().items() if one.present and not one.is_npc}
