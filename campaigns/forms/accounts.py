from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.accounts import Newcomer, find_account
from campaigns.forms.fields import NewPasswordField, PasswordField, UsernameField
from campaigns.models import User

WRONG = _("This name and this password do not go together.")


def recognise(request: HttpRequest, name: str, password: str) -> User | None:
    """Every check of a password comes through here, so that guesses are throttled."""
    user = authenticate(request, username=name, password=password)
    return user if isinstance(user, User) else None


class RequestForm(forms.Form):
    def __init__(self, request: HttpRequest, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.request = request


class SignInForm(RequestForm):
    username = UsernameField(label=_("Your name"))
    password = PasswordField(label=_("Password"))
    user: User

    def clean(self) -> None:
        if self.errors:
            return
        user = recognise(self.request, self.cleaned_data["username"], self.cleaned_data["password"])
        if user is None:
            raise ValidationError(WRONG)
        self.user = user


class JoinForm(RequestForm):
    """One form for a new account and an old one. The choice keeps a typo from making a second."""

    account = forms.ChoiceField(
        label=_("Your account"),
        choices=[("new", _("I am new here")), ("existing", _("I have an account"))],
        initial="new",
        required=False,
        widget=forms.RadioSelect,
    )
    username = UsernameField(label=_("Your name"), help_text=_("Yours, not your character’s."))
    password = PasswordField(label=_("Password"), help_text=NewPasswordField.advice)
    guest: User | Newcomer

    def clean(self) -> None:
        if self.errors:
            return
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        is_new = self.cleaned_data["account"] != "existing"
        if is_new and find_account(name) is None:
            try:
                validate_password(password)
            except ValidationError as weakness:
                raise ValidationError({"password": weakness}) from None
            self.guest = Newcomer(name, password)
        elif user := recognise(self.request, name, password):
            self.guest = user
        elif is_new:
            taken = _("This name is taken. Choose another or, if it is yours, check the password.")
            raise ValidationError({"username": taken})
        else:
            raise ValidationError(WRONG)


class HostSetupForm(forms.Form):
    username = UsernameField(label=_("Your name"))
    password = NewPasswordField(label=_("Password"))


class ResetForm(forms.Form):
    password = NewPasswordField(label=_("New password"))


class RenameForm(forms.Form):
    username = UsernameField(
        label=_("Your name"), help_text=_("You sign in with it, and your tables see it.")
    )


class PasswordForm(RequestForm):
    current = PasswordField(label=_("Current password"))
    password = NewPasswordField(label=_("New password"))
    user: User

    def clean_current(self) -> None:
        name = self.request.user.get_username()
        user = recognise(self.request, name, self.cleaned_data["current"])
        if user is None:
            raise ValidationError(_("This is not your current password."))
        self.user = user


class GmAccountForm(forms.Form):
    username = UsernameField(
        label=_("The GM’s name"), widget=forms.TextInput(attrs={"autocomplete": "off"})
    )
