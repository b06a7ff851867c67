"""What a game supplies to guide a character's creation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.codec import Json
from campaigns.forms.fields import NameField
from campaigns.forms.typed import Posted, TypedForm
from campaigns.values import Values
from characters.reasons import explain
from rules import RuleError
from rules.dice import Roller

S = TypeVar("S")
T = TypeVar("T")

Answers = Values
"""Clean values by field name, along with what the server rolled."""


@dataclass(frozen=True)
class Figure:
    """A number that follows the choices, such as the points left."""

    label: StrOrPromise
    value: int | StrOrPromise
    tone: str = ""

    @classmethod
    def points_left(cls, left: int) -> Self:
        """Of points that must all be spent."""
        tone = "good" if left == 0 else "warn" if left > 0 else "bad"
        return cls(gettext("Points left"), str(left).replace("-", "−"), tone)

    @classmethod
    def of_allowance(cls, label: StrOrPromise, value: int | str, left: int) -> Self:
        """Good once it is used up, and bad beyond."""
        return cls(label, value, "good" if left == 0 else "" if left > 0 else "bad")


@dataclass(frozen=True)
class Suggestion:
    """A ready-made build: by step, what its fields would send. Other steps are left as they are."""

    key: str
    title: StrOrPromise
    description: StrOrPromise
    answers: Mapping[str, Mapping[str, Posted]]


class Step(TypedForm, Generic[T]):
    """One page of choices. It is only built once every earlier step is valid.

    No two steps of a game share a field's name.
    """

    key: ClassVar[str]
    """Its part of the URL."""
    short: ClassVar[StrOrPromise]
    """A word for the list of steps."""
    title: StrOrPromise
    intro: StrOrPromise = ""
    body: ClassVar[str] = "characters/creation/fields.html"
    """It gets `form`, and is drawn again at each change."""

    def __init__(
        self, data: "MultiValueDict[str, str] | None", *, game: str, tables: T, earlier: Answers
    ) -> None:
        super().__init__(data, auto_id="creation-%s", label_suffix="")
        self.game, self.tables, self.earlier = game, tables, earlier
        self.prepare()
        gone = gettext("One of these choices is no longer offered. Look over them, then continue.")
        for field in self.fields.values():
            field.error_messages = {**field.error_messages, "invalid_choice": gone}

    def prepare(self) -> None:
        """Fit the fields to `self.tables` and `self.earlier`."""

    def check(self, answers: Answers) -> None:
        """Raise `RuleError` or `ValidationError` if valid fields break a rule together."""

    def figures(self) -> Sequence[Figure]:
        """What stays in view while choosing. Read fields with `value`: they may be invalid."""
        return ()

    def reminder(self) -> StrOrPromise:
        """What a valid step leaves unused, for the summary to point out."""
        return ""

    def clean_value(self, name: str) -> object:
        try:
            return self.fields[name].clean(self[name].value())
        except ValidationError:
            return None

    def clean(self) -> None:
        if not self.errors:
            try:
                self.check({**self.earlier, **self.cleaned_data})
            except RuleError as error:
                raise ValidationError(explain(error, self.game)) from error


class Identity(Step[T]):
    """The last step of every game. A subclass may add fields, or drop `notes`."""

    key = "name"
    short = _("Name")
    title = _("Who is this character?")

    name = NameField(
        label=_("The character’s name"),
        widget=forms.TextInput({"autocapitalize": "words", "enterkeyhint": "next"}),
    )
    notes = forms.CharField(
        label=_("Looks, past, what drives them"),
        help_text=_("Optional. Only you and the GM read this, and you can write it later."),
        required=False,
        max_length=limits.TEXT,
        widget=forms.Textarea({"rows": 5}),
    )


class Creation(ABC, Generic[S, T]):
    """`S` is the game's sheet in `rules`, and `T` its tables."""

    intro: ClassVar[StrOrPromise]
    """Who the characters of this game are, in a sentence or two."""
    steps: Sequence[type[Step[T]]]

    def roll(self, roller: Roller) -> Mapping[str, Json]:
        """Values that the server rolls once for each character. They join the answers."""
        return {}

    def suggestions(self, tables: T) -> Sequence[Suggestion]:
        return ()

    @abstractmethod
    def sheet(self, answers: Answers, tables: T) -> S: ...

    def notes(self, answers: Answers) -> str:
        return str(answers.get("notes", ""))


CREATIONS: dict[str, Creation[Any, Any]] = {}
