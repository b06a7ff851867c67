"""How much of a journey's road players get."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction

from rules import fukai

START = Fraction(0)


def sight(
    journey: fukai.Journey, way: fukai.Way | None, unknown: Collection[str], *, veiled: bool
) -> Fraction | None:
    """How far they see, or None for the whole road. What is secret shows only once walked."""
    if not journey.remaining:
        return None
    secrets = _secret_parts(way, unknown) if way else ()
    limits = [max(start, journey.position) for start, end in secrets if end > journey.position]
    if veiled:
        limits.append(fukai.leg_ends(journey.legs)[journey.leg_index])
    return min(limits, default=None)


def _secret_parts(way: fukai.Way, unknown: Collection[str]) -> Iterator[tuple[Fraction, Fraction]]:
    """From one pin to the next, wherever the road or either end is unknown."""
    since, secret = START, way.start in unknown
    for track, _, end in way.spans():
        secret = secret or track.road in unknown or track.pin in unknown
        if secret:
            yield since, end
        if track.pin:
            since, secret = end, track.pin in unknown


def unnamed(
    journey: fukai.Journey, way: fukai.Way | None, unknown: Collection[str]
) -> tuple[fukai.Journey, fukai.Way | None]:
    """Without the names and the ids of what they do not know, even where they have been."""
    if way is None or not unknown:
        return journey, way
    hidden = {end for track, _, end in way.spans() if track.pin in unknown}
    ends = zip(journey.legs, fukai.leg_ends(journey.legs), strict=True)
    legs = tuple(replace(leg, name="") if end in hidden else leg for leg, end in ends)
    way = replace(way, tracks=tuple(_plain(track, unknown) for track in way.tracks))
    if way.start in unknown:
        way = replace(way, start="", origin="")
    return replace(journey, legs=legs), way


def _plain(track: fukai.Track, unknown: Collection[str]) -> fukai.Track:
    if track.road in unknown:
        track = replace(track, road="", enters=START, leaves=Fraction(1))
    if track.pin in unknown:
        track = replace(track, pin="", leg=replace(track.leg, name=""))
    return track


def cut(
    journey: fukai.Journey, way: fukai.Way | None, limit: Fraction
) -> tuple[fukai.Journey, fukai.Way | None]:
    """Up to `limit`. Where the party stands there, a leg of no real length keeps it on its way."""
    legs = fukai.legs_between(journey.legs, START, limit)
    if limit == journey.position:
        if not legs or limit in fukai.leg_ends(journey.legs):
            legs = (*legs, fukai.Leg(journey.landscape_here, Fraction(1)))
        else:
            legs = (*legs[:-1], replace(legs[-1], length=2 * legs[-1].length))
    if way and not limit:
        on_the_spot = fukai.Track(legs[0], (way.line[0], way.line[0]))
        way = replace(way, tracks=(on_the_spot,))
    elif way:
        way = way.between(START, limit)
    return replace(journey, legs=legs), way
