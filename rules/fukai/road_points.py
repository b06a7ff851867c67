"""One point of a road, as a share of its whole line, of one of its stretches, or as a distance."""

from fractions import Fraction

from rules.fukai.atlas import WHOLE_ROAD, Atlas, Link


def stretch_at(link: Link, along: Fraction) -> tuple[str, Fraction]:
    """The stretch that holds this share of the road's line, and how much of it lies behind."""
    at = min(max(along, Fraction(0)), Fraction(1)) * WHOLE_ROAD
    stretch, start, end = next(span for span in link.spans() if at <= span[2])
    return stretch.id, Fraction(at - start, end - start)


def distance_along(atlas: Atlas, road: str, along: Fraction) -> Fraction:
    """In kilometres from the road's start."""
    return atlas.along(road).passes(road, *stretch_at(atlas.roads[road], along))[0]


def share_along(atlas: Atlas, road: str, distance: Fraction) -> Fraction:
    """The other way round."""
    track, part = atlas.along(road).track_at(distance)
    spans = atlas.roads[road].spans()
    start, end = next((start, end) for stretch, start, end in spans if stretch.id == track.stretch)
    return (start + (end - start) * part) / WHOLE_ROAD
