"""Drafts an evening's story from its log, as the whole table saw it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from django.db.models import Exists, OuterRef, Q, QuerySet

from characters.models import Character
from sessions.features.history.plain_text import text_of
from sessions.features.history.sheet_changes import standing
from sessions.features.notebook.pages import lightly, outlines, with_ids
from sessions.features.story.articles import with_articles
from sessions.features.story.fights import Fight, without_introductions
from sessions.features.story.hooks import Narrator, storytellers
from sessions.features.story.phrases import Name, Phrase, after, flowing, naming, plain
from sessions.features.story.replay import Replay
from sessions.features.story.spans import around
from sessions.features.story.stars import keep
from sessions.features.story.telling import Beat, Line, Telling, Theme
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import KINDS, Who, strings
from sessions.frame.journal.reseating import present_seat
from sessions.frame.journal.viewer import the_public
from sessions.frame.journal.visibility import Entry, see
from sessions.models import Audience, Change, Event, GameSession
from sessions.models.event import Star
from sessions.models.page import PageContents

STARS = "stars"
"""The topic of a fragment that shows starred moments."""
MOST_ENTRIES = 3000
"""Of those that have a part in a story. A long evening has a few hundred."""
SHORT_PARAGRAPH = 100
LONG_PARAGRAPH = 260


@dataclass(frozen=True)
class Sentence:
    phrase: Phrase
    beat: Beat

    def concerns(self, character: str) -> bool:
        named = (part.character for part in self.phrase if isinstance(part, Name))
        return character in self.beat.cast or character in named


@dataclass(frozen=True)
class Draft:
    sentences: list[Sentence]
    cut_short: bool = False
    played: bool = False
    """It tells something of the session itself, and not only of the time around it."""

    @property
    def digest(self) -> str:
        """Of the entries that it tells, so it is the same in every language."""
        told = [(one.beat.entries, one.beat.starred) for one in self.sentences]
        return blake2b(repr(told).encode(), digest_size=8).hexdigest()

    @property
    def paragraphs(self) -> list[list[Sentence]]:
        """A new one where the theme changes, or where a long one comes to a pause."""
        found: list[list[Sentence]] = []
        length, theme = 0, Theme.VOICE
        for sentence in self.sentences:
            beat = sentence.beat
            turns = beat.theme not in {theme, Theme.VOICE}
            enough = SHORT_PARAGRAPH if turns else LONG_PARAGRAPH
            if not found or (length >= enough and not beat.follows):
                found.append([])
                length = 0
            found[-1].append(sentence)
            length += len(plain(sentence.phrase))
            theme = beat.theme if turns else theme
        return found


class Drafter:
    """The entries of a session, and those made around it."""

    def __init__(self, board: Board, session: GameSession) -> None:
        self.board = board
        self.session = session
        tellers = storytellers(board)
        self.watchers = {key: one for teller in tellers for key, one in teller.watchers.items()}
        self.narrators: dict[str, Narrator] = {}
        declared = {key: one for teller in tellers for key, one in teller.narrators.items()}
        for kind, facts in KINDS.items():
            if told_as := next((one for one in facts.__mro__ if one in declared), None):
                self.narrators[kind] = declared[told_as]

    @cached_property
    def draft(self) -> Draft:
        """The same for every reader, so that it can be handed to any of them."""
        public = Board(the_public(self.board.campaign), self.board.rows)
        return self._told(public, Q())

    def asides(self) -> Draft:
        """What was for this player and the GM alone."""
        return self._told(self.board, Q(audience=Audience.OWNER))

    @cached_property
    def _around(self) -> Q:
        return around(self.session)

    def _events(self, board: Board, among: Q) -> list[Event]:
        board.follow(mentions.TOPIC)
        board.follow(STARS)
        watched = Change.objects.filter(event=OuterRef("pk"), topic__in=self.watchers, secret=False)
        told = Q(kind__in=self.narrators) | Q(highlight=True) | Q(starred=True) | Exists(watched)
        starred = Exists(Star.objects.filter(event=OuterRef("pk")))
        events: QuerySet[Event] = standing(board.seat).annotate(starred=starred).filter(among, told)
        events = events.annotate(made_by=present_seat())
        events = events.defer("words", "open_words", "used").order_by("id")
        outside = events.filter(self._around).reverse()[:MOST_ENTRIES]
        inside = events.filter(session=self.session)[: MOST_ENTRIES + 1]
        return sorted((*outside, *inside), key=lambda event: event.pk)

    def _told(self, board: Board, among: Q) -> Draft:
        if not (events := self._events(board, among)):
            return Draft([])
        starred = {event.pk for event in events if vars(event)["starred"]}
        changes: defaultdict[int, list[Change]] = defaultdict(list)
        wanted = Q(topic__in=self.watchers) | Q(event__in=starred)
        for change in Change.objects.filter(wanted, event__in=[event.pk for event in events]):
            changes[change.event_id].append(change)
        entries = [(e, entry) for e in events if (entry := see(board.seat, e, changes[e.pk]))]
        telling = self._telling(board, [entry for _event, entry in entries], events[-1])
        for event, entry in entries:
            telling.entry, telling.starred = entry, event.pk in starred
            telling.by_gm = board.rows.seats[vars(event)["made_by"]].is_gm
            self._tell(telling, entry)
        without_introductions(telling)
        if board.is_public:
            self._settle_fights(board, telling, {event.public_id: event.pk for event in events})
        sentences = _worded(telling)
        inside = {event.public_id for event in events if event.session_id}
        played = any(not inside.isdisjoint(one.beat.entries) for one in sentences)
        return Draft(sentences, cut_short=len(inside) > MOST_ENTRIES, played=played)

    def _settle_fights(self, public: Board, telling: Telling, keys: dict[str, int]) -> None:
        """One that nobody ended is judged as the session left it."""
        fights = [beat for beat in telling.beats if isinstance(beat, Fight) and beat.fighters]
        if not fights:
            return
        ends = [keys[fight.entries[-1]] for fight in fights]
        if fights[-1].lasting and not fights[-1].over:
            played = public.campaign.events.filter(session=self.session).order_by("id")
            ends[-1] = max(ends[-1], played.values_list("pk", flat=True).last() or 0)
        cast = {key for fight in fights for key in fight.fighters} | telling.party
        replay = Replay(public, keys[fights[0].entries[0]], ends[-1], cast, self.watchers)
        for fight, end in zip(fights, ends, strict=True):
            replay.start_afresh(keys[fight.entries[0]])
            replay.play_to(end)
            fight.settle(telling, replay, keys)

    def _telling(self, board: Board, entries: list[Entry], last: Event) -> Telling:
        named = {text for entry in entries for key, text in strings(entry.data) if key == "id"}
        named |= {change.target for entry in entries for change in entry.changes}
        party = _party_at(last, board.rows.among(named))
        pages = pages_among(board, (str(entry.data.get("page", "")) for entry in entries))
        return Telling(self.session.number, party, pages)

    def _tell(self, telling: Telling, entry: Entry) -> None:
        facts, narrator = entry.facts, self.narrators.get(entry.kind)
        if narrator:
            narrator(telling, facts)
        elif highlight := facts.highlight():
            telling.add(Line(theme=Theme.ROAD, phrase=naming(highlight, facts.who)))
        if telling.starred and all(beat.starred != entry.id for beat in telling.beats):
            keep(telling, text_of(entry, self.board.campaign))
        for change in entry.changes:
            watcher = self.watchers.get(change.topic)
            if watcher and not change.secret and change.path == f"sheet/{change.topic}":
                watcher(telling, Who(change.target, change.name), change.sides)


def _party_at(event: Event, characters: list[Character]) -> set[str]:
    """Those who were players' then. Handing one over later changes no past story."""
    played = {one.public_id: not one.is_npc for one in characters}
    later = Change.objects.filter(character__in=characters, topic="", path="seat", event__gt=event)
    # Unsorted, or else SQLite would walk all their later changes.
    rows = later.order_by().values_list("id", "target", "sides")
    for _id, target, sides in sorted(rows, reverse=True):
        played[target] = bool(sides.get("before"))
    return {key for key, by_a_player in played.items() if by_a_player}


def _worded(telling: Telling) -> list[Sentence]:
    sentences: list[Sentence] = []
    for beat in telling.beats:
        if phrase := with_articles(flowing(beat.words(telling)), telling.party):
            if sentences and not beat.narrated:
                phrase = after(sentences[-1].phrase, phrase)
            sentences.append(Sentence(phrase, beat))
    return sentences


def pages_among(board: Board, ids: Iterable[str]) -> dict[str, PageContents]:
    """Those that the viewer may read, without their text."""
    if not (wanted := set(ids) - {""}):
        return {}
    return {page.id: page for page in outlines(board, lightly(with_ids(board, wanted)))}
