"""Works out what each screen of a campaign has yet to receive."""

from collections.abc import Hashable, Sequence

from django.utils import timezone, translation
from django.utils.functional import cached_property

from campaigns.models import Campaign
from sessions.frame import entry_links
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.rows import Rows
from sessions.frame.journal.visibility import Entry, see
from sessions.frame.live import access, handover, queries
from sessions.frame.live.cursor import cursor_of, revision_at
from sessions.frame.live.messages import GONE, HEARTBEAT, Message, event
from sessions.frame.live.queries import BACKLOG
from sessions.frame.live.screen import Screen
from sessions.frame.screens import log
from sessions.frame.screens.drawing import Drawing, Drawn, key_of
from sessions.frame.screens.panels import BESIDE
from sessions.models import Change, Event


def updates(
    campaign_id: int, screens: Sequence[Screen], *, log_first: bool = False, beat: bool = False
) -> dict[Screen, Message]:
    """Bring the screens up to date. One with nothing that it may see gets nothing.

    With `log_first`, a roll does not wait for the sheets that it changed, which are slow to draw:
    its screens are left with `panels_due`, for the next call. With `beat`, a screen that has no
    news is told that its line is alive.
    """
    campaign = queries.campaign.first(campaign_id)
    if campaign is None:
        return dict.fromkeys(screens, GONE)
    # Asked after the revision is read: whoever lost access before one of its events is found out.
    ended = access.endings(campaign_id, screens)
    readers = [screen for screen in screens if screen not in ended]
    feed = Feed(campaign, readers, log_first, beat)
    found = {screen: message for screen in readers if (message := feed.message_for(screen))}
    for screen in readers:
        screen.revision = campaign.revision
    # Panels are drawn from the board as it stands, which may be newer than that revision.
    return found | ended | access.endings(campaign_id, feed.redrawn)


class Feed:
    """One pass over a campaign. Each fragment is drawn once for all who see it the same way."""

    def __init__(
        self, campaign: Campaign, screens: Sequence[Screen], log_first: bool, beat: bool
    ) -> None:
        self.beat = beat
        self.log_first = log_first
        self.campaign = campaign
        self.rows = Rows(campaign)
        self.cursor = cursor_of(campaign)
        self.since = {screen: self._since(screen) for screen in screens}
        self.entries: dict[Hashable, str] = {}
        self.fragments: Drawn = {}
        self.redrawn: list[Screen] = []

    def _since(self, screen: Screen) -> int | None:
        if screen.revision is None:
            return revision_at(self.campaign, screen.cursor)
        return screen.revision

    def _touched(self, screen: Screen) -> set[str] | None:
        """What has changed since the screen's panels were drawn. None means anything."""
        return None if screen.drawn_at is None else self.campaign.touched_since(screen.drawn_at)

    def message_for(self, screen: Screen) -> Message | None:
        touched = self._touched(screen)
        redraws = touched != set()
        news = self._log(screen)
        may_wait = self.log_first and screen.revision is not None and not screen.panels_due
        screen.panels_due = redraws and may_wait and bool(news) and not screen.polls
        if not screen.panels_due:
            screen.drawn_at = self.campaign.revision
            if redraws and (panels := self._panels(screen, touched)):
                news["panels"] = panels
        quiet = not news and screen.revision is not None
        if quiet and not self.beat:
            return None
        if screen.polls:
            if screen.marks:
                left = handover.Left(self.campaign.revision, screen.marks)
                handover.keep(screen.ticket(self.cursor), left)
            holds = ".".join([mark.digest for mark in screen.marks.values()] or screen.digests)
            return event("update", {"cursor": self.cursor, "holds": holds, **news}, last=True)
        return HEARTBEAT if quiet else event("update", {"cursor": self.cursor, **news})

    def _panels(self, screen: Screen, touched: set[str] | None) -> list[str]:
        """The fragments that differ from what the screen holds."""
        panels = INSTALLED[self.campaign.game].panels_on(screen.page)
        keys = [key_of(panel.name, screen.subject) for panel in panels]
        keys += [key_of(BESIDE, screen.beside)] if screen.beside else []
        with translation.override(screen.language), timezone.override(screen.zone):
            drawing = Drawing(Board(screen.seat, self.rows), self.fragments)
            lacking = drawing.outdated(keys, screen.marks, screen.digests, touched)
        screen.marks, screen.digests = drawing.marks, ()
        if lacking:
            self.redrawn.append(screen)
        return lacking

    @cached_property
    def _events(self) -> dict[Event, list[Change]]:
        """The newest of the events that some screen lacks, newest first."""
        oldest = min(since for since in self.since.values() if since is not None)
        if oldest >= self.campaign.revision:
            return {}
        return queries.events_since(self.campaign, oldest)

    def _log(self, screen: Screen) -> dict[str, list[str]]:
        """New entries, oldest first; or the whole log, if old ones changed or too much is new."""
        since = self.since[screen]
        missed = [] if since is None else [e for e in self._events if e.revision > since]
        seen = {e: see(screen.seat, e, self._events[e]) for e in reversed(missed)}
        entries = [entry for entry in seen.values() if entry]
        rewritten = any(e.amended and (entry or e.withdrawn) for e, entry in seen.items())
        rewritten |= entry_links.outdate_log(entries, screen.seat, log.LENGTH)
        if since is None or rewritten or len(missed) >= BACKLOG:
            whole = log.latest(screen.seat, self.campaign.revision)
            return {"log": [self._entry(screen, entry) for entry in whole]}
        return {"entries": [self._entry(screen, entry) for entry in entries]} if entries else {}

    def _entry(self, screen: Screen, entry: Entry) -> str:
        key = entry.id, screen.seat.is_gm, screen.language, screen.zone
        if key not in self.entries:
            with translation.override(screen.language), timezone.override(screen.zone):
                self.entries[key] = log.render_entry(entry, self.campaign)
        if not entry_links.holds_links(self.entries[key]):
            return self.entries[key]
        with translation.override(screen.language):
            return entry_links.resolved(
                self.entries[key], entry.data, Board(screen.seat, self.rows)
            )
