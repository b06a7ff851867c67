"""A story as it is being told: entries come in order, and gather into beats."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from django_stubs_ext import StrOrPromise

from sessions.features.story.phrases import Phrase, Value, as_phrase, crowd, listed, say
from sessions.frame.journal.facts import Who
from sessions.frame.journal.visibility import Entry
from sessions.models.page import PageContents

LOOKING_BACK = 20


class Theme(Enum):
    """What a beat is about. Paragraphs part where it changes."""

    ROAD = auto()
    MEETING = auto()
    LEARNING = auto()
    ACTION = auto()
    FORTUNE = auto()
    VOICE = auto()
    """Someone's own words, or a starred moment. It interrupts nothing."""


@dataclass(kw_only=True)
class Beat:
    """One or more entries, told in a sentence or two."""

    theme: Theme = Theme.ACTION
    entries: list[str] = field(default_factory=list)
    starred: str = ""
    """The id of an entry of it that someone starred."""
    lasting: bool = False
    """It goes on whatever else is told meanwhile, until it is `over`."""
    over: bool = False
    follows: bool = False
    """It leans on the sentence before, so it opens no paragraph."""
    narrated: bool = False
    """It is in the GM's own words."""
    cast: set[str] = field(default_factory=set)
    """The characters who take part, beyond those that it names."""

    def words(self, telling: "Telling") -> Phrase:
        """Empty, if there is nothing to tell after all."""
        raise NotImplementedError


B = TypeVar("B", bound=Beat)
Wordings = Callable[[int], Sequence[StrOrPromise]]
"""From the number of `%(names)s`, the ways to say one thing."""


@dataclass(kw_only=True)
class Line(Beat):
    phrase: Phrase

    def words(self, telling: "Telling") -> Phrase:
        return self.phrase


@dataclass(kw_only=True)
class Gathering(Beat):
    """Like entries that follow one another, in one sentence."""

    wordings: Wordings
    values: Mapping[str, Value]
    names: list[Value] = field(default_factory=list)

    def words(self, telling: "Telling") -> Phrase:
        if not self.names:
            return ()
        characters = [name for name in self.names if isinstance(name, Who)]
        names = crowd(characters) if characters == self.names else listed(self.names)
        count = len(set(map(as_phrase, self.names)))
        return say(telling.pick(*self.wordings(count)), names=names, **self.values)


G = TypeVar("G", bound=Gathering)


class Telling:
    """What a narrator gets. It holds only what the story's readers may know."""

    entry: Entry
    """The one being told."""
    starred = False
    by_gm = False

    def __init__(self, number: int, party: set[str], pages: Mapping[str, PageContents]) -> None:
        self.number = number
        self.party = party
        """The ids of the players' characters."""
        self.pages = pages
        self.beats: list[Beat] = []
        self._lasting: dict[type[Beat], Beat] = {}
        self._said: Counter[str] = Counter()

    def pick(self, *wordings: StrOrPromise) -> str:
        """Each in its turn, and not from the same one every evening."""
        first = str(wordings[0])
        self._said[first] += 1
        return str(wordings[(self.number + self._said[first] - 2) % len(wordings)])

    def add(self, beat: B) -> B:
        self.beats.append(beat)
        self._lasting[type(beat)] = beat
        return self.joining(beat)

    def joining(self, beat: B) -> B:
        """Count the present entry in a beat."""
        beat.entries.append(self.entry.id)
        if self.starred and not self.entry.facts.is_roll:
            beat.starred = self.entry.id
        return beat

    def tell(self, theme: Theme, *wordings: StrOrPromise, **values: Value) -> None:
        self.add(Line(theme=theme, phrase=say(self.pick(*wordings), **values)))

    def gather(self, theme: Theme, wordings: Wordings, *names: Value, **values: Value) -> None:
        self.gathering(Gathering, theme, wordings, **values).names += names

    def gathering(self, kind: type[G], theme: Theme, wordings: Wordings, **values: Value) -> G:
        """The sentence that says the same of others, if it has just been told; else a new one."""
        for beat in self._latest(theme):
            if isinstance(beat, kind) and (beat.wordings, beat.values) == (wordings, values):
                if beat.over:
                    break
                return self.joining(beat)
        return self.add(kind(theme=theme, wordings=wordings, values=values))

    def under_way(self, kind: type[B]) -> B | None:
        beat = self._lasting.get(kind)
        if not isinstance(beat, kind) or beat.over:
            return None
        going = beat.lasting or any(one is beat for one in self._latest(beat.theme))
        return beat if going else None

    def carry_on(self, kind: type[B]) -> B:
        """The beat of this kind that is under way, or else a new one."""
        beat = self.under_way(kind)
        return self.joining(beat) if beat else self.add(kind())

    def _latest(self, theme: Theme) -> Iterator[Beat]:
        for beat in reversed(self.beats[-LOOKING_BACK:]):
            if beat.theme not in {theme, Theme.VOICE}:
                return
            yield beat
