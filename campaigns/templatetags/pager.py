"""`{% pager page _("Pages of the list") %}`: the ways to the previous and the next page."""

from urllib.parse import parse_qsl, urlencode

from django import template
from django.core.paginator import Page
from django.template import Context

register = template.Library()


@register.inclusion_tag("pager.html", takes_context=True)
def pager(
    context: Context,
    page: Page[object],
    label: str,
    previous_label: str = "",
    next_label: str = "",
    *,
    query: object = None,
    parameter: str = "page",
    anchor: str = "",
) -> dict[str, object]:
    """Links keep the request's query. A live panel has no request, so it gives its own `query`."""
    kept = parse_qsl(context["request"].GET.urlencode() if query is None else str(query))
    others = [(name, value) for name, value in kept if name != parameter]

    def address(number: int) -> str:
        return f"?{urlencode([*others, (parameter, number)])}{anchor}"

    return {
        "label": label,
        "previous_label": previous_label,
        "next_label": next_label,
        "previous_url": page.has_previous() and address(page.number - 1),
        "next_url": page.has_next() and address(page.number + 1),
        "position": f"{page.number} / {page.paginator.num_pages}",
    }
