"""Reading loot as a GM writes it: "2d6 coins, 2 knives and a [[Tent]], Silver locket ×3"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext

from campaigns import limits
from campaigns.fukai.columns import MAX_COINS
from campaigns.refusals import Refusal
from campaigns.tables.spelling import excerpt, fold
from characters.fukai.bounds import MAX_QUANTITY
from characters.reasons import explain
from rules import RuleError, fukai
from rules.dice import Roller, dice_in, roll
from sessions.passages.wikilinks import rewrite

LONGEST = 2_000
SEPARATOR = re.compile(r"[;\n]|,(?![0-9]{3}\b)|(?<![0-9]),")
NUMBER = r"[0-9]{1,3}(?:[\s,.][0-9]{3})+|[0-9]+"
COUNTED = re.compile(
    rf"(?P<before>{NUMBER})(?:\s*×\s*|\s*x\s+|\s+)(?P<name>.+)"
    rf"|(?P<named>.+?)(?:\s*×|\s+x)\s*(?P<after>{NUMBER})"
)
DICE = r"[0-9]*d[0-9]+(?: ?[+-] ?[0-9]+)?(?: ?[x×*] ?[0-9]+)?"
ROLLED = re.compile(
    rf"(?P<before>{DICE})\s+(?P<name>.+)|(?P<named>.+?)(?:\s*×|\s+x)\s*(?P<after>{DICE})",
    re.IGNORECASE,
)
ARTICLE = re.compile(r"(?:an?|one|une?)\s+", re.IGNORECASE)
AND = re.compile(rf"(?:^|\s)(?:and|et)\s+(?=d?[0-9]|{ARTICLE.pattern})", re.IGNORECASE)
PLURALS = ((r"[vf]e$", "f"), (r"ie$", "y"), (r"(?<!e)au$", "al"), (r"[sx]*(?<=[sxh])e$", ""))
COINS = frozenset({"coin", "gold", "gold coin", "gp", "piece", "piece d or", "po"})


@dataclass(frozen=True)
class Line:
    written: str
    row: fukai.Equipment | None
    """Coins have none."""
    key: str = ""
    """In the table of equipment. A plain item has none."""
    count: int = 1
    dice: str = ""
    """They give the count, once rolled."""

    def rolled(self, roller: Roller) -> Self:
        if not self.dice:
            return self
        line = replace(self, count=max(0, roll(self.dice, roller=roller).total))
        return line.checked() if line.count else line

    def checked(self) -> Self:
        most = MAX_QUANTITY if self.row else MAX_COINS
        if 0 < self.count <= most and len(self.row.name if self.row else "") <= limits.NAME:
            return self
        message = gettext(
            "“%(part)s”: give a number from 1 to %(most)s, "
            "and a name of %(longest)s characters at most."
        )
        words = {"part": excerpt(self.written), "most": most, "longest": limits.NAME}
        raise Refusal(message % words)


def _stem(word: str) -> str:
    word = word.rstrip("sx")
    for ending, stem in PLURALS:
        word = re.sub(ending, stem, word)
    return word


def _singular(name: str) -> str:
    """Enough for "2 knives" or "3 couteaux" to find their rows."""
    return " ".join(map(_stem, re.findall(r"\w+", fold(name))))


class _Reader:
    def __init__(self, tables: fukai.Tables) -> None:
        self.rows = tables.equipment
        self.keys = {_singular(row.name): key for key, row in self.rows.items()}
        self.exact = {row.name: key for key, row in self.rows.items()}

    def key(self, name: str) -> str:
        return self.exact.get(name) or self.keys.get(_singular(name), "")

    def lines(self, part: str) -> Iterator[Line]:
        for one in [part] if self.key(part) else filter(None, map(str.strip, AND.split(part))):
            yield self._line(one).checked()

    def _line(self, part: str) -> Line:
        if self.key(part) or not (match := ROLLED.fullmatch(part) or COUNTED.fullmatch(part)):
            return self._named(part, part)
        line = self._named(part, match["name"] or match["named"])
        number = match["before"] or match["after"]
        if match.re is COUNTED:
            return replace(line, count=int(re.sub(r"\D", "", number)))
        notation = re.sub("[x×]", "*", number.lower())
        try:
            dice_in(notation)
        except RuleError as error:
            raise Refusal(explain(error, "fukai")) from error
        return replace(line, dice=notation)

    def _named(self, part: str, name: str) -> Line:
        article = ARTICLE.match(name)
        bare = name[article.end() :] if article else name
        if key := self.key(name) or self.key(bare):
            return Line(part, self.rows[key], key)
        return Line(part, None if _singular(bare) in COINS else fukai.Equipment(name=name))


def read_loot(text: str, tables: fukai.Tables) -> list[Line]:
    """A name that is in no row becomes a plain item."""
    if len(text) > LONGEST:
        raise Refusal(
            gettext("Loot is written in %(limit)s characters at most.") % {"limit": LONGEST}
        )
    reader, written = _Reader(tables), SEPARATOR.split(rewrite(text, lambda link: link.target))
    parts = (part.strip().strip("-*•.").strip() for part in written)
    if not (lines := [line for part in filter(None, parts) for line in reader.lines(part)]):
        raise Refusal(gettext("Name some coins or items."))
    return lines
