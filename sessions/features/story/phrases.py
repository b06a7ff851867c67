"""Sentences made of words and names, so that one telling gives HTML, plain text and Markdown."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from django.utils.text import Truncator
from django.utils.translation import get_language, gettext, ngettext, pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from sessions.frame.journal.facts import Who
from sessions.passages.wikilinks import LINK, plain_words, read

MOST_NAMES = 6
LONGEST_QUOTATION = 400
PLACEHOLDER = re.compile(r"%\((\w+)\)s")
NUMBERED = re.compile(r"(.+) \d+")
STOPPED = re.compile(r'[.!?…][\s”»"’)]*$')
ARTICLE = re.compile(r"(?:The |An? |Les? |La |Une? |L[’'])(\w)")
MID_SENTENCE = re.compile(r"[\w,] $")
VOWEL = re.compile("[aeiouàâéèêîôœ]", re.IGNORECASE)
ELIDED = re.compile(r"\b(d|qu)e $", re.IGNORECASE)
CONTRACTIONS = {
    (" de ", "Le "): " du ",
    (" de ", "Les "): " des ",
    (" à ", "Le "): " au ",
    (" à ", "Les "): " aux ",
}
NUMBERS = {
    2: pgettext_lazy("story", "two"),
    3: pgettext_lazy("story", "three"),
    4: pgettext_lazy("story", "four"),
    5: pgettext_lazy("story", "five"),
    6: pgettext_lazy("story", "six"),
    7: pgettext_lazy("story", "seven"),
    8: pgettext_lazy("story", "eight"),
    9: pgettext_lazy("story", "nine"),
    10: pgettext_lazy("story", "ten"),
}


@dataclass(frozen=True)
class Name:
    """It becomes a link, for a reader who may follow it."""

    words: str
    character: str = ""
    page: str = ""
    target: str = ""
    """The title of the page that it may mean, if that is not `words`. It is never shown."""


Part = str | Name
Phrase = tuple[Part, ...]
Value = Phrase | Part | Who | int


def as_phrase(value: Value) -> Phrase:
    if isinstance(value, Who):
        return (Name(value.name, character=value.id),)
    if isinstance(value, int):
        return (str(NUMBERS.get(value, value)),)
    return value if isinstance(value, tuple) else (value,)


def words_of(part: Part) -> str:
    return part if isinstance(part, str) else part.words


def plain(phrase: Phrase) -> str:
    return "".join(map(words_of, phrase))


def say(sentence: StrOrPromise, **values: Value) -> Phrase:
    """Fill in a translated sentence. Small numbers are spelt out."""
    *pieces, end = PLACEHOLDER.split(str(sentence))
    parts: list[Part] = []
    for words, name in zip(pieces[::2], pieces[1::2], strict=True):
        first, *rest = as_phrase(values[name]) or ("",)
        parts += [*(_in_french(words, first) if get_language() == "fr" else (words, first)), *rest]
    return tuple(filter(None, (*parts, end)))


def _in_french(before: str, part: Part) -> tuple[str, Part]:
    """“de Inès” is written “d’Inès”, and “à Le Havre” “au Havre”."""
    words = words_of(part)
    if VOWEL.match(words):
        return ELIDED.sub(r"\1’", before), part
    for (preposition, article), both in CONTRACTIONS.items():
        if _has_article(part) and before.endswith(preposition) and words.startswith(article):
            return before.removesuffix(preposition) + both, _spelt(part, words[len(article) :])
    return before, part


def _has_article(part: Part) -> bool:
    """“The old miller” has one, but “Le Goff” is somebody's name."""
    if isinstance(part, str) or part.target or not (found := ARTICLE.match(part.words)):
        return False
    return found[1].islower() or not part.character


def _spelt(part: Part, words: str) -> Part:
    return words if isinstance(part, str) else replace(part, words=words, target=part.words)


def flowing(phrase: Phrase) -> Phrase:
    """A name's article loses its capital in the middle of a sentence."""
    return tuple(
        _spelt(part, words_of(part)[0].lower() + words_of(part)[1:])
        if _has_article(part) and MID_SENTENCE.search(words_of(before))
        else part
        for before, part in pairwise(("", *phrase))
    )


def joined(phrases: Iterable[Phrase], between: str = " ") -> Phrase:
    return tuple(part for phrase in phrases for part in (between, *phrase))[1:]


def listed(values: Iterable[Value]) -> Phrase:
    """“A, B and C”, each once. A long list is cut short."""
    phrases = list(dict.fromkeys(map(as_phrase, values)))
    if (more := len(phrases) - MOST_NAMES) > 1:
        others = ngettext("%(count)s other", "%(count)s others", more)
        phrases[MOST_NAMES:] = [say(others, count=more)]
    if len(phrases) < 2:
        return joined(phrases)
    words = pgettext("story", "%(others)s and %(last)s")
    return say(words, others=joined(phrases[:-1], ", "), last=phrases[-1])


def several(name: Part, count: int) -> Phrase:
    return (name, f"\u00a0×{count}") if count > 1 else (name,)


def unnumbered(who: Who) -> str:
    return found[1] if (found := NUMBERED.fullmatch(who.name)) else who.name


def crowd(characters: Iterable[Who]) -> Phrase:
    """As `listed`, but “Soldier 1” to “Soldier 4” are “Soldier ×4”."""
    everyone = {who.id: who for who in characters}.values()
    kinds = {who: kind for who in everyone if (kind := unnumbered(who)) != who.name}
    counts = Counter(kinds.values())
    return listed(
        several(Name(kinds[who]), count) if (count := counts[kinds.get(who, "")]) > 1 else who
        for who in everyone
    )


def typed(text: str) -> Phrase:
    """What someone wrote, on one line, with its links and without its Markdown."""
    links = [link for found in LINK.finditer(text) if (link := read(found)).target]
    words = Truncator(plain_words(text)).chars(LONGEST_QUOTATION)
    parts: list[Part] = []
    for link in links:
        before, found, rest = words.partition(link.words)
        if found and not link.embed:
            parts += [before, Name(found, target=link.target)]
            words = rest
    return tuple(filter(None, (*parts, words)))


def naming(sentence: str, who: Who | None) -> Phrase:
    """A sentence that was written elsewhere, with its character picked out."""
    around = re.split(rf"(?<!\w){re.escape(who.name)}(?!\w)", sentence, maxsplit=1) if who else []
    if who is None or len(around) < 2:
        return (sentence,)
    return tuple(filter(None, (around[0], *as_phrase(who), around[1])))


def stopped(phrase: Phrase) -> Phrase:
    """With a full stop, unless it ends like a sentence already."""
    return phrase if STOPPED.search(plain(phrase)) else (*phrase, ".")


def quoted(value: Value) -> Phrase:
    return say(pgettext("story", "“%(words)s”"), words=value)


def after(previous: Phrase, phrase: Phrase) -> Phrase:
    """Two sentences running do not both open on “The party”."""
    party, (first, *rest) = the_party(), phrase
    if plain(previous).startswith(party) and isinstance(first, str) and first.startswith(party):
        return (pgettext("story", "The team") + first.removeprefix(party), *rest)
    return phrase


def the_party() -> str:
    """As the subject that opens a sentence."""
    return gettext("The party")
