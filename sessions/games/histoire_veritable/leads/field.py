"""The field in which a check names its lead."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.frame.actions.base import Action
from sessions.games.histoire_veritable.leads.state import FiledLead, closed_because, known_leads


class LeadField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(label=_("Against a lead"), required=False)


def offer_leads(form: Action, *, asking: bool = False) -> str:
    """Fill the form's `lead`. Returns why the chosen one cannot be looked into, if it cannot.

    When `asking`, a hidden lead will do, since the request shows it.
    """
    board = form.board
    known = {filed.id: filed for filed in known_leads(board)}
    offered = [one for one in known.values() if not closed_because(board, one, hidden_too=asking)]
    form.offer("lead", [("", gettext("No lead")), *map(_choice, offered)])
    if not form.given("lead"):
        return ""
    chosen = known.get(form.given("lead"))
    cause = closed_because(board, chosen, hidden_too=asking)
    form.keep_choice("lead", cause)
    return cause


def _choice(filed: FiledLead) -> tuple[str, str]:
    if filed.shown:
        return filed.id, filed.title
    return filed.id, gettext("%(lead)s (hidden: asking shows it)") % {"lead": filed.title}
