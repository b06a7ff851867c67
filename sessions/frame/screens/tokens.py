"""The tokens of a form that is drawn once for many. Without JavaScript, it needs its own."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import new_id

# What people type is escaped or cleaned, so no comment can come from them.
TO_COME = mark_safe("<!--tokens-->")
FIELDS = (
    '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
    '<input type="hidden" name="token" value="{}">'
)


def fields(csrf_token: object) -> SafeString:
    """The CSRF token and a new once-only token, or else the place where they will go."""
    return filled(TO_COME, csrf_token) if csrf_token else TO_COME


def filled(html: str, csrf_token: object) -> SafeString:
    """With no CSRF token the places are emptied, and the script adds both tokens."""
    if not csrf_token:
        return SafeString(html.replace(TO_COME, ""))
    csrf = escape(csrf_token)
    return SafeString(re.sub(TO_COME, lambda _: FIELDS.format(csrf, new_id()), html))
