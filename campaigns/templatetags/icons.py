"""`{% icon "swords" %}`: one of Lucide's icons, inline. Words beside it must say what it means."""

from functools import cache

from django import template
from django.utils.safestring import SafeString, mark_safe
from lucide.templatetags.lucide import lucide

register = template.Library()


@cache
def _drawn(name: str) -> SafeString:
    svg = lucide(name, size=None, aria_hidden="true", **{"class": "icon"})
    return mark_safe(" ".join(svg.split()).replace("> <", "><"))


@register.simple_tag
def icon(name: str) -> SafeString:
    return _drawn(name)
