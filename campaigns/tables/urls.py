"""The admin's routes, under a campaign's address. Anyone but its GM gets 404."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import path, re_path

from campaigns.access import View, gm_view
from campaigns.models import Seat
from campaigns.tables.admin import import_export, previews, views
from campaigns.tables.admin.scope import Scope
from campaigns.tables.table import tables_for


def table_view(view: Callable[..., HttpResponseBase]) -> View:
    """Call `view` with the scope of the URL's campaign and table."""

    def door(request: HttpRequest, seat: Seat, /, table: str, **arguments: str) -> HttpResponseBase:
        tables = tables_for(seat.campaign.game)
        if table not in tables:
            raise Http404
        scope = request.scope = Scope(seat, tables[table])  # type: ignore[attr-defined]
        return view(request, scope, **arguments)

    return gm_view(door)


urlpatterns = [
    path("", gm_view(views.index), name="tables"),
    path("<slug:table>/", table_view(views.rows), name="table-rows"),
    path("<slug:table>/add/", table_view(views.row), name="table-add"),
    path("<slug:table>/rows/<slug:key>/", table_view(views.row), name="table-row"),
    path("<slug:table>/rows/<slug:key>/delete/", table_view(views.delete), name="table-delete"),
    path("<slug:table>/rows/<slug:key>/history/", table_view(views.history), name="table-history"),
    path("<slug:table>/history/", table_view(views.history), name="table-history"),
    path("<slug:table>/import/", table_view(import_export.import_rows), name="table-import"),
    path("<slug:table>/import-copy/", table_view(import_export.copy_rows), name="table-copy"),
    path("<slug:table>/restore/", table_view(import_export.restore_rows), name="table-restore"),
    path("<slug:table>/import-apply/", table_view(previews.apply), name="table-apply"),
    re_path(
        r"^(?P<table>\w+)/export\.(?P<extension>csv|xlsx)$",
        table_view(import_export.export_rows),
        name="table-export",
    ),
]
