"""The index, the lists, the forms of rows, and the history."""

from django.contrib.admin.views.main import ORDER_VAR, PAGE_VAR, SEARCH_VAR
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.models import Seat
from campaigns.tables import proposals
from campaigns.tables.admin.listing import FILTER_PREFIX
from campaigns.tables.admin.previews import labelled, preview
from campaigns.tables.admin.scope import Scope
from campaigns.tables.admin.site import site
from campaigns.tables.history import history_of
from campaigns.tables.storage import read_book, stock_rows
from campaigns.tables.table import SINGLE_KEY, tables_for

EDITS_A_PAGE = 50


def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    book = read_book(campaign.pk, campaign.game)
    tables = [
        (table, len(book[name]), book[name] != stock_rows(campaign, table))
        for name, table in tables_for(campaign.game).items()
    ]
    house = any(table.house for table in tables_for(campaign.game).values())
    return render(
        request, "admin/tables/index.html", {"campaign": campaign, "tables": tables, "house": house}
    )


def rows(request: HttpRequest, scope: Scope) -> HttpResponse:
    if scope.table.is_single:
        return row(request, scope, SINGLE_KEY)
    # Django's admin would take any other parameter as a query on the model.
    query = QueryDict(mutable=True)
    filters = (FILTER_PREFIX + name for name in scope.table.filters)
    for name in (SEARCH_VAR, ORDER_VAR, PAGE_VAR, *filters):
        if value := request.GET.get(name):
            query[name] = value
    request.GET = query  # type: ignore[assignment]
    advice = [fault.message for fault in scope.table.advise(scope.rows)]
    return site.get_model_admin(scope.table.model).changelist_view(request, {"advice": advice})


def row(request: HttpRequest, scope: Scope, key: str | None = None) -> HttpResponse:
    if key is None and not scope.table.is_list:
        raise Http404
    model_admin = site.get_model_admin(scope.table.model)
    return model_admin.changeform_view(request, key)


@require_POST
def delete(request: HttpRequest, scope: Scope, key: str) -> HttpResponse:
    return preview(
        request, scope, proposals.deleting(scope.campaign, scope.book, scope.table, {key})
    )


def history(request: HttpRequest, scope: Scope, key: str | None = None) -> HttpResponse:
    edits = history_of(scope.campaign, scope.table)
    edits = edits.filter(key=key) if key else edits
    page = Paginator(edits.select_related("seat"), EDITS_A_PAGE).get_page(request.GET.get(PAGE_VAR))
    changes = [(edit, labelled(scope.table, edit.cells)) for edit in page]
    return render(request, "admin/tables/history.html", scope.context(page=page, changes=changes))
