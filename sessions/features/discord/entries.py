"""Rolls and shown pages, as the public may see them at this instant."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext

from campaigns.routes import route
from sessions.features.discord import markup
from sessions.features.discord.messages import Message, Subject, Wanted
from sessions.features.history.plain_text import changes_of, text_of
from sessions.features.notebook.entries import PageShown, PassageRevealed
from sessions.features.notebook.pages import find_page, find_pages
from sessions.features.notebook.search import readable_words
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import KINDS
from sessions.frame.journal.secrecy import Concealed
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.models.discord import Webhook

LONGEST_DETAILS = 1000
LONGEST_PAGE = 1200


def is_told(kind: str) -> bool:
    """That someone rolled out of sight is of no interest away from the table."""
    is_roll = KINDS[kind].is_roll and kind != Concealed.kind
    return is_roll or kind in {PageShown.kind, PassageRevealed.kind}


def wanted_entry(public: Board, webhook: Webhook, key: str, *, news: bool) -> Wanted:
    event = visible_events(public.seat).filter(public_id=key).first()
    entry = see(public.seat, event) if event else None
    if entry is None:
        return Wanted(Subject.ENTRY, key, None)
    if isinstance(entry.facts, PageShown | PassageRevealed):
        message = _page(public, entry, entry.facts.page)
        return Wanted(Subject.ENTRY, key, message, news and webhook.pages)
    news = news and webhook.rolls and not entry.undone
    return Wanted(Subject.ENTRY, key, _roll(public, entry), news)


def wanted_pages(public: Board, webhook: Webhook) -> Iterator[Wanted]:
    """For the pages that have changed since they were sent, or that the public has lost."""
    posts = list(webhook.posts.filter(subject=Subject.ENTRY).exclude(page="").exclude(message=""))
    digests = {page.id: page.digest for page in find_pages(public, (post.page for post in posts))}
    stale = (post.key for post in posts if digests.get(post.page) != post.page_digest)
    return _corrections(public, webhook, stale)


def wanted_amendments(public: Board, webhook: Webhook) -> Iterator[Wanted]:
    """For the entries that were undone or revealed, in case that was while nothing was sent."""
    posted = webhook.posts.filter(subject=Subject.ENTRY).exclude(message="").values("key")
    amended = public.campaign.events.filter(public_id__in=posted, amended=True).order_by("id")
    return _corrections(public, webhook, amended.values_list("public_id", flat=True))


def _corrections(public: Board, webhook: Webhook, keys: Iterable[str]) -> Iterator[Wanted]:
    return (wanted_entry(public, webhook, key, news=False) for key in keys)


def _roll(public: Board, entry: Entry) -> Message:
    """An undone roll stays, struck through, as it does in the log."""
    sentence, *details = text_of(entry, public.campaign).split(" — ")
    said = [markup.bold(markup.line(sentence)), markup.plain("\n".join(details), LONGEST_DETAILS)]
    notes = [changes_of(entry, public.campaign), gettext("Real dice") * entry.typed]
    if entry.undone:
        said, notes = [markup.struck(part) for part in said if part], [gettext("Undone")]
    said[0] = f"🎲 {said[0]}"
    note = markup.small(markup.line(" · ".join(filter(None, notes))))
    return Message(markup.lines([*said, note]), quiet=True)


def _page(public: Board, entry: Entry, page_id: str) -> Message | None:
    if (page := find_page(public, page_id)) is None:
        return None
    whole = isinstance(entry.facts, PageShown)
    heading = f"📖 {markup.bold(markup.line(text_of(entry, public.campaign)))}"
    path = route("page", public.campaign.public_id, page.id)
    return Message(
        markup.article(heading, readable_words(page) * whole, path, LONGEST_PAGE),
        picture=page.picture * whole,
        page=page.id,
        page_digest=page.digest,
    )
