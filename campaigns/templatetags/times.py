"""`{% when moment "time" %}`: in the reader's language and zone. times.js adds their region."""

from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

FORMATS = {
    "time": ("TIME_FORMAT",),
    "day": ("DATE_FORMAT",),
    "weekday": ("l", "DATE_FORMAT"),
    "moment": ("DATETIME_FORMAT",),
}


@register.simple_tag
def when(moment: datetime, style: str = "moment") -> SafeString:
    """Until a browser has told its zone, an hour is in UTC, and says so."""
    local = timezone.localtime(moment)
    words = [date_format(local, part) for part in FORMATS[style]]
    if style in {"time", "moment"} and local.tzname() == "UTC":
        words.append("UTC")
    markup = '<time datetime="{}" data-style="{}">{}</time>'
    return format_html(markup, local.isoformat(timespec="seconds"), style, " ".join(words))
