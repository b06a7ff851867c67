"""Drawing a road, or editing one. It is preparation, and leaves no trace in the log."""

import hashlib
from contextlib import suppress
from dataclasses import replace as changed

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.models import new_id
from campaigns.refusals import Refusal
from rules import RuleError, fukai
from sessions.features.maps.fields import MapAction, PointsField, pin_choices
from sessions.features.maps.points import nearest, read_points
from sessions.features.maps.state import placed
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.room import check_room
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.road_events import RoadAction
from sessions.games.fukai.roads.state import MOST_BENDS, MOST_STRETCHES, Road
from sessions.games.fukai.roads.stretch_fields import StretchRows
from sessions.games.fukai.roads.whereabouts import journey_warning
from sessions.games.fukai.travel.wording import km


class WriteRoad(MapAction):
    """A `point` in its link cuts the road there, for a new stretch."""

    name = "write-road"
    title = _("Road")
    gm_only = True
    live = True
    body = "sessions/fukai/roads/road_form.html"

    start = forms.ChoiceField(label=pgettext_lazy("on a map", "From"))
    end = forms.ChoiceField(label=pgettext_lazy("on a map", "To"))
    bends = PointsField(label=_("Bends"), most=MOST_BENDS, required=False)
    label = forms.CharField(label=_("Name"), required=False, max_length=limits.NAME)
    secret = forms.BooleanField(
        label=_("A secret road"),
        help_text=_("Otherwise, players see it as soon as they know both its ends."),
        required=False,
    )

    def prepare(self) -> None:
        super().prepare()
        pins = pin_choices(self.board, self.map.id)
        if len(pins) < 2:
            raise Refusal(gettext("A road joins two pins. Put them on the map first."))
        self.offer("start", [("", "—"), *pins])
        self.offer("end", [("", "—"), *pins])
        wanted = self.carry("road")
        ends = self.given("start"), self.given("end")
        self.network = Network.around(self.board, self.map, [wanted], ends)
        self.road = self.network.roads.get(wanted)
        if wanted and self.road is None:
            raise Refusal(gettext("This is no longer in play."))
        self.stretches = StretchRows(self, self._edit(self.road) if self.road else ())

    def _edit(self, road: Road) -> tuple[fukai.Stretch, ...]:
        del self.fields["secret"]
        link, bends = road.link, tuple(map(nearest, road.link.bends))
        self.initial.update(start=link.start, end=link.end, label=road.name)
        # A line that was drawn anew and straight comes with its ends alone.
        self.initial["bends"] = () if "end" in self.query else bends
        self.carry("version")
        self.initial["version"] = _version(road)
        self.warning = journey_warning(self.board, self.map.id, road.id)
        with suppress(ValueError):
            for point in read_points(self.given("point"))[:1]:
                if len(link.stretches) >= MOST_STRETCHES:
                    message = gettext("A road has at most %(limit)s stretches.")
                    raise Refusal(message % {"limit": MOST_STRETCHES})
                return self.network.atlas.cut(link, point, new_id()).stretches
        return link.stretches

    def after_prepare(self) -> None:
        self.length = ""
        atlas = self.network.atlas
        with suppress(RuleError):
            link = self._link()
            if atlas.scale and link.stretches and {link.start, link.end} <= atlas.places.keys():
                self.stretches.show_measures([km(length) for length in atlas.measured(link)])
                self.length = km(sum(atlas.lengths(link)))

    def _link(self) -> fukai.Link:
        bends = self.value("bends", tuple, ())
        ends = self.value("start", str, ""), self.value("end", str, "")
        return fukai.Link(*ends, self.stretches.stretches(), bends)

    def clean(self) -> None:
        self.stretches.check(measured=bool(self.network.survey))
        if (start := self.cleaned_data.get("start")) and start == self.cleaned_data.get("end"):
            self.add_error("end", gettext("Choose two different places."))
        if self.road and self.given("version") not in ("", _version(self.road)):
            message = gettext("Someone else changed this road meanwhile. Save again to overrule.")
            self.add_error(None, message)
            self.replace_sent("version", _version(self.road))
        super().clean()

    def perform(self, play: Play) -> None:
        link, name = self._link(), self.cleaned_data["label"]
        near = self.network.pins[link.start].at
        if self.road:
            prepare(play, replace(self.road, link=link, name=name, near=near))
            return
        secret = self.cleaned_data["secret"]
        road = Road(map=self.map.id, link=link, name=name, secret=secret, near=near)
        check_room([*placed(play, Road, self.map.id), road])
        prepare(play, road)


class BendRoad(RoadAction):
    """What dragging a bend sends. The stretches keep their shares of the line."""

    name = "bend-road"
    title = _("Move its bends")

    bends = PointsField(label=_("Bends"), most=MOST_BENDS, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.initial["bends"] = tuple(map(nearest, self.road.link.bends))
        self.warning = journey_warning(self.board, self.map.id, self.road.id)

    def perform(self, play: Play) -> None:
        link = changed(self.road.link, bends=self.cleaned_data["bends"])
        prepare(play, replace(self.road, link=link))


def _version(road: Road) -> str:
    return hashlib.blake2b(repr((road.link, road.name)).encode(), digest_size=6).hexdigest()
