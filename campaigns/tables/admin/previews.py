"""Showing what a change would do, and doing it on the GM's yes."""

from collections import Counter
from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from campaigns.tables.admin.scope import Scope
from campaigns.tables.differences import differences, reordered
from campaigns.tables.drafts import apply_draft, keep_draft
from campaigns.tables.proposals import Problem, Proposal
from campaigns.tables.table import Table

SHOWN = 200


def labelled(table: Table, cells: Sequence[Sequence[str]]) -> list[tuple[StrOrPromise, str, str]]:
    labels = {column.name: column.label for column in table.columns}
    return [(labels.get(name, name), before, after) for name, before, after in cells]


def problems_context(problems: list[Problem]) -> dict[str, object]:
    in_order = sorted(problems, key=lambda problem: problem.number or 0)
    return {"problems": in_order[:SHOWN], "more_problems": len(in_order[SHOWN:])}


def preview(
    request: HttpRequest, scope: Scope, proposal: Proposal, notes: Sequence[str] = ()
) -> HttpResponse:
    table, rows = scope.table, proposal.rows
    if proposal.problems:
        return render(
            request,
            "admin/tables/preview.html",
            scope.context(**problems_context(proposal.problems)),
        )
    # Deletions first: a long preview is cut short.
    changes = sorted(
        differences(table, scope.rows, rows, scope.names),
        key=lambda change: change.kind != "deleted",
    )
    context = scope.context(
        notes=[*notes, *(fault.message for fault in table.advise(rows))],
        changes=[(change, labelled(table, change.cells)) for change in changes[:SHOWN]],
        more_changes=len(changes[SHOWN:]),
        counts=dict(Counter(change.kind for change in changes)),
        reordered=reordered(scope.rows, rows),
    )
    if rows != scope.rows:
        context["draft"] = keep_draft(seat=scope.seat, table=table, present=scope.rows, rows=rows)
    return render(request, "admin/tables/preview.html", context)


@require_POST
def apply(request: HttpRequest, scope: Scope) -> HttpResponse:
    try:
        apply_draft(seat=scope.seat, table=scope.table, draft_id=request.POST.get("draft", ""))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, _("The table is changed, and applies from the next roll."))
    return redirect(scope.url())
