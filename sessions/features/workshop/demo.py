"""A demo campaign's encounter."""

from collections.abc import Mapping

from campaigns.models import Seat
from sessions.features.demo import do
from sessions.features.workshop.sources import STOCK


def add_encounter(gm: Seat, title: str, text: str, members: Mapping[str, int], loot: str) -> None:
    """`members` counts creatures of the game's stock, by key."""
    lines: dict[str, str | int] = {}
    for line, (key, count) in enumerate(members.items(), 1):
        lines |= {f"source-{line}": STOCK + key, f"count-{line}": count}
    do(gm, "write-encounter", label=title, text=text, loot=loot, together=True, **lines)
