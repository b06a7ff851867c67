"""The field in which a check names its lead."""

from functools import cached_property

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.frame.actions.base import Action
from sessions.games.histoire_veritable.leads.state import FiledLead, closed_because


class LeadField(forms.ChoiceField):
    """It reads the whole case file only to be drawn, so that a roll reads one lead at most."""

    def __init__(self, form: Action, *, asking: bool = False) -> None:
        """When `asking`, a hidden lead will do, since the request shows it."""
        super().__init__(label=_("Against a lead"), required=False, choices=self._listed)
        self.board, self.asking = form.board, asking
        self.blank = gettext("No lead")
        chosen = form.given("lead")
        self.fault = self._fault(self.board.piece(FiledLead, chosen)) if chosen else ""
        """Why the lead that was chosen cannot be looked into, if it cannot."""

    def _fault(self, filed: FiledLead | None) -> str:
        return closed_because(self.board, filed, hidden_too=self.asking)

    @cached_property
    def offered(self) -> list[FiledLead]:
        return [filed for filed in self.board.all(FiledLead) if not self._fault(filed)]

    def _listed(self) -> list[tuple[str, str]]:
        return [("", self.blank), *map(_choice, self.offered)]

    def valid_value(self, value: str) -> bool:
        return not self._fault(self.board.piece(FiledLead, value))


def offer_leads(form: Action, *, asking: bool = False) -> LeadField:
    field = form.fields["lead"] = LeadField(form, asking=asking)
    form.keep_choice("lead", field.fault)
    return field


def _choice(filed: FiledLead) -> tuple[str, str]:
    if filed.shown:
        return filed.id, filed.title
    return filed.id, gettext("%(lead)s (hidden: asking shows it)") % {"lead": filed.title}
