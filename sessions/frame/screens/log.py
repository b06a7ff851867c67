"""The live log: its latest entries, and each one as HTML."""

from collections.abc import Hashable
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache

import msgspec
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.codec import plain_text
from campaigns.models import Campaign, Seat
from campaigns.routes import route
from sessions.frame.journal.change_wording import by_character
from sessions.frame.journal.facts import Facts, Outcome, read
from sessions.frame.journal.secrecy import Revealed
from sessions.frame.journal.visibility import Entry, see
from sessions.frame.live import queries
from sessions.frame.screens.remembering import once, reader
from sessions.frame.sentences import tell
from sessions.models import Audience

LENGTH = queries.LOG_LENGTH
EXTREMES = (Outcome.FUMBLE, Outcome.CRITICAL)
BESIDE_THE_BODY = {field.name for field in fields(Entry)} - {"data", "changes"}


def latest(seat: Seat, revision: int) -> list[Entry]:
    """The log as it stood at `revision`, newest first."""
    events = queries.latest_events(seat, revision)
    return [entry for event, changes in events.items() if (entry := see(seat, event, changes))]


def render_entry(entry: Entry, campaign: Campaign, *, bare: bool = False) -> SafeString:
    return Shown(entry, campaign).html(bare=bare)


@dataclass(frozen=True)
class Shown:
    """An entry on a screen. It holds no token and nothing of one reader's, so screens share it."""

    entry: Entry
    campaign: Campaign

    def html(self, *, bare: bool = False, opened: bool = False, folded: bool = False) -> SafeString:
        """A `bare` entry has no id and no buttons, to be quoted beside the real one."""
        rest = [value for name, value in vars(self.entry).items() if name in BESIDE_THE_BODY]
        key = self.campaign.public_id, self._said, *rest, bare, opened, folded
        return once(key, lambda: self._draw(bare, opened, folded))

    def _draw(self, bare: bool, opened: bool, folded: bool) -> SafeString:
        entry, campaign = self.entry, self.campaign.public_id
        who, portrait = entry.facts.who, entry.portrait
        context = {
            "shown": self,
            "entry": entry,
            "facts": entry.facts,
            "portrait": route("portrait", campaign, who.id, portrait) if who and portrait else "",
            "link": route("entry", campaign, entry.id),
            "star": route("star", campaign, entry.id),
            "campaign": self.campaign,
            "bare": bare,
            "opened": opened,
            "folded": folded,
        }
        return render_to_string("sessions/entry.html", context)

    @cached_property
    def _said(self) -> bytes:
        entry = self.entry
        lines = by_character(entry.changes, self.campaign.game)
        return msgspec.json.encode([entry.kind, entry.data, lines], enc_hook=plain_text)

    @cached_property
    def body(self) -> SafeString:
        entry = self.entry
        public = entry.audience == Audience.ALL
        return _body(self._said, entry.author, public, self.campaign.public_id, reader())

    @property
    def thrown(self) -> bool:
        return '<span class="die ' in self.body

    @property
    def sound(self) -> str:
        """The room hears it, so even on the GM's screen it tells only what the public sees."""
        if not self.thrown or self.entry.audience != Audience.ALL:
            return ""
        facts = self.entry.facts
        return _extreme(facts.veiled() if self.entry.partly_secret else facts) or "dice"

    @property
    def like(self) -> str:
        """Neighbours that agree on this may fold together. Empty for what never folds."""
        entry = self.entry
        folds = entry.facts.is_roll or entry.facts.minor or entry.facts.who
        return f"{entry.kind} {entry.audience}{' undone' * entry.undone}" if folds else ""

    @property
    def stays(self) -> bool:
        """Too weighty to be folded away."""
        return not self.entry.undone and (self.entry.held or bool(_extreme(self.entry.facts)))


def _extreme(facts: Facts) -> str:
    told = [one.shown for one in facts.quotations] if isinstance(facts, Revealed) else [facts]
    verdicts = {one.verdict() for one in told}
    return next((extreme for extreme in EXTREMES if extreme in verdicts), "")


@lru_cache(maxsize=256)
def _body(said: bytes, author: str, public: bool, campaign: str, reader: Hashable) -> SafeString:
    """Drawn from its key alone, so the GM and the players share it only if they know the same."""
    kind, data, lines = msgspec.json.decode(said)
    told = tell(read(kind, data), author=author, public=public, lines=lines, campaign=campaign)
    if not lines:
        return told
    return told + render_to_string("sessions/entry_changes.html", {"lines": lines})
