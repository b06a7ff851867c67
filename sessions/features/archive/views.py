from collections.abc import Callable
from functools import partial

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.access import find_seat
from campaigns.models import Campaign, Seat, User, new_id
from campaigns.refusals import Refusal
from campaigns.views.form_handling import signed_in
from sessions.features.archive.character_file import export_character
from sessions.features.archive.exporting import export_campaign
from sessions.features.archive.importing import import_campaign
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.pages import board_view, gm_board_view


def attachment(name: str, extension: str, *, dated: bool = True) -> dict[str, str]:
    day = f"-{timezone.localdate()}" if dated else ""
    filename = f"{slugify(name) or 'veillee'}{day}.{extension}"
    return {"Content-Disposition": content_disposition_header(True, filename) or ""}


@gm_board_view
def download_campaign(request: HttpRequest, board: Board) -> StreamingHttpResponse:
    headers = attachment(board.campaign.name, "veillee.zip")
    chunks = export_campaign(board.seat)
    return StreamingHttpResponse(chunks, content_type="application/zip", headers=headers)


@board_view
def download_character(request: HttpRequest, board: Board, character: str) -> HttpResponse:
    found = board.readable(character)
    if found is None or not plays(board.seat, found):
        raise Http404
    headers = attachment(found.name, "veillee.json")
    file = export_character(found, board)
    return HttpResponse(file, content_type="application/json", headers=headers)


class ImportForm(forms.Form):
    archive = forms.FileField(label=_("Archive"), widget=forms.FileInput({"accept": ".zip"}))
    token = forms.CharField(widget=forms.HiddenInput, initial=new_id, required=False)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def upload_campaign(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if not user.can_create_campaigns:
        raise Http404
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            gm = _import_once(user, form, partial(messages.warning, request))
        except Refusal as refusal:
            form.add_error("archive", refusal.message)
        else:
            advice = gettext("Campaign imported. Invite each player back to their seat from here.")
            messages.success(request, advice)
            return redirect("members", gm.campaign.public_id)
    return render(request, "sessions/archive/import.html", {"form": form})


def _import_once(user: User, form: ImportForm, warn: Callable[[str], None]) -> Seat:
    """A form sent twice names the same campaign."""
    file = form.cleaned_data["archive"]
    sent = repr((user.pk, form.cleaned_data["token"] or new_id(), file.name, file.size))
    public_id = salted_hmac("veillee.import", sent, algorithm="sha256").hexdigest()[:16]
    if seat := find_seat(user.pk, public_id):
        return seat
    if Campaign.objects.filter(public_id=public_id).exists():
        raise Refusal(gettext("This import is under way. It will appear among your campaigns."))

    def report(done: int, total: int) -> None:
        cache.set(f"import/{user.pk}", {"done": done, "total": total})

    try:
        return import_campaign(
            user=user, file=file, public_id=public_id, progress=report, warn=warn
        )
    finally:
        cache.delete(f"import/{user.pk}")


@login_required
@require_safe
def import_progress(request: HttpRequest) -> HttpResponse:
    context = {"progress": cache.get(f"import/{request.user.pk}")}
    return render(request, "sessions/archive/import.html#progress", context)


campaign_patterns = [
    path("export/", download_campaign, name="export-campaign"),
    path("characters/sheet/<slug:character>/export/", download_character, name="export-character"),
]
site_patterns = [
    path("import/", upload_campaign, name="import-campaign"),
    path("progress/", import_progress, name="import-progress"),
]
