from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from operator import attrgetter
from typing import ClassVar, Self, TypeAlias

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.forms.typed import TypedForm
from campaigns.values import Values
from characters.models import Character
from characters.portraits import Pictured
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play

Files: TypeAlias = MultiValueDict[str, "UploadedFile[bytes]"]


class Action(TypedForm):
    """Served at `do/<name>/`. It is built, validated and performed under the campaign's lock."""

    name: ClassVar[str]
    title: StrOrPromise
    verb: StrOrPromise = _("Save")
    intro: StrOrPromise = ""
    gm_only: ClassVar[bool] = False
    dangerous: ClassVar[bool] = False
    menu: ClassVar[int | None] = None
    """Its rank among the buttons of the table page, if it has one there."""
    shelf: ClassVar[StrOrPromise] = ""
    """The heading under which the GM finds that button."""
    one_tap: ClassVar[bool] = False
    """That button acts without showing the form, which has nothing to fill in."""
    live: ClassVar[bool] = False
    """Drawn again whenever a field changes, for odds and for fields that depend on others."""
    once: ClassVar[tuple[str, ...]] = ()
    """The fields to empty after acting, in a form that stays on the page."""
    body: ClassVar[str] = "sessions/action_body.html"
    unfinished = False
    """`perform` left work for `carry_on`, so as not to hold the lock for long."""
    rehearses: ClassVar[bool] = False
    """It has slow reading to do. A twin is built before the lock is taken, to `rehearse`."""
    plays_ahead: ClassVar[bool] = False
    """It is slow, and writes only through the journal. It is played with no lock, then saved."""
    stored_pictures: Sequence[str] = ()

    def __init__(
        self,
        board: Board,
        data: Values | None = None,
        files: Files | None = None,
        *,
        query: Values | None = None,
        place: str = "dialog",
    ) -> None:
        super().__init__(data, files, auto_id=f"{place}-{self.name}-%s", label_suffix="")
        self.board = board
        self.place = place
        self.query = query or {}
        board.bring_to_hand(self._sent_values(), self.search[: limits.NAME])
        self.prepare()
        self.searchable = bool(self.search) or (board.cut_short and self._picks_characters())
        for name, field in self.fields.items():
            if name in self.query:
                self.initial[name] = self._from_query(name)
            if name in self.once:
                field.widget.attrs["data-once"] = True
        self.after_prepare()

    def _sent_values(self) -> Iterator[str]:
        sent = self.data if self.is_bound else self.query
        for name in sent:
            values = sent.getlist(name) if isinstance(sent, MultiValueDict) else [sent[name]]
            yield from map(str, values)

    def _picks_characters(self) -> bool:
        """Whether a list of the form holds the cast."""
        cast = {character.public_id for character in self.board.cast}
        lists = (field for field in self.fields.values() if isinstance(field, forms.ChoiceField))
        return any(field.valid_value(key) for field in lists for key in cast)

    def prepare(self) -> None:
        """Fit the fields to `self.board`. Raise `Refusal` if the action makes no sense now."""

    def after_prepare(self) -> None:
        """Runs once every `prepare` has, and the link's values are in `initial`."""

    def rehearse(self) -> None:
        """Read ahead, with no lock and on a form that may not be valid. Change nothing."""

    def learn_from(self, twin: Self) -> None:
        """Under the lock, take from the rehearsal whatever still holds."""

    def storing_pictures(self) -> AbstractContextManager[list[str]]:
        """Before the lock, store many uploaded pictures. Their ids become `stored_pictures`."""
        return nullcontext([])

    def perform(self, play: Play) -> str | None:
        """Act, and return a URL if the user should then be taken somewhere."""
        raise NotImplementedError

    @property
    def search(self) -> str:
        return self.given("find")

    def get_ready(self) -> None:
        """Before each `carry_on`, do what needs no lock."""

    def carry_on(self, play: Play) -> None:
        """Do a little more in a transaction of its own, on a board that may have changed."""

    @classmethod
    def offered(cls, board: Board) -> bool:
        """Whether its button belongs on the table page just now."""
        return True

    def given(self, name: str) -> str:
        """A value as it was sent, in the form or in the link that opened it. Not validated."""
        return str((self.data if self.is_bound else self.query).get(name, ""))

    def replace_sent(self, name: str, value: str | int) -> None:
        """Replace a value that was sent, where another choice in the form has outdated it."""
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        data[name] = value

    def overwrite(self, name: str, value: str) -> None:
        """Have the field hold this, whatever was sent."""
        self.initial[name] = value
        if self.is_bound:
            self.replace_sent(name, value)

    def set_aside(self, name: str) -> None:
        """Hide a field that does not count just now. What it holds comes back with it."""
        self.fields[name] = forms.Field(required=False, widget=forms.MultipleHiddenInput)
        self.initial.pop(name, None)

    def carry(self, name: str) -> str:
        """The id of what the action is about, kept in a hidden field."""
        self.fields[name] = forms.CharField(widget=forms.HiddenInput, required=False)
        return self.given(name)

    def clean_value(self, name: str) -> object:
        field = self.fields.get(name)
        if field is None:
            return None
        if self.is_bound:
            raw = field.widget.value_from_datadict(self.data, self.files, name)
        elif name in self.query:
            raw = self._from_query(name)
        else:
            raw = self.get_initial_for_field(field, name)
        try:
            return field.clean(raw)
        except ValidationError:
            return None

    def _from_query(self, name: str) -> object:
        return self.fields[name].widget.value_from_datadict(self.query, MultiValueDict(), name)

    def offer_characters(
        self,
        name: str,
        characters: Iterable[Character],
        *,
        label: Callable[[Character], str] = attrgetter("name"),
        nobody: StrOrPromise = "",
    ) -> None:
        """Make a field pick one character: at first, the first who stands.

        `nobody` labels an empty choice, if there is one.
        """
        characters = list(characters)
        choices: list[tuple[str, StrOrPromise]] = [
            (c.public_id, Pictured.of(c, label(c))) for c in characters
        ]
        choices += [("", nobody)] if nobody else []
        self.offer(name, choices)
        standing = (c.public_id for c in characters if not self.board.fallen(c))
        self.initial[name] = next(standing, "")
        field = self.fields[name]
        if (
            not self.initial[name]
            and not nobody
            and not isinstance(field.widget, forms.RadioSelect)
        ):
            field.widget.choices = [("", gettext("Choose…")), *choices]
        self.keep_choice(name, gettext("This character is not available."))

    def keep_choice(self, name: str, refusal: str) -> None:
        """Go on showing a choice that has left the list, and refuse it.

        A browser would otherwise slide to another one without a word.
        """
        field, chosen = self.fields[name], self.given(name)
        field.error_messages["invalid_choice"] = refusal
        if chosen and isinstance(field, forms.ChoiceField) and not field.valid_value(chosen):
            gone = chosen, gettext("No longer available")
            field.widget.choices = [gone, *field.widget.choices]


def named(characters: Iterable[Character]) -> list[tuple[str, str]]:
    """Characters as the choices of a field."""
    return [(character.public_id, Pictured.of(character)) for character in characters]


class CharacterAction(Action):
    """An action on one character, by its player or the GM."""

    def prepare(self) -> None:
        self.character = self.board.character(self.carry("character"))
