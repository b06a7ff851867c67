"""Files that take long to read, and so are read before any lock is taken, and only once."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile

T = TypeVar("T")

# A request builds its form several times, from the same upload. An outcome lasts as long as that.
_outcomes: WeakKeyDictionary["UploadedFile[bytes]", Any] = WeakKeyDictionary()


@dataclass(frozen=True)
class Unreadable:
    """Kept in place of the error, whose traceback would keep the upload alive for ever."""

    messages: list[str]


class UploadField(forms.FileField, Generic[T]):
    """Cleans to what `read` makes of the file, or to None if there is none."""

    def read(self, upload: "UploadedFile[bytes]") -> T:
        """The slow work. Raise `ValidationError` to refuse the file."""
        raise NotImplementedError

    def clean(self, data: object, initial: object = None) -> T | None:
        upload = super().clean(data)
        if not upload:
            return None
        if upload not in _outcomes:
            _outcomes[upload] = self._outcome(upload)
        outcome: T | Unreadable = _outcomes[upload]
        if isinstance(outcome, Unreadable):
            raise ValidationError(outcome.messages)
        return outcome

    def _outcome(self, upload: "UploadedFile[bytes]") -> T | Unreadable:
        try:
            return self.read(upload)
        except ValidationError as error:
            return Unreadable(error.messages)


def read_uploads(form: forms.Form) -> None:
    """Do the slow part of cleaning now. A refusal is kept for when the form is validated."""
    for bound in form:
        if isinstance(bound.field, UploadField):
            with suppress(ValidationError):
                bound.field.clean(bound.data)
