"""What an entry says: one sentence that names who did what to whom, and then the details."""

import re
from collections.abc import Sequence
from types import SimpleNamespace

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from sessions.frame.journal.facts import Facts, Who

Lines = Sequence[tuple[str, Sequence[str]]]
"""Each character's name, with what changed on that sheet."""

# What people typed is escaped by then, so only our own words can come before a tag.
BEFORE_A_VOWEL = re.compile(r"\b(d|qu)e (?=<b><bdi>[aeiouàâéèêîôœ])", re.IGNORECASE)


def named(whom: Who | str | Sequence[Who | str] | None) -> SafeString:
    """A name in bold, or several: "A, B and C"."""
    several = [whom] if whom is None or isinstance(whom, Who | str) else whom
    names = [one.name if isinstance(one, Who) else one for one in several if one]
    bold = [format_html("<b><bdi>{}</bdi></b>", name) for name in names]
    if len(bold) < 2:
        return bold[0] if bold else SafeString()
    others = format_html_join(", ", "{}", ((name,) for name in bold[:-1]))
    return format_html(gettext("{others} and {last}"), others=others, last=bold[-1])


def tell(facts: Facts, *, author: str, public: bool, lines: Lines, campaign: str) -> SafeString:
    """The template of these facts, drawn. `public` is whether everyone sees the entry."""
    context = {
        "facts": facts,
        "actor": named(facts.who or author),
        "author": named(author),
        "public": public,
        "changed": named([name for name, _ in lines]),
        "campaign": SimpleNamespace(public_id=campaign),
    }
    told = render_to_string(facts.template, context)
    return mark_safe(BEFORE_A_VOWEL.sub(r"\1’", told)) if get_language() == "fr" else told
