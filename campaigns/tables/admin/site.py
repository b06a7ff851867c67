"""Django's admin, held to one campaign. Its links are ours, since each names that campaign."""

from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.games import GAMES
from campaigns.models.rows import TableRow
from campaigns.tables import proposals
from campaigns.tables.admin import listing
from campaigns.tables.admin.forms import RowForm
from campaigns.tables.admin.previews import preview
from campaigns.tables.admin.scope import renew_scope, scope_of
from campaigns.tables.edits import replace_rows
from campaigns.tables.overtaking import until_written
from campaigns.tables.table import tables_for


class TablesSite(admin.AdminSite):
    def each_context(self, request: HttpRequest) -> dict[str, object]:
        return scope_of(request).context()


class RowAdmin(admin.ModelAdmin[TableRow]):
    change_list_template = "admin/tables/rows.html"
    add_form_template = change_form_template = "admin/tables/row.html"
    actions = ["restore", "delete"]
    list_display_links = ["row_name"]
    empty_value_display = ""
    preserve_filters = False
    search_fields = ["name"]
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[TableRow]:
        return super().get_queryset(request).filter(campaign=scope_of(request).campaign)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> TableRow:
        if row := self.get_queryset(request).filter(key=object_id).first():
            return row
        raise Http404

    def has_view_permission(self, request: HttpRequest, obj: TableRow | None = None) -> bool:
        return scope_of(request).seat.is_gm

    has_change_permission = has_view_permission

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request) and scope_of(request).table.is_list

    def has_delete_permission(self, request: HttpRequest, obj: TableRow | None = None) -> bool:
        return self.has_add_permission(request)

    def get_changelist(self, request: HttpRequest, **kwargs: object) -> type[listing.RowList]:
        return listing.RowList

    @admin.display(description=gettext_lazy("Name"), ordering="name")
    def row_name(self, row: TableRow) -> str:
        return row.name

    def get_list_display(self, request: HttpRequest) -> tuple[str | listing.Cell, ...]:
        scope = scope_of(request)
        cells = [listing.cell(scope, column) for column in scope.table.values if column.listed]
        return ("row_name", *cells, listing.origin_cell(scope))

    def get_list_filter(self, request: HttpRequest) -> tuple[type[admin.SimpleListFilter], ...]:
        scope = scope_of(request)
        return tuple(listing.filter_on(scope, scope.table.column(n)) for n in scope.table.filters)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[TableRow], search_term: str
    ) -> tuple[QuerySet[TableRow], bool]:
        scope = scope_of(request)
        if search_term:
            queryset = listing.keep(queryset, scope, listing.has_words(scope, search_term))
        return queryset, False

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME)
        if not all(pk.isascii() and pk.isdigit() and len(pk) < 19 for pk in ticked):
            raise Http404
        return super().response_action(request, *args, **kwargs)

    @admin.action(description=gettext_lazy("Restore their stock values"), permissions=["change"])
    def restore(self, request: HttpRequest, rows: QuerySet[TableRow]) -> HttpResponse:
        scope, keys = scope_of(request), {row.key for row in rows}
        proposal = proposals.restoring(scope.campaign, scope.book, scope.table, keys=keys)
        return preview(request, scope, proposal)

    @admin.action(description=gettext_lazy("Delete them"), permissions=["delete"])
    def delete(self, request: HttpRequest, rows: QuerySet[TableRow]) -> HttpResponse:
        scope, keys = scope_of(request), {row.key for row in rows}
        return preview(
            request, scope, proposals.deleting(scope.campaign, scope.book, scope.table, keys)
        )

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, object] | None = None,
    ) -> HttpResponse:
        """Without Django's transaction around it, which in SQLite is the write lock."""

        def attempt() -> HttpResponse:
            renew_scope(request)
            view = self._changeform_view  # type: ignore[attr-defined]
            response: HttpResponse = view(request, object_id, form_url, extra_context)
            return response

        return until_written(attempt)

    def get_fieldsets(self, request: HttpRequest, obj: TableRow | None = None) -> tuple[()]:
        return ()

    def get_form(
        self, request: HttpRequest, obj: TableRow | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return partial(RowForm, scope=scope_of(request))

    def save_form(self, request: HttpRequest, form: RowForm, change: bool) -> TableRow:
        return form.instance

    def save_model(self, request: HttpRequest, obj: TableRow, form: RowForm, change: bool) -> None:
        scope = scope_of(request)
        replace_rows(seat=scope.seat, table=scope.table, rows=form.rows, stamp=scope.stamp)

    def save_related(self, *args: object, **kwargs: object) -> None:
        """A row has no relations."""

    def construct_change_message(self, *args: Any, **kwargs: Any) -> Any:
        """`replace_rows` keeps the history: Django's own log would outlive the campaign."""

    log_addition = log_change = construct_change_message

    def response_change(self, request: HttpRequest, obj: TableRow) -> HttpResponse:
        scope = scope_of(request)
        name = scope.table.title if scope.table.is_single else obj.name
        messages.success(
            request, _("“%(name)s” is saved, and applies from the next roll.") % {"name": name}
        )
        return redirect(scope.url("table-add" if "_addanother" in request.POST else "table-rows"))

    def response_add(
        self, request: HttpRequest, obj: TableRow, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.response_change(request, obj)


site = TablesSite(name="tables")
site.disable_action("delete_selected")
site.register([table.model for game in GAMES for table in tables_for(game).values()], RowAdmin)
