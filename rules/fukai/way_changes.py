"""A journey's way on the map, when the party turns back or its legs are typed anew."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from rules.fukai.route import Leg, leg_ends
from rules.fukai.ways import Track, Way

ORIGIN = Fraction(0)


def way_back(way: Way, position: Fraction) -> Way:
    """The party's own steps from where it stands, as far as the last time that it turned round."""
    walked = way.between(ORIGIN, position)
    turns = (at for (one, _, at), (other, _, _) in pairwise(walked.spans()) if _turns(one, other))
    return walked.between(max(turns, default=ORIGIN), position).backwards()


def _turns(one: Track, other: Track) -> bool:
    same_point = (one.road, one.leaves) == (other.road, other.enters)
    return same_point and (one.leaves > one.enters) != (other.leaves > other.enters)


def refit_way(way: Way, legs: Sequence[Leg]) -> Way:
    """The same line under other legs, as far as they still lead to its places.

    A leg that ends at the name of one of them, in order, ends there on the map, and the line
    between two such places is shared out by length. With as many legs as before, and no other name,
    each keeps its own part. Beyond the last place found, the legs are off the map.
    """
    tracks: list[Track] = []
    before, after = (ORIGIN, *leg_ends(way.legs)), (ORIGIN, *leg_ends(legs))
    for (old, new), (old_stop, new_stop) in pairwise([(0, 0), *_same_places(way.legs, legs)]):
        scale = (before[old_stop] - before[old]) / (after[new_stop] - after[new])
        for index in range(new, new_stop):
            start = before[old] + (after[index] - after[new]) * scale
            tracks += _under(way.between(start, start + legs[index].length * scale), legs[index])
    return replace(way, tracks=tuple(tracks))


def _same_places(old: Sequence[Leg], new: Sequence[Leg]) -> list[tuple[int, int]]:
    """For each place that both routes reach, how many legs of each lead there."""
    if len(old) == len(new) and all(
        not (one.name and other.name) or one.name == other.name
        for one, other in zip(old, new, strict=True)
    ):
        return [(count, count) for count in range(1, len(old) + 1)]
    names, found, passed = [leg.name for leg in old], [], 0
    for count, leg in enumerate(new, 1):
        if leg.name and leg.name in names[passed:]:
            passed = names.index(leg.name, passed) + 1
            found.append((passed, count))
    return found


def _under(piece: Way, leg: Leg) -> Iterator[Track]:
    whole = piece.length
    for track, _, end in piece.spans():
        length = leg.length * track.leg.length / whole
        part = replace(leg, length=length) if end == whole else Leg(leg.landscape, length)
        yield replace(track, leg=part)
