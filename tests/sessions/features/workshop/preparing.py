"""What a GM does in the workshop, for tests of any game."""

from sessions.features.workshop import shelves
from sessions.features.workshop.sources import stock_of


def page_in(location):
    return location.split("/")[-2]


def first_stock(gm):
    return next(iter(stock_of(gm.board)))


def reserve(gm, label, **fields):
    gm.do("npc", label=label, keep="reserve", **{"rating": "average"} | fields)
    return gm.board.find(shelves.in_reserve(gm.board)[0].key)


def entry(gm, label, **fields):
    """Its page's id."""
    gm.do("npc", label=label, keep="bestiary", **{"rating": "average"} | fields)
    return next(one.key for one in shelves.own_entries(gm.board) if one.name == label)


def lines(*members):
    fields = {}
    for line, (source, count) in enumerate(members, 1):
        fields |= {f"source-{line}": source, f"count-{line}": count}
    return fields


def encounter(gm, label, *members, **fields):
    """Its page's id."""
    return page_in(gm.do("write-encounter", label=label, **lines(*members), **fields))


def on_stage(person):
    return [character.name for character in person.board.cast]


def waiting(gm):
    return sorted(label.name for label in shelves.in_reserve(gm.board))
