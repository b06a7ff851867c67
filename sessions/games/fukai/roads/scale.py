"""Setting a map's scale. It is preparation, and leaves no trace in the log."""

from fractions import Fraction

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.maps.fields import MapAction, PointsField, pin_choices
from sessions.features.maps.points import SPAN, Point
from sessions.features.maps.state import Pin
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.games.fukai.roads.state import WIDEST_MAP, Survey, aspect_of, survey_of
from sessions.games.fukai.roads.stretch_fields import as_typed
from sessions.games.fukai.roads.whereabouts import journey_warning
from sessions.games.fukai.travel.leg_fields import Length
from sessions.games.fukai.travel.wording import km, landscape_choices
from sessions.games.fukai.typed import tables_at

USUAL_SKY = "open_sky"


class SetScale(MapAction):
    name = "map-scale"
    title = _("The map’s scale")
    intro: StrOrPromise = _(
        "Give the distance between two points. Roads are then measured for you."
    )
    gm_only = True
    body = "sessions/fukai/roads/scale_form.html"

    first = forms.ChoiceField(label=pgettext_lazy("on a map", "From"), required=False)
    second = forms.ChoiceField(label=pgettext_lazy("on a map", "To"), required=False)
    points = PointsField(label=_("Two points"), fewest=2, most=2, required=False)
    distance = Length(
        label=_("Kilometres between them, in a straight line"),
        max_length=30,
        widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
    )
    sky = forms.ChoiceField(
        label=_("A straight flight crosses"),
        help_text=_("You can name other landscapes for any one flight."),
        required=False,
    )

    def prepare(self) -> None:
        super().prepare()
        self.survey, tables = survey_of(self.board, self.map.id), tables_at(self.board)
        pins = [("", "—"), *pin_choices(self.board, self.map.id)]
        self.offer("first", pins)
        self.offer("second", pins)
        self.offer("sky", [("", gettext("No straight flight")), *landscape_choices(tables)])
        self.initial["sky"] = self.survey.sky if self.survey else USUAL_SKY
        if self.survey and self.survey.distance and "points" not in self.query:
            distance = as_typed(self.survey.distance)
            self.initial.update(points=self.survey.points, distance=distance)
        if self.survey:
            self.warning = journey_warning(self.board, self.map.id)
            words = gettext(
                "The map is now %(width)s wide. Lengths that you typed will not change."
            )
            self.intro = words % {"width": km(fukai.kilometres(self.survey.across))}

    def perform(self, play: Play) -> None:
        points, distance = self._points(), self.needed("distance", Fraction)
        across = fukai.map_scale(points[0], points[1], distance, aspect_of(self.map)) * SPAN
        if across > WIDEST_MAP:
            message = gettext("A map is at most %(limit)s wide.")
            raise Refusal(message % {"limit": km(WIDEST_MAP)}, field="distance")
        survey = self.survey or Survey(map=self.map.id, across=across)
        sky = self.cleaned_data["sky"]
        prepare(play, replace(survey, across=across, points=points, distance=distance, sky=sky))

    def _points(self) -> tuple[Point, ...]:
        chosen = [key for name in ("first", "second") if (key := self.cleaned_data[name])]
        points = tuple(pin.at for pin in self.board.several(Pin, chosen))
        points = points if chosen else self.cleaned_data["points"]
        if len(set(points)) < 2:
            message = gettext("Choose two different places, or give two different points.")
            raise Refusal(message, field="second" if chosen else "points")
        return points
