"""Choosing among a campaign's seats."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import membership
from campaigns.forms.fields import NameField
from campaigns.forms.rendering import described
from campaigns.models import Seat
from campaigns.models.people import name_key

NEWCOMER = "none"


def holdings(seat: Seat) -> str:
    """What tells one seat from another: its characters."""
    characters = Seat.objects.filter(pk=seat.pk, characters__removed=False)
    names = characters.order_by("characters").values_list("characters__name", flat=True)
    return ", ".join(names) or gettext("No character")


class WaitingSeatForm(forms.Form):
    seat = forms.ChoiceField(
        label=_("Your seat"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("This seat already has its player.")},
    )

    def __init__(self, member: Seat, data: QueryDict | None) -> None:
        super().__init__(data)
        self.waiting = {seat.public_id: seat for seat in membership.waiting(member.campaign)}
        self.fields["seat"].choices = [  # type: ignore[attr-defined]
            *((key, described(seat.name, holdings(seat))) for key, seat in self.waiting.items()),
            (NEWCOMER, described(gettext("None of these"), gettext("I am new to this campaign."))),
        ]
        own_name = name_key(member.user.username if member.user else member.name)
        asked = (key for key, seat in self.waiting.items() if seat.pk == member.wanted_id)
        namesakes = (key for key, seat in self.waiting.items() if name_key(seat.name) == own_name)
        self.initial["seat"] = next(asked, None) or next(namesakes, None)

    @property
    def wanted(self) -> Seat | None:
        return self.waiting.get(self.cleaned_data["seat"])


class MergerForm(forms.Form):
    name = NameField(label=_("Name at this table"))
    account = forms.ChoiceField(
        label=_("Which account keeps the seat?"),
        help_text=_("The other account leaves the campaign."),
        widget=forms.RadioSelect,
    )

    def __init__(self, pair: list[Seat], data: QueryDict | None) -> None:
        """`pair` is two seats, the older first."""
        super().__init__(data, initial={"name": pair[0].name})
        self.pair = pair
        accounts = [(seat.public_id, seat.user.username) for seat in pair if seat.user]
        self.fields["account"].choices = accounts  # type: ignore[attr-defined]
        if len(accounts) < len(pair):
            del self.fields["account"]

    def kept_and_gone(self) -> list[Seat]:
        """The seat that stays is the one whose account does."""
        chosen = self.cleaned_data.get("account")
        return sorted(self.pair, key=lambda s: (s.public_id != chosen, not s.user_id, s.removed))
