"""What a fumble costs, and what the group learns from it."""

from dataclasses import dataclass, replace

from rules.arguments import whole
from rules.fukai.gear import wear_piece
from rules.fukai.guards import row
from rules.fukai.sheet import Party, Sheet


@dataclass(frozen=True)
class FumbleCosts:
    """Who gained `points`, and the item that wore, with the `resistance` left to it."""

    gained: tuple[str, ...] = ()
    points: int = 0
    item: str | None = None
    item_name: str = ""
    resistance: int | None = None
    broke: bool = False


def pay_fumble(
    present: Party, who: str, item_in_use: str | None = None, times: int = 1
) -> tuple[dict[str, Sheet], FumbleCosts]:
    """The item in use loses 1 resistance, and each player character present gains a point.

    `present` includes the roller, `who`. A non-player character's fumble costs nothing, and an
    item that has left the sheet since the roll is spared.
    """
    sheets = dict(present)
    if row(present, who, "character").non_player or not whole(times, "times", 0):
        return sheets, FumbleCosts()
    gained = tuple(sorted(key for key, sheet in sheets.items() if not sheet.non_player))
    for key in gained:
        sheets[key] = replace(sheets[key], fumble_points=sheets[key].fumble_points + times)
    if item_in_use is None or item_in_use not in sheets[who].items:
        return sheets, FumbleCosts(gained, times)
    sheets[who], piece = wear_piece(sheets[who], item_in_use, times)
    item = sheets[who].items[piece]
    broke = item.broken and not present[who].items[item_in_use].broken
    return sheets, FumbleCosts(gained, times, piece, item.name, item.resistance, broke)
