"""Counters in a page: `{counter: Rations 12}`, `{clock: Alarm 6}`, or a link to one's name."""

import re

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from sessions.features.counters.state import counter_called
from sessions.features.notebook.lore.buttons import Button, drawn
from sessions.features.notebook.offers import Linked
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents

NOTATION = re.compile(
    r"\{ ?(?:counter|compteur|(?P<clock>clock|horloge))\s?:(?P<words>[^{}\n]{1,110})\}",
    re.IGNORECASE,
)
USUAL_SEGMENTS = "6"

_NUMBERED = re.compile(r"(.+?),? +([0-9]{1,5})")


def written(
    match: re.Match[str], board: Board, page: PageContents | None, live: bool
) -> SafeString:
    """The number is a new counter's value, or a new clock's segments."""
    words = match["words"].strip()
    name, number = found.groups() if (found := _NUMBERED.fullmatch(words)) else (words, "")
    if counter := counter_called(board, words) or counter_called(board, name):
        context = {"campaign": board.campaign, "counter": counter, "moves": live and board.is_gm}
        return mark_safe(render_to_string("sessions/counters/counter.html", context).strip())
    if not board.is_gm:
        return escape(name)
    size = {"segments": number or USUAL_SEGMENTS} if match["clock"] else {"amount": number}
    label = gettext("Start “%(name)s”") % {"name": name}
    hint = gettext("Put it on your table, in secret")
    button = Button(label, hint, "gauge", "counter", {"label": name, **size}, at_once=True)
    return drawn(board, button, live=live)


def offer(linked: Linked) -> list[Button]:
    if (counter := counter_called(linked.board, linked.link.target)) is None:
        return []
    steps = (
        ("-1", "minus", gettext("One less"), counter.value > 0),
        ("1", "plus", gettext("One more"), not counter.is_full),
    )
    return [
        Button(
            f"{counter.value} → {counter.value + int(by)}",
            hint,
            icon,
            "move-counter",
            {"counter": counter.id, "by": by},
            at_once=True,
        )
        for by, icon, hint, possible in steps
        if possible
    ]
