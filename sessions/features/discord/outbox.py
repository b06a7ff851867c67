"""What an action leaves for the sender, in the action's own transaction."""

import threading
from collections.abc import Iterable, Iterator

from django.conf import settings
from django.db import transaction

from campaigns.models import Campaign
from sessions.features.dates.state import NextDate
from sessions.features.discord.entries import is_told
from sessions.features.discord.messages import Subject
from sessions.features.notebook.pages import ANY_PAGE
from sessions.frame.journal import topics
from sessions.frame.journal.facts import read
from sessions.frame.journal.play import Play
from sessions.frame.journal.secrecy import Revealed
from sessions.models import Audience
from sessions.models.discord import Outgoing

doorbell = threading.Event()
"""Set when this process has queued something, so that its sender need not poll."""


def write(play: Play) -> None:
    if settings.VEILLEE_DISCORD:
        queue(play.campaign, [*_entries(play), *_reviews(play)])


def queue(campaign: Campaign, rows: Iterable[Outgoing]) -> None:
    rows = list(rows)
    for row in rows:
        row.campaign = campaign
    if rows:
        Outgoing.objects.bulk_create(rows)
        transaction.on_commit(doorbell.set)


def reviews(*subjects: Subject) -> list[Outgoing]:
    return [Outgoing(subject=subject) for subject in subjects]


def _entries(play: Play) -> Iterator[Outgoing]:
    reveals = (read(e.kind, e.facts) for e in play.events if e.kind == Revealed.kind)
    revealed = {q.event for one in reveals if isinstance(one, Revealed) for q in one.quotations}
    for event in sorted(play.amended.values(), key=lambda event: event.pk):
        if is_told(event.kind):
            news = event.public_id in revealed
            yield Outgoing(subject=Subject.ENTRY, key=event.public_id, news=news)
    for event in play.events:
        if event.audience == Audience.ALL and is_told(event.kind):
            yield Outgoing(subject=Subject.ENTRY, key=event.public_id, news=True)


def _reviews(play: Play) -> Iterator[Outgoing]:
    """A page or a date may change with no event, and a session closes with none."""
    if play.board_changed or ANY_PAGE in play.ledger.topics:
        yield from reviews(Subject.PAGES, Subject.RECAP)
    for session in {event.session_id for event in play.amended.values()} - {None}:
        yield Outgoing(subject=Subject.RECAP, key=str(session))
    if play.board_changed or topics.pieces(NextDate.kind) in play.ledger.topics:
        yield Outgoing(subject=Subject.DATE)
