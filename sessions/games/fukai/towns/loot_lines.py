"""Reading loot as a GM writes it: "30 coins, 2 Knife, [[Tent]], Silver locket ×3"."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext

from campaigns import limits
from campaigns.fukai.columns import MAX_COINS
from campaigns.refusals import Refusal
from campaigns.tables.spelling import excerpt, fold
from characters.fukai.bounds import MAX_QUANTITY
from rules import fukai
from sessions.passages.wikilinks import rewrite

LONGEST = 2_000
SEPARATOR = re.compile(r"[;\n]|,(?![0-9]{3}\b)|(?<![0-9]),")
NUMBER = r"[0-9]{1,3}(?:[\s,.][0-9]{3})+|[0-9]+"
COUNTED = re.compile(
    rf"(?P<before>{NUMBER})(?:\s*×\s*|\s*x\s+|\s+)(?P<name>.+)"
    rf"|(?P<named>.+?)(?:\s*×|\s+x)\s*(?P<after>{NUMBER})"
)
DICE = re.compile(r"[0-9]*d[0-9]+\b", re.IGNORECASE)
COINS = frozenset({"coin", "gold", "gold coin", "piece", "piece d or", "po"})


@dataclass(frozen=True)
class Loot:
    coins: int
    items: list[tuple[str, fukai.Item]]
    """Each with its key in the table of equipment, or an empty one."""


def _singular(name: str) -> str:
    """Enough for "2 tents" or "3 couteaux" to find their rows."""
    return " ".join(word.rstrip("sx") for word in re.findall(r"\w+", fold(name)))


def _counted(part: str) -> tuple[str, int]:
    if DICE.match(part):
        raise Refusal(
            gettext("Roll first, and write a number: “%(part)s”.") % {"part": excerpt(part)}
        )
    if not (match := COUNTED.fullmatch(part)):
        return part, 1
    return match["name"] or match["named"], int(
        re.sub(r"\D", "", match["before"] or match["after"])
    )


def read_loot(text: str, tables: fukai.Tables) -> Loot:
    """A name that is in no row becomes a plain item."""
    if len(text) > LONGEST:
        raise Refusal(
            gettext("Loot is written in %(limit)s characters at most.") % {"limit": LONGEST}
        )
    keys = {_singular(row.name): key for key, row in tables.equipment.items()}
    exact = {row.name: key for key, row in tables.equipment.items()}
    coins, items = 0, []
    parts = (
        part.strip().strip("-*•.").strip()
        for part in SEPARATOR.split(rewrite(text, lambda link: link.target))
    )
    for part in filter(None, parts):
        name, count = _counted(part)
        key = exact.get(name) or keys.get(_singular(name), "")
        is_coins = not key and _singular(name) in COINS
        most = MAX_COINS if is_coins else MAX_QUANTITY
        if not 0 < count <= most or len(name) > limits.NAME:
            message = gettext(
                "“%(part)s”: give a number from 1 to %(most)s, "
                "and a name of %(longest)s characters at most."
            )
            raise Refusal(message % {"part": excerpt(part), "most": most, "longest": limits.NAME})
        if is_coins:
            coins += count
        else:
            row = tables.equipment[key] if key else fukai.Equipment(name=name)
            items.append((key, fukai.new_item(row, count)))
    if not (coins or items):
        raise Refusal(gettext("Name some coins or items."))
    return Loot(coins, items)
