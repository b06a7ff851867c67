"""Whoever looks at a campaign: a seat, or the public."""

from collections.abc import Iterable

from campaigns.models import Campaign, Role, Seat
from characters.models import Character
from sessions.frame.journal.rows import Rows
from sessions.frame.journal.visibility import knows

# No row has this key, so the public owns nothing. None would own every non-player character.
NOBODY = 0


def the_public(campaign: Campaign) -> Seat:
    """A seat that is never stored and cannot act. It sees what every player sees, and no more."""
    return Seat(pk=NOBODY, public_id="public", campaign=campaign, role=Role.PLAYER, removed=True)


class Viewer:
    """What a piece may ask in order to say how much of it is seen."""

    def __init__(self, seat: Seat, rows: Rows | None = None) -> None:
        self.seat = seat
        self.rows = rows or Rows(seat.campaign)
        self.campaign = self.rows.campaign
        self.is_gm = seat.is_gm
        self.is_public = seat.pk == NOBODY

    def _knows(self, character: Character) -> bool:
        return not character.removed and knows(self.seat, character)

    def known(self, ids: Iterable[str]) -> list[Character]:
        """Those of these characters that the viewer knows of, retired ones included."""
        return [character for character in self.rows.among(ids) if self._knows(character)]

    def among(self, ids: Iterable[str]) -> list[Character]:
        """Those of these characters that the viewer knows of, and that are in play."""
        return [character for character in self.known(ids) if not character.retired]
