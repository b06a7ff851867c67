from contextlib import suppress

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import gm_view, is_htmx
from campaigns.locking import locked
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.routes import route
from sessions.features.archive.views import attachment
from sessions.features.notebook.vault import importing
from sessions.features.notebook.vault.exporting import export_notes
from sessions.features.notebook.vault.planning import prepare_import
from sessions.features.notebook.vault.report import Report
from sessions.features.notebook.vault.staging import discard, path_of
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view
from sessions.models.note_import import NoteImport

TEMPLATES = "sessions/notebook/vault"


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class UploadForm(forms.Form):
    notes = forms.Field(
        label=_("A ZIP, or Markdown files"),
        widget=ManyFiles({"accept": ".zip,.md,.markdown,.txt,image/*"}),
        help_text=_("Up to 5,000 notes, and 500 MB unpacked."),
    )


@gm_view
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            job = prepare_import(Board(seat), form.cleaned_data["notes"])
        except Refusal as refusal:
            form.add_error("notes", refusal.message)
        else:
            return redirect(_address(seat, job))
    latest = NoteImport.objects.filter(campaign=seat.campaign).defer("plan").first()
    context = {"campaign": seat.campaign, "is_gm": True, "form": form, "job": latest}
    status = 422 if form.errors else 200
    return render(request, f"{TEMPLATES}/upload.html", context, status=status)


@gm_view
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, seat: Seat, job: str) -> HttpResponse:
    """The preview, the progress or the report. A POST confirms the import, or gives it up."""
    found = get_object_or_404(NoteImport, campaign=seat.campaign, public_id=job)
    if request.method != "POST":
        return _show(request, seat, found)
    if "cancel" in request.POST:
        with locked(seat.campaign_id):
            NoteImport.objects.filter(pk=found.pk).delete()
        discard(found.public_id)
        if found.done:
            messages.info(request, gettext("Import stopped. The pages already written stay."))
        return redirect("import-notes", seat.campaign.public_id)
    importing.start(found, overwrite=request.POST.get("conflicts") == "file")
    _carry_on(seat, found)
    return redirect(_address(seat, found))


@gm_view
@require_GET
def carry_on(request: HttpRequest, seat: Seat, job: str) -> HttpResponse:
    """A GET, since only that can follow by itself without JavaScript. It starts nothing."""
    found = get_object_or_404(NoteImport, campaign=seat.campaign, public_id=job)
    _carry_on(seat, found)
    if not is_htmx(request):
        return redirect(_address(seat, found))
    if found.finished or not path_of(found.public_id).exists():
        return HttpResponseClientRedirect(_address(seat, found))
    context = {"campaign": seat.campaign, "job": found}
    return render(request, f"{TEMPLATES}/progress.html#progress", context)


def _carry_on(seat: Seat, job: NoteImport) -> None:
    if job.started and not job.finished:
        with suppress(FileNotFoundError, Refusal):  # The next page tells of it.
            importing.carry_on(seat, job)


def _address(seat: Seat, job: NoteImport) -> str:
    return route("notes-import", seat.campaign.public_id, job.public_id)


def _show(request: HttpRequest, seat: Seat, job: NoteImport) -> HttpResponse:
    context = {"campaign": seat.campaign, "is_gm": True, "job": job}
    if not job.finished and not path_of(job.public_id).exists():
        return render(
            request, f"{TEMPLATES}/upload.html", context | {"form": UploadForm(), "lost": True}
        )
    if job.started and not job.finished:
        return render(request, f"{TEMPLATES}/progress.html", context)
    return render(request, f"{TEMPLATES}/review.html", context | {"report": Report(job)})


@board_view
def download(request: HttpRequest, board: Board) -> StreamingHttpResponse:
    headers = attachment(board.campaign.name, "notes.zip")
    chunks = export_notes(board)
    return StreamingHttpResponse(chunks, content_type="application/zip", headers=headers)


urlpatterns = [
    path("import/", upload, name="import-notes"),
    path("import/<slug:job>/", review, name="notes-import"),
    path("import/<slug:job>/next/", carry_on, name="notes-import-next"),
    path("export/", download, name="export-notes"),
]
