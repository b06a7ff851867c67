"""Fields for the names and passwords that people type."""

import unicodedata
from typing import Unpack

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.forms.typed import LabelledOptions
from campaigns.models.people import name_key

PASSWORD_LENGTH = 200
JOINERS = "\u200c\u200d"  # Persian spelling and emoji need them.


class NameField(forms.CharField):
    """One tidy line, in any script, without the marks that would turn its neighbours around."""

    def __init__(self, **options: Unpack[LabelledOptions]) -> None:
        super().__init__(max_length=limits.NAME, **options)
        self.widget.attrs.setdefault("dir", "auto")

    def to_python(self, value: object) -> str:
        text = super().to_python(value) or ""
        if len(text) > 10 * limits.NAME:
            return text  # Not worth tidying: the length validator refuses it.
        kept = (c for c in text if c in JOINERS or unicodedata.category(c) != "Cf")
        name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
        if any(unicodedata.category(c) in {"Cc", "Cs"} for c in name):
            raise ValidationError(_("This name holds a character that cannot be shown."))
        key = name_key(name)
        if len(name) <= limits.NAME and len(key) > 2 * limits.NAME:  # Ligatures, spelled out.
            raise ValidationError(_("This name is too long."))
        return name if key else ""


class UsernameField(NameField):
    widget = forms.TextInput(attrs={"autocomplete": "username", "spellcheck": "false"})


class PasswordField(forms.CharField):
    widget = forms.PasswordInput(attrs={"autocomplete": "current-password"})

    def __init__(self, **options: Unpack[LabelledOptions]) -> None:
        super().__init__(max_length=PASSWORD_LENGTH, strip=False, **options)


class NewPasswordField(PasswordField):
    widget = forms.PasswordInput(attrs={"autocomplete": "new-password"})
    default_validators = [validate_password]
    advice = _("At least 8 characters. A few words make a good one.")

    def __init__(self, **options: Unpack[LabelledOptions]) -> None:
        options.setdefault("help_text", self.advice)
        super().__init__(**options)
