"""Works out what each screen of a campaign has yet to receive."""

import json
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.utils import timezone, translation
from django.utils.functional import cached_property

from campaigns.models import Campaign
from sessions import log
from sessions.journal.board import Board, Rows
from sessions.journal.visibility import Entry, see
from sessions.live import reading
from sessions.live.cursor import cursor_of, revision_at
from sessions.live.reading import BACKLOG
from sessions.live.screen import Screen
from sessions.models import Change, Event
from sessions.panels import panels_of


@dataclass(frozen=True)
class Message:
    data: bytes
    last: bool = False


def _message(name: str, payload: dict[str, Any]) -> bytes:
    return f"event: {name}\ndata: {json.dumps(payload, ensure_ascii=False)}\n\n".encode()


GONE = Message(_message("gone", {}), last=True)
RELOAD = Message(_message("reload", {}), last=True)


def updates(
    campaign_id: int, screens: Sequence[Screen], *, log_first: bool = False
) -> dict[Screen, Message]:
    """Bring the screens up to date. One with nothing that it may see gets nothing.

    With `log_first`, a roll does not wait for the sheets that it changed, which are slow to draw:
    its screens are left with `panels_due`, for the next call.
    """
    campaign = reading.campaign.first(campaign_id)
    if campaign is None:
        return dict.fromkeys(screens, GONE)
    feed = Feed(campaign, screens, log_first)
    found = {screen: message for screen in screens if (message := feed.message_for(screen))}
    for screen in screens:
        screen.revision = campaign.revision
    return found


class Feed:
    """One pass over a campaign. Each fragment is drawn once for all who see it the same way."""

    def __init__(self, campaign: Campaign, screens: Sequence[Screen], log_first: bool) -> None:
        self.log_first = log_first
        self.campaign = campaign
        self.rows = Rows(campaign)
        self.cursor = cursor_of(campaign)
        self.since = {screen: self._since(screen) for screen in screens}
        self.drawn: dict[Hashable, str] = {}

    def _since(self, screen: Screen) -> int | None:
        if screen.revision is None:
            return revision_at(self.campaign, screen.cursor)
        return screen.revision

    def _redraws(self, screen: Screen) -> bool:
        if screen.revision is None or screen.panels_due:
            return True
        return self.campaign.board_revision > screen.revision

    def message_for(self, screen: Screen) -> Message | None:
        redraws = self._redraws(screen)
        if redraws and (ending := self._ending(screen)):
            return ending
        payload = self._log(screen)
        may_wait = self.log_first and screen.revision is not None and not screen.panels_due
        screen.panels_due = redraws and may_wait and bool(payload)
        if redraws and not screen.panels_due and (panels := self._panels(screen)):
            payload["panels"] = panels
        if not payload and screen.revision is not None:
            return None
        return Message(_message("update", {"cursor": self.cursor, **payload}))

    @cached_property
    def _passwords(self) -> dict[int, str]:
        return {s.pk: s.user.password for s in reading.members(self.campaign.pk) if s.user}

    @cached_property
    def _signed_in(self) -> set[str]:
        return reading.signed_in(
            {screen.session_key for screen in self.since if self._redraws(screen)}
        )

    def _ending(self, screen: Screen) -> Message | None:
        if screen.seat.pk not in self._passwords:
            return GONE
        unchanged = (
            self._passwords[screen.seat.pk] == screen.password
            and screen.session_key in self._signed_in
            and self.rows.seats[screen.seat.pk].role == screen.seat.role
        )
        return None if unchanged else RELOAD

    def _draw(self, screen: Screen, key: Hashable, draw: Callable[[], str]) -> str:
        key = key, screen.seat.is_gm, screen.language, screen.zone
        if key not in self.drawn:
            with translation.override(screen.language), timezone.override(screen.zone):
                self.drawn[key] = draw()
        return self.drawn[key]

    def _panels(self, screen: Screen) -> list[str]:
        board, changed = Board(screen.seat, self.rows), []
        for panel in panels_of(self.campaign.game, screen.page):
            key = panel.name, screen.subject, panel.personal and screen.seat.pk
            html = self._draw(screen, key, partial(panel.render, board, screen.subject))
            if screen.panels.get(panel.name) != hash(html):
                screen.panels[panel.name] = hash(html)
                changed.append(html)
        return changed

    @cached_property
    def _events(self) -> dict[Event, list[Change]]:
        """The newest of the events that some screen lacks, newest first."""
        oldest = min(since for since in self.since.values() if since is not None)
        if oldest >= self.campaign.revision:
            return {}
        return reading.events_since(self.campaign, oldest)

    def _log(self, screen: Screen) -> dict[str, list[str]]:
        """New entries, oldest first; or the whole log, if old ones changed or too much is new."""
        since = self.since[screen]
        missed = [] if since is None else [e for e in self._events if e.revision > since]
        seen = {event: see(screen.seat, event, self._events[event]) for event in reversed(missed)}
        entries = [entry for entry in seen.values() if entry]
        rewritten = any(e.amended and (entry or e.withdrawn) for e, entry in seen.items())
        if since is None or rewritten or len(missed) >= BACKLOG:
            whole = log.latest(screen.seat, self.campaign.revision)
            return {"log": [self._entry(screen, entry) for entry in whole]}
        return {"entries": [self._entry(screen, entry) for entry in entries]} if entries else {}

    def _entry(self, screen: Screen, entry: Entry) -> str:
        return self._draw(screen, entry.id, partial(log.render_entry, entry, self.campaign))
