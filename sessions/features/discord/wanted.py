"""From a row of the outbox to the messages that it is about, worded for the public."""

from collections.abc import Iterator
from datetime import datetime

from django.utils.translation import gettext

from sessions.features.discord import dates, entries, markup, recaps
from sessions.features.discord.messages import Message, Subject, Wanted
from sessions.frame.journal.board import Board
from sessions.models.discord import Outgoing, Webhook


def wanted_by(row: Outgoing, public: Board, webhook: Webhook) -> Iterator[Wanted]:
    match row.subject:
        case Subject.ENTRY if row.key:
            yield entries.wanted_entry(public, webhook, row.key, news=row.news)
        case Subject.ENTRY:
            yield from entries.wanted_amendments(public, webhook)
        case Subject.PAGES:
            yield from entries.wanted_pages(public, webhook)
        case Subject.RECAP if row.key:
            yield from recaps.wanted_correction(public, webhook, row.key)
        case Subject.RECAP:
            yield from recaps.wanted_recaps(public, webhook)
        case Subject.DATE:
            yield from dates.wanted_dates(public, webhook)
        case Subject.TRIAL:
            yield Wanted(Subject.TRIAL, row.key, _trial(public), news=True)


def next_alarm(public: Board, webhook: Webhook) -> datetime | None:
    alarms = recaps.alarm(public, webhook), dates.alarm(public, webhook)
    return min(filter(None, alarms), default=None)


def _trial(public: Board) -> Message:
    said = gettext("Veillée will bring the news of “%(name)s” to this channel.")
    return Message(f"🔥 {markup.line(said % {'name': public.campaign.name})}")
