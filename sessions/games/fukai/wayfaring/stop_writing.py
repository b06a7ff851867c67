"""The GM prepares a hidden stop. It leaves no trace in the log."""

from contextlib import suppress
from fractions import Fraction

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.numerals import read_number
from campaigns.tables.spelling import unaccented
from rules import fukai
from sessions.features.maps.fields import MapAction
from sessions.features.maps.points import nearest, read_points
from sessions.features.maps.state import placed
from sessions.features.notebook.editor.picking import PARENTS
from sessions.features.notebook.pages import find_page, recent
from sessions.features.workshop.shelves import encounters
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.room import check_room
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.travel.leg_fields import LONGEST, written_length
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.typed import tables_at
from sessions.games.fukai.wayfaring.stop_state import Stop

PAGE, ENCOUNTER, PROBLEM = "page", "encounter:", "problem:"
TITLES_OFFERED = 100
EDGE = Fraction(1, 1000)
"""A stop keeps this far from its road's ends, so that a party that leaves from there meets it."""


class WriteStop(MapAction):
    """A `point` in its link picks the nearest road, and the distance along it."""

    name = "write-stop"
    title = _("Hidden stop")
    intro = _("When the party gets here, from either side, the day pauses and only you are told.")
    gm_only = True
    live = True
    body = "sessions/fukai/wayfaring/stop_form.html"

    road = forms.ChoiceField(label=_("Road"))
    distance = forms.CharField(
        label=_("Kilometres"),
        required=False,
        max_length=30,
        widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
    )
    brings = forms.ChoiceField(label=_("What waits there"), initial=PAGE)
    page = forms.CharField(
        label=_("Title of the page"),
        required=False,
        max_length=limits.NAME,
        widget=forms.TextInput({"list": "stop-page-titles", "autocomplete": "off"}),
    )
    repeats = forms.BooleanField(label=_("Each time that the party passes"), required=False)

    def prepare(self) -> None:
        super().prepare()
        wanted = self.carry("stop")
        self.stop = self.board.get(Stop, wanted) if wanted else None
        self.network = network = Network.whole(self.board, self.map)
        if not network.roads:
            raise Refusal(gettext("A hidden stop lies on a road. Draw one first."))
        roads = sorted(
            ((key, network.label(key)) for key in network.roads), key=lambda r: unaccented(r[1])
        )
        self.offer("road", roads)
        self.initial["road"] = roads[0][0]
        self._offer_what_waits()
        if self.stop:
            self._edit(self.stop)
        with suppress(ValueError):
            for point in read_points(self.given("point"))[:1]:
                self._nearest(point)
        if key := self.value("road", str):
            self.fields["distance"].help_text = gettext(
                "From %(place)s, on a road of %(length)s. Leave it empty for halfway."
            ) % {
                "place": network.pins[network.roads[key].link.start].name,
                "length": km(network.atlas.along(key).length),
            }

    def _offer_what_waits(self) -> None:
        fights = [(ENCOUNTER + label.key, label.name) for label in encounters(self.board)]
        problems = [
            (PROBLEM + key, row.name) for key, row in tables_at(self.board).problems.items()
        ]
        groups = ((gettext("Encounters"), fights), (gettext("Problems"), problems))
        self.offer("brings", [(PAGE, gettext("A page")), *(one for one in groups if one[1])])
        self.fights = dict(fights)

    def _edit(self, stop: Stop) -> None:
        self.initial["repeats"] = stop.repeats
        if stop.road in self.network.roads:
            self._start_at(stop.road, stop.along)
        if stop.problem:
            self.initial["brings"] = PROBLEM + stop.problem
        elif ENCOUNTER + stop.page in self.fights:
            self.initial["brings"] = ENCOUNTER + stop.page
        elif page := find_page(self.board, stop.page):
            self.initial["page"] = page.title
        if stop.played:
            label = gettext("It has been played: have it wait for the party again")
            self.fields["again"] = forms.BooleanField(label=label, required=False)

    def _nearest(self, point: fukai.Point) -> None:
        atlas, found = self.network.atlas, []
        named = [key for key in [self.given("road")] if key in atlas.roads]
        for key in named or atlas.roads:
            line = atlas.line(atlas.roads[key])
            along = fukai.nearest_share(line, point, atlas.aspect)
            gap = (point, fukai.point_along(line, along, atlas.aspect))
            found.append((fukai.line_length(gap, atlas.aspect), key, along))
        _gap, key, along = min(found)
        self._start_at(key, Fraction(along))

    def _start_at(self, road: str, along: Fraction) -> None:
        distance = round(self.network.atlas.distance_along(road, along), 1)
        length = self.network.atlas.along(road).length
        self.initial.update(road=road, distance=written_length(min(distance, length)))

    @property
    def titles(self) -> list[str]:
        return [page.title for page in recent(self.board, TITLES_OFFERED)]

    def clean_distance(self) -> Fraction | None:
        typed, road = self.cleaned_data["distance"], self.cleaned_data.get("road")
        if not road:
            return None
        length = self.network.atlas.along(road).length
        distance = read_number(typed, highest=LONGEST) if typed else length / 2
        if not 0 <= distance <= length:
            raise ValidationError(gettext("This road is %(length)s long.") % {"length": km(length)})
        return round(distance, 2)

    def clean_page(self) -> str:
        """To the id of the page or of the encounter that waits, if one does."""
        brings: str = self.cleaned_data.get("brings", "")
        if brings != PAGE:
            return brings.removeprefix(ENCOUNTER) if brings.startswith(ENCOUNTER) else ""
        if page := PARENTS.called(self.board, self.cleaned_data["page"]):
            return page
        raise ValidationError(gettext("Give the title of a page of the notebook."))

    def perform(self, play: Play) -> None:
        atlas, sent = self.network.atlas, self.cleaned_data
        link = atlas.roads[sent["road"]]
        along = min(max(atlas.share_along(sent["road"], sent["distance"]), EDGE), 1 - EDGE)
        stop = Stop(
            map=self.map.id,
            road=sent["road"],
            along=along,
            near=nearest(fukai.point_along(atlas.line(link), along, atlas.aspect)),
            page=sent["page"],
            problem="" if sent["page"] else sent["brings"].removeprefix(PROBLEM),
            repeats=sent["repeats"],
        )
        if self.stop:
            stop = replace(stop, id=self.stop.id, played=self.stop.played and not sent.get("again"))
        else:
            check_room([*placed(play, Stop, self.map.id), stop])
        prepare(play, stop)


class DeleteStop(Action):
    name = "delete-stop"
    title = _("Delete this hidden stop?")
    verb = _("Delete")
    gm_only = True
    dangerous = True

    def prepare(self) -> None:
        self.stop = self.board.get(Stop, self.carry("stop"))

    def perform(self, play: Play) -> None:
        prepare(play, replace(self.stop, closed=True))
