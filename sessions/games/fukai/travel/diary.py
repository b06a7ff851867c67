"""The travel diary. Its pages are read from the journal, so an undo rewrites them by itself.

What players write is a piece apart, tied to nothing but a day's number.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from campaigns.values import checked
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import by_character
from sessions.frame.journal.facts import KINDS, Facts
from sessions.frame.journal.play import Consequential, Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.games.fukai.condition import ConditionChecked
from sessions.games.fukai.sheet.statuses import Afflicted
from sessions.games.fukai.travel.auto_days import ChosenFor
from sessions.games.fukai.travel.day_entries import Travelled
from sessions.games.fukai.travel.state import Trip, day_of, group_of
from sessions.games.fukai.travel.trip_entries import RoadFacts
from sessions.games.fukai.travel.wording import day_name, km
from sessions.models import Audience, Event, Piece

DAYS_A_PAGE = 30
Line = tuple[Facts, list[tuple[str, list[str]]]]
"""An event, with what it changed on each sheet."""
# Of these, the diary tells only the statuses that came or went.
MORNINGS = (ConditionChecked, ChosenFor)


class Words(State, frozen=True, kw_only=True):
    """What one member wrote on one day's page. It is stored closed: play never needs it."""

    kind = "fukai.diary"

    trip: str
    day: int
    seat: str
    author: str
    text: str

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Everyone at the table reads them."""
        return self


class Wrote(Consequential, frozen=True, kw_only=True):
    kind = "fukai.diary"
    heading = _("Travel diary")
    template = "sessions/fukai/travel/wrote.html"
    discloses = True

    day: int
    text: str
    withdrawn: bool = False
    """Its words have since been changed or taken out, and have left the entry too."""
    replaces: str = ""
    """The entry that quoted the words before these."""
    words: str = ""
    """The id of their piece."""

    def take_back(self, play: Play) -> None:
        """By now the piece holds the earlier words again."""
        if self.replaces:
            piece, _before = play.ledger.watched[self.words]
            words = decode(checked(piece, Piece).data, Words)
            _requote(play.earlier(self.replaces), words.text, withdrawn=False)


def _requote(event: Event, text: str, *, withdrawn: bool) -> None:
    event.facts = encode(replace(decode(event.facts, Wrote), text=text, withdrawn=withdrawn))


def trips(board: Board) -> list[Trip]:
    """Every journey, oldest first."""
    return [*board.finished(Trip), *board.all(Trip)]


@dataclass
class Page:
    trip: str
    day: int
    lines: list[Line] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)

    @property
    def writers(self) -> set[str]:
        return {words.seat for words in self.words}

    @property
    def distance(self) -> str:
        covered = (facts.distance for facts, _ in self.lines if isinstance(facts, Travelled))
        total = sum(covered, Fraction(0))
        return km(total) if total else ""


def last_page(board: Board, trip: Trip) -> int:
    """Words outlast the undoing of their day, so they may lie beyond the journey."""
    written = board.finished(Words, trip=trip.id)
    return max([trip.journey.day, *(words.day for words in written if words.text)])


def _line(entry: Entry, game: str) -> Line | None:
    if issubclass(KINDS[entry.kind], MORNINGS):
        statuses = by_character((c for c in entry.changes if c.topic == "statuses"), game)
        return (entry.facts, statuses) if statuses else None
    costly = isinstance(entry.facts, RoadFacts) and entry.facts.costly
    return entry.facts, by_character(entry.changes, game) if costly else []


def pages(board: Board, trip: str, days: range) -> list[Page]:
    """Those of these days that hold something. Setting out opens the first."""
    groups = [group_of(trip, day) for day in days] + [group_of(trip, 0)] * (1 in days)
    for group in groups:
        board.follow(topics.group(group))
    told = (RoadFacts, Afflicted, *MORNINGS)
    kinds = [kind for kind, facts in KINDS.items() if issubclass(facts, told)]
    events = visible_events(board.seat).filter(
        group__in=groups, kind__in=kinds, audience=Audience.ALL, undone=False
    )
    found = {day: Page(trip, day) for day in days}
    for event in events.order_by("id").prefetch_related("changes"):
        entry = see(board.seat, event)
        if entry and (line := _line(entry, board.campaign.game)):
            found[max(day_of(event.group), 1)].lines.append(line)
    for words in board.finished(Words, trip=trip):
        if words.text and words.day in days:
            found[words.day].words.append(words)
    return [page for page in found.values() if page.lines or page.words]


class WriteDiary(Edit):
    name = "write-diary"
    title: StrOrPromise = _("Write in the diary")
    verb = _("Write")

    text = Text(
        label=_("Your words"),
        help_text=_("Everyone at the table reads them. Empty the field to take them out."),
    )

    def prepare(self) -> None:
        board, wanted = self.board, self.carry("journey")
        trip = next((t for t in reversed(trips(board)) if wanted in ("", t.id)), None)
        self.fields["day"] = forms.IntegerField(widget=forms.HiddenInput, required=False)
        day = self.value("day", int)
        if trip is None or day is None or not 1 <= day <= last_page(board, trip):
            raise Refusal(gettext("The diary has no such page."))
        seat = board.seat
        mine = (w for w in board.finished(Words, trip=trip.id, day=day) if w.seat == seat.public_id)
        blank = Words(trip=trip.id, day=day, seat=seat.public_id, author="", text="", closed=True)
        # Two seats that were merged may each have written.
        self.words = max(mine, key=lambda words: bool(words.text), default=blank)
        self.title = " · ".join([gettext("Travel diary"), day_name(day)])

    def current(self) -> dict[str, str]:
        return {"text": self.words.text}

    def perform(self, play: Play) -> None:
        text = checked(self.edits.get("text", self.words.text), str)
        if text != self.words.text:
            words = play.put(replace(self.words, author=play.seat.name, text=text))
            replaced = self._withdraw_quotations(play)
            play.record(Wrote(day=words.day, text=text, replaces=replaced, words=words.id))

    def _withdraw_quotations(self, play: Play) -> str:
        """Take the earlier words out of the log. Returns the latest entry that stands."""
        entries = play.campaign.events.filter(kind=Wrote.kind, changes__target=self.words.id)
        latest = ""
        for event in entries.distinct().order_by("id"):
            if event.facts["text"]:
                _requote(event, "", withdrawn=True)
                play.amend(event)
            latest = latest if event.undone else event.public_id
        return latest
