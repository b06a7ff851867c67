"""The filters of the journal. Their choices tell a player nothing of what is hidden."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from urllib.parse import urlencode

import django_filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator, slug_re
from django.db.models import Q, QuerySet, Subquery
from django.http import QueryDict
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.forms.typed import Choices
from campaigns.models import Seat
from campaigns.tables.spelling import unaccented
from campaigns.values import Values
from sessions.features.history.paging import PAGE, Cursor, Page, page_of
from sessions.frame.actions.base import named
from sessions.frame.journal.board import Board
from sessions.frame.journal.derived import roll_mark
from sessions.frame.journal.facts import KINDS, Facts, Outcome
from sessions.frame.journal.viewer import the_public
from sessions.frame.journal.visibility import column, visible_events
from sessions.models import Audience, Event, GameSession, Star
from sessions.models.event import HIGHLIGHT, SECRET

Events = QuerySet[Event]

BETWEEN_SESSIONS = "none"
RECENT_SESSIONS = 12
"""How many the list offers. An older one is searched from its recap."""
OUTCOMES = {
    Outcome.CRITICAL: pgettext_lazy("outcome", "Critical success"),
    Outcome.SUCCESS: pgettext_lazy("outcome", "Success"),
    Outcome.FAILURE: pgettext_lazy("outcome", "Failure"),
    Outcome.FUMBLE: pgettext_lazy("outcome", "Fumble"),
}
COUNTED = "rolls"
"""The mark of the entries that a session's figures count."""
SHORTEST_HINTED = 3
UNKNOWN = {"invalid_choice": _("This is not in the campaign’s history. Choose again.")}


def _choice(label: StrOrPromise, method: str, choices: Choices = ()) -> django_filters.ChoiceFilter:
    anything = pgettext_lazy("filter", "No filter")
    return django_filters.ChoiceFilter(
        label=label, method=method, empty_label=anything, error_messages=UNKNOWN, choices=choices
    )


def _day(label: StrOrPromise, method: str) -> django_filters.DateFilter:
    return django_filters.DateFilter(
        label=label,
        method=method,
        widget=forms.DateInput({"type": "date"}),
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 12, 31))],
    )


