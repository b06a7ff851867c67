"""A session's recap, once it is closed or has lapsed, as the public reads it."""

from collections.abc import Iterator
from datetime import datetime

from campaigns.routes import route
from sessions.features.discord import markup
from sessions.features.discord.messages import Message, Subject, Wanted
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.models import GameSession
from sessions.models.discord import Webhook
from sessions.models.game_session import IDLE_LIMIT
from sessions.passages.wikilinks import plain_words

FOLLOWED = 3
"""The latest recaps follow every change. An older one is looked at when it is itself touched."""


def wanted_recaps(public: Board, webhook: Webhook) -> Iterator[Wanted]:
    sessions = public.campaign.game_sessions
    posted = set(webhook.posts.filter(subject=Subject.RECAP).values_list("key", flat=True))
    for merged in posted - set(map(str, sessions.values_list("pk", flat=True))):
        yield Wanted(Subject.RECAP, merged, None)
    for session in reversed(sessions.order_by("-number")[:FOLLOWED]):
        news = webhook.recaps and not session.is_open and session.active >= webhook.recaps_since
        if news or str(session.pk) in posted:
            yield Wanted(Subject.RECAP, str(session.pk), _recap(public, session), news)


def wanted_correction(public: Board, webhook: Webhook, key: str) -> Iterator[Wanted]:
    if webhook.posts.filter(subject=Subject.RECAP, key=key).exists():
        session = public.campaign.game_sessions.filter(pk=key).first()
        yield Wanted(Subject.RECAP, key, _recap(public, session) if session else None)


def alarm(public: Board, webhook: Webhook) -> datetime | None:
    """When the open session lapses, should nobody close it."""
    session = public.session if webhook.recaps else None
    return session.active + IDLE_LIMIT if session else None


def _recap(public: Board, session: GameSession) -> Message | None:
    told = filter(None, (plain_words(session.summary), story_of(public, session).text))
    if not (text := "\n\n".join(told)):
        return None
    path = route("recap", public.campaign.public_id, session.public_id)
    return Message(markup.article(f"📜 {markup.bold(markup.line(str(session)))}", text, path))
