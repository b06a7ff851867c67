"""What a game adds under a page of the notebook: its `PART` panels whose slot is "page"."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString, mark_safe

from sessions.frame.games import INSTALLED
from sessions.frame.screens.drawing import place_for

register = template.Library()


@register.simple_tag(takes_context=True)
def page_parts(context: Context, page: str) -> SafeString:
    panels = INSTALLED[context["campaign"].game].panels.values()
    return mark_safe("".join(place_for(one.name, page) for one in panels if one.slot == "page"))
