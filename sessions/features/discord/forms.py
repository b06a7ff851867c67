"""The webhook's address, and what goes to its channel."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.features.discord.address import Address, read_address
from sessions.models.discord import Webhook


class AddressInput(forms.TextInput):
    def format_value(self, value: object) -> None:
        """Even a refused address may hold a token, so none is ever written back into a page."""


class AddressForm(forms.Form):
    address = forms.CharField(
        label=_("The webhook’s address"),
        help_text=_("It is a secret: once saved, it is never shown again."),
        widget=AddressInput(
            {
                "autocomplete": "off",
                "spellcheck": "false",
                "inputmode": "url",
                "placeholder": "https://discord.com/api/webhooks/…",
            }
        ),
    )

    def clean_address(self) -> Address:
        if (address := read_address(self.cleaned_data["address"])) is None:
            message = gettext(
                "This is not the address of a Discord webhook. Copy it whole: it starts with "
                "https://discord.com/api/webhooks/."
            )
            raise ValidationError(message)
        return address


class ChoicesForm(forms.Form):
    rolls = forms.BooleanField(
        label=_("Public rolls"),
        help_text=_("A hidden roll goes when you reveal it. They make no phone ring."),
        required=False,
    )
    pages = forms.BooleanField(
        label=_("Pages shown to everyone"),
        help_text=_("Their opening lines and their picture, without their secrets."),
        required=False,
    )
    recaps = forms.BooleanField(label=_("The recap, when a session ends"), required=False)
    dates = forms.BooleanField(label=_("The next date, once it is fixed"), required=False)
    reminders = forms.BooleanField(label=_("A reminder, the day before"), required=False)

    @classmethod
    def initial_of(cls, webhook: Webhook) -> dict[str, bool]:
        return {name: getattr(webhook, name) for name in cls.base_fields}

    def save(self, webhook: Webhook) -> None:
        if not webhook.recaps:
            webhook.recaps_since = timezone.now()
        for name, chosen in self.cleaned_data.items():
            setattr(webhook, name, chosen)
        webhook.save()
