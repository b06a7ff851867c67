"""A table that gives each row's chance outright: "75% Nothing", "25% Wolves"."""

import re
from dataclasses import replace
from itertools import accumulate

from rules.draws.listing import Item, Listing
from rules.draws.ranges import BREAK, Range

SHARE = re.compile(rf"([1-9][0-9]?)\s?%(?:{BREAK.pattern})")


def percentages_as_ranges(listing: Listing) -> Listing:
    """Only where one column opens with percentages that add up to 100."""
    if listing.ranges:
        return listing
    for place in range(min((len(item.cells) for item in listing.items), default=0)):
        found = [share for item in listing.items if (share := SHARE.match(item.cells[place]))]
        if len(found) == len(listing.items) and sum(int(share[1]) for share in found) == 100:
            return _ranged(listing, place, found)
    return listing


def _ranged(listing: Listing, place: int, shares: list[re.Match[str]]) -> Listing:
    rests = [share.string[share.end() :] for share in shares]
    highs = accumulate(int(share[1]) for share in shares)
    items = []
    for item, share, rest, high in zip(listing.items, shares, rests, highs, strict=True):
        cells = item.cells[:place] + [rest] * any(rests) + item.cells[place + 1 :]
        items.append(Item(item.line, cells, Range(high - int(share[1]) + 1, high)))
    header = listing.header if any(rests) else listing.header[:place] + listing.header[place + 1 :]
    return replace(listing, items=items, header=header, die="d100")
