from django import forms
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.forms.rendering import described
from campaigns.games import GAMES
from campaigns.models import new_id


class FoundingForm(forms.Form):
    name = NameField(label=_("Name of the campaign"))
    game = forms.ChoiceField(
        label=_("Which game do you play?"),
        choices=lambda: [(game.key, described(game.name, game.pitch)) for game in GAMES.values()],
        initial=lambda: next(iter(GAMES)),
        widget=forms.RadioSelect,
    )
    language = forms.ChoiceField(
        label=_("Language of the game’s tables"),
        help_text=_("For the names of gear, talents and the like. Menus follow each reader."),
        choices=settings.LANGUAGES,
        initial=get_language,
        widget=forms.RadioSelect,
    )
    token = forms.CharField(initial=new_id, max_length=64, required=False, widget=forms.HiddenInput)


class SettingsForm(forms.Form):
    name = NameField(label=_("Name of the campaign"))
    typed_dice = forms.BooleanField(
        label=_("Players may type the dice that they roll"),
        help_text=_("For those who prefer real dice. The log marks such rolls."),
        required=False,
    )


class DeletionForm(forms.Form):
    name = NameField(
        label=_("Type the campaign’s name to confirm"),
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )


class SeatForm(forms.Form):
    name = NameField(
        label=_("The player’s name"), widget=forms.TextInput(attrs={"autocomplete": "off"})
    )
