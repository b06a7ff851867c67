"""`{% avatar name portrait %}`: a portrait, or else initials on a colour that the name picks."""

import re
from zlib import crc32

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

HUES = 12
WORD = re.compile(r"[^\W_]+")


def initials(name: str) -> str:
    """Of the first and last words, so that "Soldier 1" and "Soldier 2" differ."""
    words: list[str] = WORD.findall(name)
    if len(words) < 2:
        return (words[0] if words else name)[:1].upper()
    first, last = words[0], words[-1]
    return (first[0] + (last[-2:] if last.isdigit() else last[0])).upper()


@register.simple_tag
def avatar(name: str, portrait: str = "", size: str = "small") -> SafeString:
    """The initials are drawn by the stylesheet: they are no part of the text around them."""
    if portrait:
        return format_html('<img class="avatar {}" src="{}" alt="" loading="lazy">', size, portrait)
    markup = '<span class="avatar {} hue-{}" data-initials="{}" aria-hidden="true"></span>'
    return format_html(markup, size, crc32(name.encode()) % HUES, initials(name))
