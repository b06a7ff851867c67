"""Preparing a lead: one detail for each margin that the GM cares to fill."""

import dataclasses

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional
from rules import histoire_veritable as hv
from rules import knowledge
from sessions.features.notebook.lore.seeking import margin_name
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.leads.gm_actions import LeadAction, file_away, show
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.rolls import DIFFICULTY_CHOICES

MAX_LEADS = 500
MARGINS = {f"margin_{margin}": margin for margin in range(hv.CRITICAL_MARGIN + 1)}
"""A detail has the key of the field that holds it."""


def form_values(filed: FiledLead) -> Values:
    details = filed.lead.details
    return {
        "label": filed.title,
        "summary": filed.summary,
        "notes": filed.notes,
        "difficulty": str(filed.difficulty or ""),
        "by_request": filed.by_request,
        "traces": filed.lead.traces,
        "destroyed": filed.lead.destroyed,
        **{key: details[key].text if key in details else "" for key in MARGINS},
    }


def written(filed: FiledLead, edits: Values) -> FiledLead:
    """The lead with these fields of the form applied. An emptied detail is dropped."""
    values = {**form_values(filed), **edits}
    details = {key: detail for key, detail in filed.lead.details.items() if key not in edits}
    for key, margin in MARGINS.items():
        if text := optional(edits, key, str):
            details[key] = hv.Detail(margin, text)
    lead = dataclasses.replace(
        hv.rewrite_details(filed.lead, details),
        traces=needed(values, "traces", bool),
        destroyed=needed(values, "destroyed", bool),
    )
    return replace(
        filed,
        title=needed(values, "label", str),
        summary=needed(values, "summary", str),
        notes=needed(values, "notes", str),
        difficulty=optional(values, "difficulty", hv.Difficulty),
        by_request=needed(values, "by_request", bool),
        lead=lead,
    )


class LeadForm(Action):
    gm_only = True
    body = "sessions/histoire_veritable/forms/lead.html"

    label = forms.CharField(
        label=pgettext_lazy("Histoire Véritable", "Lead"),
        max_length=limits.NAME,
        widget=forms.TextInput({"placeholder": _("The accountant’s computer")}),
    )
    summary = Text(label=_("What the players see of it"), rows=2)
    notes = Text(label=_("Your own notes"), help_text=_("Players never see them."), rows=2)
    difficulty = forms.ChoiceField(
        label=_("Difficulty of a free check"),
        help_text=_("Players see it. For a secret difficulty, ask for the check."),
        choices=[("", _("Chosen at each roll")), *DIFFICULTY_CHOICES],
        required=False,
    )
    by_request = forms.BooleanField(label=_("Players roll only when I ask"), required=False)

    def prepare(self) -> None:
        super().prepare()
        for key, margin in MARGINS.items():
            reach = knowledge.CRITICAL if margin == hv.CRITICAL_MARGIN else margin
            self.fields[key] = Text(label=margin_name(reach), rows=1)

    def details(self) -> list[forms.BoundField]:
        return [self[key] for key in MARGINS]


class NewLead(LeadForm):
    name = "new-lead"
    title = _("Prepare a lead")
    menu = 15
    shelf = shelves.CHECKS

    shown = forms.BooleanField(label=_("Show it to the players at once"), required=False)

    def perform(self, play: Play) -> None:
        if len(play.all(FiledLead)) >= MAX_LEADS:
            message = gettext("A case file holds at most %(limit)s leads.")
            raise Refusal(message % {"limit": MAX_LEADS})
        filed = written(FiledLead(title="", lead=hv.Lead()), self.cleaned_data)
        file_away(play, filed, "created")
        if self.cleaned_data["shown"]:
            show(play, filed)


class EditLead(Edit, LeadForm, LeadAction):
    name = "edit-lead"
    title = _("Edit the lead")

    traces = forms.BooleanField(label=_("A failure may have left traces"), required=False)
    destroyed = forms.BooleanField(label=_("The lead is destroyed"), required=False)

    def current(self) -> Values:
        details = self.filed.lead.details
        for key in MARGINS.keys() & details.keys():
            if details[key].found or details[key].known_by:
                self.fields[key].help_text = gettext(
                    "Found: whoever knows it reads what you write here. "
                    "Moved word for word to another margin, it stays known."
                )
        return form_values(self.filed)

    def perform(self, play: Play) -> None:
        filed = written(self.filed, self.edits)
        if filed != self.filed:
            file_away(play, filed, "edited")
