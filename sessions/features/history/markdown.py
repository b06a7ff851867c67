"""A recap as Markdown, for the group's chat."""

import re
from collections.abc import Iterable

from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.translation import gettext, ngettext

from campaigns.models import Campaign
from sessions.features.history.paging import Moment
from sessions.features.history.plain_text import text_of
from sessions.features.history.recap import Recap
from sessions.features.history.session_gauges import Arc
from sessions.features.history.session_summaries import Evening
from sessions.features.log.notes import Note

MARKUP = re.compile(r"[\\`*_\[\]<>~|&#]|^[-+=]|(?<=\d)[.)](?= )")


def as_markdown(recap: Recap, campaign: Campaign) -> str:
    evening, session = recap.evening, recap.evening.session
    day = date_format(timezone.localtime(session.started))
    highlights = [_plain(highlight.text) for highlight in evening.highlights]
    starred = [_moment(moment, campaign) for moment in recap.starred]
    extremes = [_moment(moment, campaign) for moment in recap.extremes]
    parts = [
        f"# {_plain(campaign.name)} · {_plain(str(session))}",
        _plain(" · ".join(filter(None, (day, evening.length, ", ".join(evening.came))))),
        session.summary,
        _figures(evening),
        *map(_plain, recap.story.text.split("\n\n")),
        _section(gettext("Highlights"), highlights, more=evening.more_highlights),
        _section(gettext("Starred moments"), starred, more=recap.more_starred),
        _section(gettext("Criticals and fumbles"), extremes, more=recap.more_extremes),
        _section(gettext("How each one began and ended"), map(_arc, recap.arcs)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _plain(text: str) -> str:
    """Names and notes stay text. A zero-width space keeps "@everyone" from calling a whole chat."""
    escaped = MARKUP.sub(lambda mark: f"\\{mark[0]}", re.sub(r"[\r\n]+", " ", text))
    return escaped.replace("@", "@\u200b")


def _section(title: str, lines: Iterable[str], *, more: bool = False) -> str:
    items = [f"- {line}" for line in lines] + ["- …"] * more
    return "\n".join([f"## {title}", *items]) if items else ""


def _figures(evening: Evening) -> str:
    rolls, criticals, fumbles = evening.rolls, evening.criticals, evening.fumbles
    distance = number_format(round(evening.distance, 1), 1 if evening.distance % 1 else 0)
    figures = (
        (rolls, ngettext("%(count)s roll", "%(count)s rolls", rolls)),
        (criticals, ngettext("%(count)s critical", "%(count)s criticals", criticals)),
        (fumbles, ngettext("%(count)s fumble", "%(count)s fumbles", fumbles)),
        (evening.distance and distance, gettext("%(count)s km travelled")),
    )
    return " · ".join(words % {"count": count} for count, words in figures if count)


def _moment(moment: Moment, campaign: Campaign) -> str:
    entry = moment.entry
    text = _plain(text_of(entry, campaign))
    return f"**{_plain(entry.author)}** · {text}" if isinstance(entry.facts, Note) else text


def _arc(arc: Arc) -> str:
    courses = [
        f"{c.label} {c.start}" if c.start == c.end else f"{c.label} {c.start} → {c.end}"
        for c in arc.courses
    ]
    words = ", ".join([*courses, *arc.lasting])
    if arc.passing:
        words += " — " + gettext("Along the way:") + " " + ", ".join(arc.passing)
    return f"**{_plain(arc.name)}** · {_plain(words)}"
