"""Fields for what tools pick on a map. Without JavaScript, the same is typed or chosen."""

from typing import Unpack

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.typed import LabelledOptions
from campaigns.tables.spelling import unaccented
from sessions.features.maps.points import Point, read_points, written
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board


class PointsField(forms.Field):
    """Cleans to a tuple of points, which is empty if the field is."""

    def __init__(
        self, *, fewest: int = 1, most: int = 1, **options: Unpack[LabelledOptions]
    ) -> None:
        options.setdefault(
            "help_text",
            _("In percent, from the left then from the top: 50,50 is the middle."),
        )
        super().__init__(**options)
        self.fewest, self.most = fewest, most

    def prepare_value(self, value: object) -> object:
        return written(value) if isinstance(value, tuple) else value

    def to_python(self, value: object) -> tuple[Point, ...]:
        try:
            return read_points(str(self.prepare_value(value) or ""))
        except ValueError:
            message = gettext("Write each point as two numbers from 0 to 100, such as 25,62.5.")
            raise ValidationError(message) from None

    def validate(self, value: tuple[Point, ...]) -> None:
        super().validate(value)
        if len(value) > self.most:
            message = gettext("Too many points: the limit is %(limit)s.")
            raise ValidationError(message % {"limit": self.most})
        if 0 < len(value) < self.fewest:
            message = gettext("Give %(count)s points, with a space between them.")
            raise ValidationError(message % {"count": self.fewest})


def pin_choices(board: Board, map_id: str) -> list[tuple[str, str]]:
    pins = sorted(placed(board, Pin, map_id), key=lambda pin: unaccented(pin.name))
    return [(pin.id, pin.name) for pin in pins]


class MapAction(Action):
    """An action on the map that its link names."""

    def prepare(self) -> None:
        self.map = self.board.get(Map, self.carry("map"))
