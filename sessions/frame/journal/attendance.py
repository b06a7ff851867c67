"""Whose characters roll in an event. It is kept with the event, since seats change afterwards.

`Event.party` maps each player character who rolls to its seat's id, if that seat had no account
and so could write nothing in the log, or else to "".
"""

from collections.abc import Iterable

from campaigns.models import Campaign
from sessions.frame.journal.facts import read
from sessions.frame.journal.play import Play
from sessions.models import Change, Event


def party_in(event: Event, play: Play) -> dict[str, str]:
    """The `party` of an event that is happening now."""
    return {
        character.public_id: _played_for(play, character.seat_id)
        for character in play.rows.among(_rolling(event))
        if character.seat_id
    }


def _played_for(play: Play, seat_id: int) -> str:
    if seat_id == play.seat.pk:
        return ""
    seat = play.rows.seats[seat_id]
    return "" if seat.user_id or seat.removed else seat.public_id


def _rolling(event: Event) -> list[str]:
    return [luck.who.id for luck in read(event.kind, event.facts).luck() if luck.who]


class Recollection:
    """Works out `party` for events stored without it. Pass it the whole journal, oldest first.

    The journal tells who owned each character, but nothing of accounts. A seat that has written
    nothing so far is taken to have none.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.silent = dict(campaign.seats.values_list("pk", "public_id"))
        self.owners: dict[str, object] = {}

    def follow(self, event: Event, changes: Iterable[Change]) -> None:
        self.silent.pop(event.seat_id, None)
        for change in changes:
            after = change.sides.get("after")
            if change.character_id and change.path == "seat":
                self.owners[change.target] = after
            elif change.character_id and not change.path and isinstance(after, dict):
                self.owners[change.target] = after.get("seat")
        if event.party is None:
            event.party = {
                key: str(owner) if owner in self.silent.values() else ""
                for key in _rolling(event)
                if (owner := self.owners.get(key))
            }
