"""Filling a table from a file, from another campaign or from the stock, and exporting it."""

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.models import Campaign, Role
from campaigns.refusals import Refusal
from campaigns.tables import proposals
from campaigns.tables.admin.previews import preview, problems_context
from campaigns.tables.admin.scope import Scope
from campaigns.tables.copying import by_name, read_campaign
from campaigns.tables.files.exporting import to_csv, to_xlsx
from campaigns.tables.proposals import Problem, Reading

FORMATS = {
    "csv": (to_csv, "text/csv; charset=utf-8"),
    "xlsx": (to_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class SourceForm(forms.Form):
    replace = forms.BooleanField(
        label=_("Also delete the table’s other rows"),
        required=False,
        help_text=_("Otherwise they stay as they are."),
    )
    field_order = ["file", "pasted", "source", "replace"]

    def __init__(self, request: HttpRequest, scope: Scope) -> None:
        super().__init__(*((request.POST, request.FILES) if request.method == "POST" else ()))
        self.scope = scope
        if not scope.table.is_list:
            del self.fields["replace"]

    @property
    def replaces(self) -> bool:
        return bool(self.cleaned_data.get("replace"))

    def located(self, problems: list[Problem], reading: Reading) -> list[Problem]:
        return problems


class ImportForm(SourceForm):
    file = forms.FileField(
        label=_("A file"),
        help_text=_("XLSX, XLS, ODS, CSV, Markdown or plain text."),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.md,.xlsx,.xls,.ods,text/csv"}),
    )
    pasted = forms.CharField(
        label=_("Or rows pasted from a spreadsheet, a note or a book"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "wrap": "off"}),
    )

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["file"]) == bool(
            self.cleaned_data["pasted"].strip()
        ):
            raise ValidationError(_("Choose a file or paste rows: one or the other."))

    def read(self) -> Reading:
        # Not at start-up: with its library, it takes 5 MB that play never needs.
        from campaigns.tables.files.importing import read_file, read_pasted

        table, names = self.scope.table, self.scope.names
        if file := self.cleaned_data["file"]:
            return read_file(table, file.read(limits.TABLE_FILE + 1), names)
        return read_pasted(table, self.cleaned_data["pasted"], names)


class CopyForm(SourceForm):
    source = forms.ChoiceField(label=_("Copy from"))

    def __init__(self, request: HttpRequest, scope: Scope) -> None:
        super().__init__(request, scope)
        self.sources = {campaign.public_id: campaign for campaign in _other_campaigns(scope)}
        self.fields["source"] = forms.ChoiceField(
            label=self.fields["source"].label, choices=list(self.sources.items())
        )

    def read(self) -> Reading:
        source = self.sources[self.cleaned_data["source"]]
        return read_campaign(self.scope.table, source, self.scope.names)

    def located(self, problems: list[Problem], reading: Reading) -> list[Problem]:
        return by_name(problems, reading.entries)


def _other_campaigns(scope: Scope) -> QuerySet[Campaign]:
    led = Campaign.objects.filter(
        game=scope.campaign.game,
        seats__user=scope.seat.user_id,
        seats__role=Role.GM,
        seats__removed=False,
    )
    return led.exclude(pk=scope.campaign.pk).order_by("name")


def import_rows(request: HttpRequest, scope: Scope) -> HttpResponse:
    return _fill(request, scope, ImportForm(request, scope), "admin/tables/import.html")


def copy_rows(request: HttpRequest, scope: Scope) -> HttpResponse:
    return _fill(request, scope, CopyForm(request, scope), "admin/tables/copy.html")


def _fill(
    request: HttpRequest, scope: Scope, form: ImportForm | CopyForm, template: str
) -> HttpResponse:
    """Faults show above the form, which keeps what was pasted."""
    context = scope.context(form=form)
    if form.is_valid():
        try:
            reading = form.read()
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            proposal = proposals.Proposal(problems=reading.problems)
            if not reading.problems:
                proposal = proposals.importing(
                    scope.campaign, scope.book, scope.table, reading.entries, replace=form.replaces
                )
            if not proposal.problems:
                return preview(request, scope, proposal, reading.notes)
            problems = form.located(proposal.problems, reading)
            context |= problems_context(problems) | {"notes": reading.notes}
    return render(request, template, context)


def restore_rows(request: HttpRequest, scope: Scope) -> HttpResponse:
    form = SourceForm(request, scope)
    if not form.is_valid():
        return render(request, "admin/tables/restore.html", scope.context(form=form))
    return preview(
        request,
        scope,
        proposals.restoring(scope.campaign, scope.book, scope.table, replace=form.replaces),
    )


def export_rows(request: HttpRequest, scope: Scope, extension: str) -> HttpResponse:
    write, content_type = FORMATS[extension]
    name = slugify(f"{scope.campaign.name} {scope.table.title}")
    return HttpResponse(
        write(scope.table, scope.rows, scope.names),
        content_type=content_type,
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")},
    )
