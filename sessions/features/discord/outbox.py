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
from sessions.features.story.drafting import STARS
from sessions.features.story.spans import may_tell
from sessions.features.story.state import RETOLD, chronicles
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
    touched = play.ledger.topics
    between_sessions = any(event.session_id is None for event in play.events)
    if play.board_changed or ANY_PAGE in touched:
        yield from reviews(Subject.PAGES, Subject.RECAP)
    elif between_sessions or STARS in touched:
        yield from reviews(Subject.RECAP)
    for session in sorted(set(_retold(play))):
        yield Outgoing(subject=Subject.RECAP, key=str(session))
    if play.board_changed or topics.pieces(NextDate.kind) in touched:
        yield Outgoing(subject=Subject.DATE)


def _retold(play: Play) -> Iterator[int]:
    """The sessions, however old, whose recap may have to take something back."""
    touched = play.ledger.topics
    yield from (key for event in play.amended.values() for key in may_tell(event))
    yield from (int(one.removeprefix(RETOLD)) for one in touched if one.startswith(RETOLD))
    if ANY_PAGE in touched:
        pages = ((one.session, page) for one in chronicles(play) for page in one.pages)
        rewritten = [session for session, page in pages if topics.piece(page) in touched]
        sessions = play.campaign.game_sessions.filter(public_id__in=rewritten)
        yield from sessions.values_list("pk", flat=True)