class Search(django_filters.FilterSet):  # type: ignore[misc]  # The library has no types.
    q = django_filters.CharFilter(
        label=_("Words to find"),
        method="by_words",
        max_length=limits.NAME,
        widget=forms.SearchInput,
    )
    session = _choice(_("Session"), "by_session")
    character = _choice(_("Character"), "by_character")
    kind = _choice(_("Kind of entry"), "by_kind")
    outcome = _choice(_("Outcome"), "by_outcome", choices=list(OUTCOMES.items()))
    only = _choice(pgettext_lazy("filter", "Keep only"), "by_mark")
    since = _day(_("From this day"), "from_day")
    until = _day(_("To this day"), "to_day")

    def __init__(self, board: Board, query: QueryDict) -> None:
        super().__init__(query, visible_events(board.seat))
        self.board = board
        self.sessions = self._sessions(query.get("session", ""))
        sessions = [(key, str(session)) for key, session in self.sessions.items()]
        marks = [
            ("starred", gettext("Starred moments")),
            ("highlights", gettext("Highlights")),
            (COUNTED, gettext("Rolls that everyone saw")),
            ("secret", gettext("What not everyone saw")),
        ]
        choices = {
            "session": [*sessions, (BETWEEN_SESSIONS, gettext("Between sessions"))],
            "character": named(
                board.known(
                    [
                        query.get("character", ""),
                        *(c.public_id for c in board.party),
                        *board.offstage()[:200],
                    ]
                )
            ),
            "kind": kinds_of(board.campaign.game),
            "only": marks,
        }
        for name, offered in choices.items():
            self.filters[name].extra["choices"] = offered

    def _sessions(self, chosen: str) -> dict[str, GameSession]:
        sessions = self.board.campaign.game_sessions.defer("summary").order_by("-number")
        older = sessions.filter(public_id=chosen) if slug_re.match(chosen) else ()
        return {session.public_id: session for session in (*sessions[:RECENT_SESSIONS], *older)}

    @property
    def events(self) -> Events:
        """A filter that is not understood finds nothing, rather than more than was asked for."""
        events: Events = self.qs if self.is_valid() else self.queryset.none()
        return events

    def page(self, cursor: Cursor) -> Page:
        events = self.events
        if key := self.form.cleaned_data.get("character"):
            # Each half has its index. Asked for both at once, the database would use neither.
            window = events.filter(**cursor.bounds("id")).order_by(cursor.order("id"))
            halves = (window.filter(half)[: PAGE + 1] for half in self._involving(key))
            ids = [pk for half in halves for pk in half.values_list("pk", flat=True)]
            events = self.queryset.filter(id__in=ids)
        return page_of(self.board, events, cursor)

    @cached_property
    def applied(self) -> list[tuple[str, str]]:
        """Each filter in force beside the words: its name, and the query string without it."""
        chosen = self._chosen
        return [
            (self._label(name), urlencode({k: v for k, v in chosen.items() if k != name}))
            for name in chosen
            if name != "q" and self.form.cleaned_data.get(name)
        ]

    @property
    def _chosen(self) -> dict[str, str]:
        return {name: self.data[name] for name in self.filters if self.data.get(name)}

    @cached_property
    def hints(self) -> list[tuple[str, str]]:
        """The filters that the words typed seem to name: each one's label, and its query string."""
        others = {name: value for name, value in self._chosen.items() if name != "q"}
        text = self.form.cleaned_data.get("q", "") if self.is_valid() else ""
        offered = {"outcome": OUTCOMES.items(), "kind": kinds_of(self.board.campaign.game)}
        return [
            (f"{self.form.fields[name].label} · {label}", urlencode({**others, name: key}))
            for name, choices in offered.items()
            for key, label in choices
            if _names(text, str(label)) or (name == "outcome" and _names(text, key))
        ]

    def _label(self, name: str) -> str:
        field, value = self.form.fields[name], self.form.cleaned_data[name]
        if isinstance(value, date):
            return f"{field.label} · {date_format(value)}"
        return str(dict(field.choices)[value])

    def by_words(self, events: Events, name: str, text: str) -> Events:
        words = f"{column(self.board.seat, 'words')}__contains"
        return events.filter(*(Q(**{words: word}) for word in unaccented(text).split()))

    def by_session(self, events: Events, name: str, key: str) -> Events:
        if key == BETWEEN_SESSIONS:
            return events.filter(session=None)
        session = self.sessions[key]
        # The bounds keep the query short whichever index another filter makes it use.
        ids = self._journal.filter(session=session).values("id")
        first, last = (Subquery(ids.order_by(order)[:1]) for order in ("id", "-id"))
        return events.filter(session=session, id__gte=first, id__lte=last)

    def by_character(self, events: Events, name: str, key: str) -> Events:
        own, shared = self._involving(key)
        return events.filter(own | shared)

    def _involving(self, key: str) -> tuple[Q, Q]:
        """A character's own entries, and others' in which it rolled. An outcome is its roll's."""
        outcome, seat = self.form.cleaned_data.get("outcome") or "", self._reader
        own = Q(character=self.board.find(key))
        if outcome:
            own &= Q(shared=False, **{column(seat, "outcome"): outcome})
        rolled = {f"{column(seat, 'rolls')}__contains": roll_mark(key, outcome)}
        return own, Q(shared=True, **rolled)

    def by_kind(self, events: Events, name: str, kind: str) -> Events:
        alike = [one.kind for one in _kinds(self.board.campaign.game)[str(KINDS[kind].heading)]]
        return events.filter(kind__in=alike)

    def by_outcome(self, events: Events, name: str, outcome: str) -> Events:
        """An undone roll came to nothing."""
        standing = events.filter(undone=False)
        if self.form.cleaned_data.get("character"):
            return standing
        return standing.filter(**{column(self._reader, "outcome"): outcome})

    @property
    def _reader(self) -> Seat:
        """Figures count what the table saw, so the GM follows them with the table's eyes."""
        counted = self.form.cleaned_data.get("only") == COUNTED
        return the_public(self.board.campaign) if counted else self.board.seat

    def by_mark(self, events: Events, name: str, mark: str) -> Events:
        if mark == "starred":
            return events.filter(id__in=starred_in(self.board))
        if mark == COUNTED:
            return events.filter(audience=Audience.ALL, undone=False).exclude(open_rolls="")
        return events.filter(HIGHLIGHT & Q(undone=False) if mark == "highlights" else SECRET)

    def from_day(self, events: Events, name: str, day: date) -> Events:
        later = self._journal.filter(created__gte=_midnight(day)).order_by("created", "id")
        return events.filter(id__gte=Subquery(later.values("id")[:1]))

    def to_day(self, events: Events, name: str, day: date) -> Events:
        end = _midnight(day + timedelta(days=1))
        earlier = self._journal.filter(created__lt=end).order_by("-created", "-id")
        return events.filter(id__lte=Subquery(earlier.values("id")[:1]))

    @property
    def _journal(self) -> Events:
        """Only for turning a session or a day into a stretch of the journal."""
        return self.board.campaign.events.all()


def _names(text: str, label: str) -> bool:
    """Whether each word typed, singular or plural, starts a word of the label."""
    words = [word.removesuffix("s") for word in unaccented(text).split()]
    own = unaccented(label).split()
    found = all(any(start.startswith(word) for start in own) for word in words)
    return found and any(len(word) >= SHORTEST_HINTED for word in words)


def starred_in(board: Board) -> QuerySet[Star, Values]:
    return Star.objects.filter(seat__campaign=board.campaign).values("event")


def _kinds(game: str) -> dict[str, list[type[Facts]]]:
    """By heading, which a released kind shares with the one that replaced it."""
    found: dict[str, list[type[Facts]]] = {}
    for facts in KINDS.values():
        if facts.kind.rpartition(".")[0] in {"", game}:
            found.setdefault(str(facts.heading), []).append(facts)
    return found


def kinds_of(game: str) -> list[tuple[str, str]]:
    """Every kind of entry that the game has, whether or not the campaign holds one."""
    kinds = ((alike[0].kind, heading) for heading, alike in _kinds(game).items())
    return sorted(kinds, key=lambda kind: unaccented(kind[1]))


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())
