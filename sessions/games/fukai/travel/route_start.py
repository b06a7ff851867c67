"""Where the party stood when a road was drawn, since it may move before that road is taken."""

import re
from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext

from rules import fukai
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import km

POSITION = re.compile(r"[0-9]{1,200}(/[1-9][0-9]{0,200})?")


class Start:
    """Forms and links carry it as `text`. One that is missing, or another journey's, means here."""

    def __init__(self, trip: Trip, sent: str) -> None:
        self.journey = trip.journey
        trip_id, _, position = sent.partition(":")
        known = trip_id == trip.id and POSITION.fullmatch(position)
        self.position = Fraction(position) if known else self.journey.position
        self.text = f"{trip.id}:{self.position}"

    @property
    def notice(self) -> str:
        walked = self.journey.position - self.position
        if walked > 0:
            line = gettext(
                "The party has covered %(distance)s since these legs were drawn. "
                "That much comes off their start."
            )
        else:
            line = gettext(
                "The party has gone back %(distance)s since these legs were drawn. "
                "It will cover that again first."
            )
        return line % {"distance": km(abs(walked))} if walked else ""

    @property
    def road(self) -> tuple[fukai.Leg, ...]:
        """The journey's own legs, from there."""
        return fukai.legs_between(self.journey.legs, self.position, self.journey.length)

    def ahead(self, legs: Sequence[fukai.Leg]) -> list[fukai.Leg]:
        return list(fukai.legs_from_here(self.journey, legs, self.position))
