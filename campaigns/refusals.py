"""How the site says no."""

from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """An action that cannot be done, with a sentence for the user and maybe the field at fault."""

    def __init__(self, message: StrOrPromise, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = str(message)
        self.field = field
