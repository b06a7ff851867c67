"""Pointing at a spot. It leaves no entry, and a screen shows it only as it arrives."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from sessions.features.maps import svg
from sessions.features.maps.fields import MapAction, PointsField
from sessions.features.maps.points import Point, check_points
from sessions.features.maps.state import Placed, is_shown, placed
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import PART, Context, panel


class Pointer(Placed, frozen=True, kw_only=True):
    """Where one seat last pointed on a map. It is stored, since any worker may serve a screen."""

    kind = "pointer"

    seat: str
    at: Point
    times: int = 1

    def __post_init__(self) -> None:
        check_points(self.at)

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if is_shown(viewer, self.map) else None


class PointAtSpot(MapAction):
    name = "point-at"
    title = _("Point at a spot")
    verb = _("Point")
    intro = _("Everyone who has this map open sees it for a moment.")

    point = PointsField(label=_("Position"))

    def prepare(self) -> None:
        super().prepare()
        if not self.map.shown:
            raise Refusal(gettext("The players do not see this map."))

    def perform(self, play: Play) -> None:
        seat, (point,) = play.seat.public_id, self.cleaned_data["point"]
        last = next((one for one in placed(play, Pointer, self.map.id) if one.seat == seat), None)
        if last:
            prepare(play, replace(last, at=point, times=last.times + 1))
        else:
            prepare(play, Pointer(map=self.map.id, seat=seat, at=point))


@panel("map-pointers", "sessions/maps/pointers.html", page=PART, open_to_all=True)
def pointers(board: Board, subject: str) -> Context | None:
    if not (found := placed(board, Pointer, subject)):
        return None
    names = {seat.public_id: seat.name for seat in board.rows.seats.values()}
    return {"pointers": [(one, svg.position(one.at), names.get(one.seat, "")) for one in found]}
