"""The host's page about the site itself: its address, its live log, its data and its backups."""

import io
import secrets
from pathlib import Path

from django.conf import settings
from django.contrib import messages
from django.db import connection
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.views.host import host_view
from campaigns.views.shared_links import share
from config import __version__
from config.storage import backups, disk, folder

LITTLE_ROOM = 500 * 1024 * 1024


def backup_failure(request: HttpRequest) -> dict[str, backups.Failure | None]:
    """For every template, so that the host's own pages can warn of it."""
    return {"backup_failure": backups.daily_failure}


@host_view
@require_safe
def show_site(request: HttpRequest) -> HttpResponseBase:
    free = disk.free_bytes(settings.DATA_DIR)
    context = {
        "link": share(request, reverse("home")),
        "version": __version__,
        "folder": settings.DATA_DIR,
        "free": free,
        "little_room": free < LITTLE_ROOM,
        "on_sqlite": connection.vendor == "sqlite",
        "backup": backups.latest(),
    }
    return render(request, "campaigns/host_site.html", context)


class Snapshot(io.FileIO):
    """A file that is deleted once it has been sent."""

    def close(self) -> None:
        super().close()
        Path(str(self.name)).unlink(missing_ok=True)


@host_view
@require_POST
def download_backup(request: HttpRequest) -> HttpResponseBase:
    _require_sqlite()
    try:
        backups.require_room()
        copy = backups.write(Path(settings.DATA_DIR, folder.SPOOL, secrets.token_hex(8)))
    except backups.FAULTS as error:
        failure = backups.Failure.of(error)
        messages.error(request, _("The backup was not made: %(reason)s.") % {"reason": failure})
        return redirect("host-site")
    name = f"veillee-{timezone.localtime():%Y-%m-%d-%H%M}.sqlite3"
    return FileResponse(
        Snapshot(copy), as_attachment=True, filename=name, content_type="application/vnd.sqlite3"
    )


@host_view
@require_POST
def retry_backup(request: HttpRequest) -> HttpResponseBase:
    _require_sqlite()
    backups.try_daily()
    if backups.daily_failure is None:
        messages.success(request, _("Today’s backup is made."))
    return redirect("host-site")


def _require_sqlite() -> None:
    if connection.vendor != "sqlite":
        raise Http404


urlpatterns = [
    path("", show_site, name="host-site"),
    path("export/", download_backup, name="download-backup"),
    path("retry/", retry_backup, name="retry-backup"),
]
