"""The next date, its reminder, and the word that it is called off."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext

from campaigns.routes import route
from sessions.features.dates.state import next_date, planned
from sessions.features.discord import markup
from sessions.features.discord.messages import Message, Subject, Wanted
from sessions.frame.journal.board import Board
from sessions.models.discord import Webhook

NOTICE = timedelta(days=1)


def wanted_dates(public: Board, webhook: Webhook) -> Iterator[Wanted]:
    """A date that moves is announced anew, since nobody would notice an edit."""
    posted = set(webhook.posts.filter(subject=Subject.DATE).values_list("key", flat=True))
    current = list(_current(public, webhook, posted))
    yield from current
    for key in posted - {wanted.key for wanted in current}:
        if int(key.partition(" ")[2]) > timezone.now().timestamp():
            yield Wanted(Subject.DATE, key, None)


def alarm(public: Board, webhook: Webhook) -> datetime | None:
    date = planned(public) if webhook.reminders else None
    due = date.starts - NOTICE if date and date.starts else None
    return due if due and due > timezone.now() else None


def _current(public: Board, webhook: Webhook, posted: set[str]) -> Iterator[Wanted]:
    date, now = next_date(public), timezone.now()
    if date is None or date.starts is None or date.starts <= now:
        return
    seconds = int(date.starts.timestamp())
    fixed, near, off = (f"{what} {seconds}" for what in ("fixed", "near", "off"))
    when = markup.moment(date.starts)
    if date.called_off:
        heading = markup.bold(gettext("This session is called off"))
        message = Message(markup.lines([f"📅 {heading}", markup.struck(when)]))
        yield Wanted(Subject.DATE, off, message, news=bool(posted & {fixed, near}))
        return
    # A date that is fixed at short notice gets one message, not two.
    reminding = webhook.reminders and date.starts - now <= NOTICE
    path = route("next-date", public.campaign.public_id)
    for key, sign, title, news in (
        (fixed, "📅", gettext("Next session"), webhook.dates and not reminding),
        (near, "⏰", gettext("We play soon"), reminding),
    ):
        heading = markup.lines([f"{sign} {markup.bold(title)}", when])
        yield Wanted(Subject.DATE, key, Message(markup.article(heading, date.place, path)), news)
