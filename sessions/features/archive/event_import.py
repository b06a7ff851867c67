"""The journal's part of an import."""

from functools import partial

from campaigns.locking import writing
from campaigns.models import Campaign
from campaigns.statements import insert
from campaigns.tables import tables_of
from characters.sheets import sheet_kind
from sessions.features.archive import records
from sessions.features.archive.damage import at
from sessions.features.archive.validation import check_entry
from sessions.features.history.sheet_changes import levels
from sessions.frame import mentions
from sessions.frame.journal.attendance import Recollection
from sessions.frame.journal.change_wording import describe
from sessions.frame.journal.derived import derive
from sessions.frame.journal.tallies import Sums
from sessions.frame.upgrades.upgrade import Upgrade
from sessions.models import Change, Event, Star

LINKS = ("session", "seat", "character", "owner", "changes", "stars")
UPGRADED = ("facts", "veiled", "used")


class EventImport:
    """Make it once the seats, characters, sessions, pieces and pages are in."""

    def __init__(self, campaign: Campaign, upgrade: Upgrade) -> None:
        self.campaign = campaign
        self.upgrade = upgrade
        self.seats = dict(campaign.seats.values_list("public_id", "pk"))
        self.characters = dict(campaign.characters.values_list("public_id", "pk"))
        self.sessions = dict(campaign.game_sessions.values_list("public_id", "pk"))
        self.pieces = set(campaign.pieces.values_list("public_id", flat=True))
        self.pieces.update(campaign.pages.values_list("public_id", flat=True))
        self.past = Recollection(campaign)
        self.kind, tables = sheet_kind(campaign.game), tables_of(campaign)
        sheets = (character.sheet for character in campaign.characters.all())
        self.gauges = {
            f"sheet/{gauge.path}"
            for sheet in sheets
            for gauge in self.kind.gauges(sheet, tables)
            if "/" not in gauge.path
        }

    def add(self, batch: list[tuple[str, records.EventRecord]]) -> None:
        """Each entry is checked before the lock is taken, which only the writing needs."""
        events: list[Event] = []
        changes: list[Change] = []
        stars: list[Star] = []
        sums = Sums()
        for place, record in batch:
            with at(place):
                event = self._event(record)
                own = [self._change(event, change) for change in record.changes]
                self.past.follow(event, own)
                sums.add(event, derive(event, own))
                check_entry(event, self.campaign)
                stars += (Star(event=event, seat_id=self.seats[seat]) for seat in record.stars)
            events.append(event)
            changes += own
        with at(batch[0][0]), writing():
            for event in events:
                insert(event)
            Change.objects.bulk_create(changes)
            mentions.keep(mentions.mentions_in(events, changes))
            Star.objects.bulk_create(stars)
            sums.save(self.campaign)

    def _event(self, record: records.EventRecord) -> Event:
        upgraded = partial(self.upgrade.facts, record.kind)
        return Event(
            campaign_id=self.campaign.pk,
            session_id=self.sessions[record.session] if record.session else None,
            seat_id=self.seats[record.seat],
            character_id=self.characters[record.character] if record.character else None,
            owner_id=self.seats[record.owner] if record.owner else None,
            revision=0,
            facts=upgraded(record.facts),
            veiled=record.veiled and upgraded(record.veiled),
            used=self.upgrade.used(record.used),
            **records.columns(record, *LINKS, *UPGRADED),
        )

    def _change(self, event: Event, record: records.ChangeRecord) -> Change:
        character = None if record.target in self.pieces else self.characters[record.target]
        change = Change(event=event, character_id=character, **records.columns(record))
        change.path, change.sides = self.upgrade.change(change.target, change.path, change.sides)
        if character:
            self._try_out(change)
        return change

    def _try_out(self, change: Change) -> None:
        """A change's sides have no type of their own, yet the history words and charts them."""
        describe(change, self.campaign.game)
        if change.path in self.gauges:
            levels(self.kind, [change.sides])
