"""Cards, comments and reactions in an archive. Older archives have none of these files."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from django.db.models import F
from msgspec import Meta

from campaigns.models import Campaign
from sessions.features.archive import records
from sessions.features.archive.records import Id
from sessions.models.fireside import Card, Comment, Feeling, Reaction

CARDS = "cards.jsonl"
COMMENTS = "comments.jsonl"
REACTIONS = "reactions.jsonl"
AT_ONCE = 500


class CardRecord(msgspec.Struct):
    session: Id
    seat: Id
    favourite: Id | None
    character: Id | None
    voice: str
    wish: str
    wish_for_gm: bool


class CommentRecord(msgspec.Struct):
    id: Id
    event: Id
    seat: Id
    created: records.Moment
    text: Annotated[records.Text, Meta(min_length=1)]
    knowing: bool
    edited: bool
    moderated: bool

    def __post_init__(self) -> None:
        records.check_moments(self.created)


class ReactionRecord(msgspec.Struct):
    event: Id
    seat: Id
    feeling: Feeling
    knowing: bool


def card_records(campaign: Campaign) -> Iterator[CardRecord]:
    cards = Card.objects.filter(session__campaign=campaign).order_by("id")
    links = (f"{name}__public_id" for name in ("session", "seat", "favourite", "character"))
    for row in cards.values_list(*links, "voice", "wish", "wish_for_gm").iterator(AT_ONCE):
        yield CardRecord(*row)


def comment_records(campaign: Campaign) -> Iterator[CommentRecord]:
    comments = campaign.comments.annotate(entry=F("event__public_id"), by=F("seat__public_id"))
    for comment in comments.iterator(AT_ONCE):
        yield records.copy(CommentRecord, comment, event=comment.entry, seat=comment.by)


def reaction_records(campaign: Campaign) -> Iterator[ReactionRecord]:
    reactions = Reaction.objects.filter(seat__campaign=campaign)
    rows = reactions.values_list("event__public_id", "seat__public_id", "feeling", "knowing")
    for event, seat, feeling, knowing in rows.iterator(AT_ONCE):
        yield ReactionRecord(event, seat, Feeling(feeling), knowing)


class FiresideImport:
    """Make it once the journal is in."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.seats = dict(campaign.seats.values_list("public_id", "pk"))
        self.characters = dict(campaign.characters.values_list("public_id", "pk"))
        self.sessions = dict(campaign.game_sessions.values_list("public_id", "pk"))

    def _event(self, public_id: str) -> int:
        return self.campaign.events.filter(public_id=public_id).values_list("pk", flat=True)[0]

    def card(self, record: CardRecord) -> Card:
        return Card(
            session_id=self.sessions[record.session],
            seat_id=self.seats[record.seat],
            favourite_id=self._event(record.favourite) if record.favourite else None,
            character_id=self.characters[record.character] if record.character else None,
            **records.columns(record, "session", "seat", "favourite", "character"),
        )

    def comment(self, record: CommentRecord) -> Comment:
        return Comment(
            campaign=self.campaign,
            event_id=self._event(record.event),
            seat_id=self.seats[record.seat],
            **records.columns(record, "event", "seat"),
        )

    def reaction(self, record: ReactionRecord) -> Reaction:
        return Reaction(
            event_id=self._event(record.event),
            seat_id=self.seats[record.seat],
            feeling=record.feeling.value,
            knowing=record.knowing,
        )
