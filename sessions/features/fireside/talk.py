"""Who reads a comment or a reaction: whoever now sees as much of its entry as its author did.

Nothing is worked out in advance, so hiding, undoing and revealing an entry need not know of them.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Seat
from sessions.frame.journal.visibility import visible_events
from sessions.models.fireside import Comment, Feeling, Reaction

R = TypeVar("R", Comment, Reaction)

TOPIC = "talk"


def _readable(remarks: QuerySet[R], seat: Seat) -> QuerySet[R]:
    events = visible_events(seat).filter(pk=OuterRef("event"))
    if seat.is_gm:
        return remarks.filter(Exists(events))
    whole = Exists(events.filter(veiled__isnull=True))
    return remarks.filter(whole | (Exists(events) & (Q(knowing=False) | Q(seat_id=seat.pk))))


def comments_for(seat: Seat) -> QuerySet[Comment]:
    return _readable(Comment.objects.filter(campaign_id=seat.campaign_id), seat)


def reactions_for(seat: Seat) -> QuerySet[Reaction]:
    return _readable(Reaction.objects.all(), seat)


@dataclass(frozen=True)
class Felt:
    feeling: Feeling
    seats: list[Seat]
    mine: bool

    @property
    def names(self) -> str:
        return ", ".join(seat.name for seat in self.seats)


@dataclass
class Talk:
    """All that one reader gets under one entry."""

    reader: Seat
    comments: list[Comment] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)

    @property
    def feelings(self) -> list[Felt]:
        """Each of them, even those that nobody has."""
        seats = {f: [one.seat for one in self.reactions if one.feeling == f] for f in Feeling}
        return [Felt(feeling, who, self.reader in who) for feeling, who in seats.items()]

    @property
    def has_reacted_knowing(self) -> bool:
        return any(one.knowing and one.seat == self.reader for one in self.reactions)

    @property
    def felt(self) -> list[Felt]:
        return [one for one in self.feelings if one.seats]


def talk_on(seat: Seat, entries: Iterable[str]) -> dict[str, Talk]:
    """By the ids of these entries, in three queries however many they are."""
    found: dict[str, Talk] = defaultdict(lambda: Talk(seat))
    events = visible_events(seat).filter(public_id__in=list(entries))
    keys = dict(events.values_list("pk", "public_id"))
    comments = _readable(Comment.objects.filter(event__in=keys), seat)
    for comment in comments.select_related("seat"):
        found[keys[comment.event_id]].comments.append(comment)
    for reaction in reactions_for(seat).filter(event__in=keys).select_related("seat"):
        found[keys[reaction.event_id]].reactions.append(reaction)
    return found
