"""Changing who sees a pin. That is play: an event accounts for it, and can be undone."""

from collections.abc import Collection

from msgspec.structs import replace

from sessions.features.maps.entries import MapChanged, PinShown
from sessions.features.maps.extensions import extensions_of
from sessions.features.maps.state import Pin, is_shown
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.models import Audience
from sessions.models.page import EVERYONE


def sight_changed(play: Play, map_id: str, key: str) -> None:
    """Call it before the event is recorded, so that one undo also takes back what follows."""
    for extension in extensions_of(play):
        extension.sight_changed(play, map_id, key)


def set_readers(play: Play, pin: Pin, chosen: Collection[str]) -> None:
    """Each new reader gets an entry of their own. On a hidden map, this is only preparing."""
    wanted = {*pin.readers, EVERYONE} if EVERYONE in chosen else set(chosen)
    if wanted == set(pin.readers):
        return
    changed = replace(pin, readers=dict.fromkeys(sorted(wanted), True))
    if not is_shown(play, pin.map):
        prepare(play, changed)
        return
    play.put(changed)
    sight_changed(play, pin.map, pin.id)
    play.depend_on(f"{pin.map}/shown")
    facts = PinShown(map=pin.map, pin=pin.id, name=pin.name)
    if changed.everyone:
        play.record(facts)
        return
    seats = [s for s in play.players if s.public_id in wanted - set(pin.readers)]
    told = [seat for seat in seats if not pin.is_known_to(seat.public_id)]
    for seat in told:
        play.record(replace(facts, reader=seat.name), Audience.OWNER).owner = seat
    if not told:
        play.record(MapChanged(name=pin.name, how="readers"), Audience.GM)
