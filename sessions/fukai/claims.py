"""The talents and items that a roller may claim, as the ticks of one field."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules import fukai
from sessions.templatetags.play import signed

TALENT, ITEM = "talent:", "item:"


def offered(sheet: fukai.Sheet) -> list[tuple[str, str]]:
    """Whatever gives a bonus: a talent or an item may serve beyond the checks that it fits."""
    talents = ((TALENT + key, talent) for key, talent in sheet.talents.items())
    items = ((ITEM + key, item) for key, item in sheet.items.items() if not item.broken)
    rows: list[tuple[str, fukai.Talent | fukai.Item]] = [*talents, *items]
    return sorted(
        ((tick, f"{row.name} {signed(row.bonus)}") for tick, row in rows if row.bonus),
        key=lambda choice: (choice[0].startswith(ITEM), choice[1], choice[0]),
    )


def ticks_of(attempt: fukai.Attempt) -> set[str]:
    return {TALENT + key for key in attempt.talents} | {ITEM + key for key in attempt.items}


def _keys(ticks: Iterable[str], prefix: str, held: Collection[str]) -> tuple[str, ...]:
    keys = (tick.removeprefix(prefix) for tick in ticks if tick.startswith(prefix))
    return tuple(sorted(key for key in keys if key in held))


def claim(sheet: fukai.Sheet, attempt: fukai.Attempt, ticks: Collection[str]) -> fukai.Attempt:
    """The attempt with these ticks. An unticked item is no longer the one in use."""
    items, in_use = _keys(ticks, ITEM, sheet.items), attempt.item_in_use
    unticked = in_use in attempt.items and in_use not in items and sheet.items[in_use].bonus
    if in_use is None or unticked:
        in_use = next(iter(items), None)
    talents = _keys(ticks, TALENT, sheet.talents)
    return replace(attempt, talents=talents, items=items, item_in_use=in_use)
