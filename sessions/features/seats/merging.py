"""Making two seats one, as if one person had sat in it from the start. It cannot be undone."""

from collections.abc import Sequence

from django.db.models import Model, Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns import invitations, membership
from campaigns.account_links import DeadLink
from campaigns.codec import Json
from campaigns.locking import publish
from campaigns.models import Campaign, Seat
from campaigns.models.rows import TableEdit
from campaigns.tables.bulk_writes import updating
from characters.models import Draft
from sessions.features.fireside.merging import move_talk
from sessions.frame.journal.bookmark import Bookmark
from sessions.frame.journal.tallies import move_attendance
from sessions.models import Change, Event, PageVersion, Star
from sessions.models.pasted_picture import PastedPicture

EVENT_COLUMNS = ("facts", "veiled", "party", "used")
CHANGE_COLUMNS = ("path", "sides")


def merge_seats(*, gm: Seat, kept: Seat, gone: Seat, name: str) -> None:
    """`kept` takes all that `gone` had, but for its account."""
    traces = Traces(gm.campaign, gone)
    with membership.acting(gm) as campaign:
        _merge(campaign, kept, gone, name, actor=gm, traces=traces)


def take_seat(*, member: Seat, token: str) -> None:
    """A seat's own link is the GM's consent, even for someone who has sat down elsewhere since."""
    traces = Traces(member.campaign, _waiting_seat(member, token))
    with membership.acting(member, as_gm=False) as campaign:
        waiting = _waiting_seat(member, token)
        _merge(campaign, member, waiting, waiting.name, actor=member, traces=traces)


def _waiting_seat(member: Seat, token: str) -> Seat:
    seat = invitations.read_invitation(token).seat
    if seat is None or seat.campaign_id != member.campaign_id or not seat.is_waiting:
        raise DeadLink
    return seat


class Traces:
    """The events that name a seat. Finding them reads the whole journal, so it takes no lock."""

    def __init__(self, campaign: Campaign, seat: Seat) -> None:
        self.bookmark, self.campaign = Bookmark(campaign), campaign
        events, changes = campaign.events.all(), Change.objects.filter(event__campaign=campaign)
        self.found = [
            *_naming(events, EVENT_COLUMNS, seat.public_id).values_list("pk", flat=True),
            *_naming(changes, CHANGE_COLUMNS, seat.public_id).values_list("event", flat=True),
        ]

    def events(self) -> QuerySet[Event]:
        """Under the lock: all that may name it now."""
        return self.bookmark.narrow(self.campaign.events.all(), self.found)


def _merge(
    campaign: Campaign, kept: Seat, gone: Seat, name: str, *, actor: Seat, traces: Traces
) -> None:
    with membership.absorbing(campaign, kept=kept, gone=gone, name=name, actor=actor):
        events = traces.events()
        publish(campaign)
        _move_rows(campaign, kept, gone)
        move_attendance(gone, kept)
        move_talk(gone, kept)
        # Pieces and pages name seats by id, and so does what an undo would restore.
        documents: list[tuple[QuerySet[Model], tuple[str, ...]]] = [
            (campaign.pieces.all(), ("data",)),
            (campaign.pages.all(), ("author", "readers", "grants", "passages")),
            (PageVersion.objects.filter(page__campaign=campaign), ("author", "contents")),
            (events, EVENT_COLUMNS),
            (Change.objects.filter(event__in=events), CHANGE_COLUMNS),
        ]
        for rows, columns in documents:
            for column in columns:
                _rewrite(rows, column, gone.public_id, kept.public_id)


def _move_rows(campaign: Campaign, kept: Seat, gone: Seat) -> None:
    campaign.characters.filter(seat=gone).update(seat=kept)
    campaign.events.filter(seat=gone).update(seat=kept)
    # Open screens get their log again, now with the other seat's private entries.
    campaign.events.filter(owner=gone).update(owner=kept, amended=True, revision=campaign.revision)
    starred = Star.objects.filter(seat=kept).values("event")
    Star.objects.filter(seat=gone).exclude(event__in=starred).update(seat=kept)
    PastedPicture.objects.filter(seat=gone).update(seat=kept)
    TableEdit.objects.filter(seat=gone).update(seat=kept)
    for draft in Draft.objects.filter(author=gone) | Draft.objects.filter(seat=gone):
        _move_draft(draft, kept, gone)


def _move_draft(draft: Draft, kept: Seat, gone: Seat) -> None:
    """Of two drafts for one seat, the one that is further along stays."""
    draft.author, draft.seat = (kept if s == gone else s for s in (draft.author, draft.seat))
    if rival := Draft.objects.filter(author=draft.author, seat=draft.seat).first():
        if len(rival.answers) >= len(draft.answers):
            return
        rival.delete()
    draft.save(update_fields=["author", "seat"])


def _naming(rows: QuerySet[Model], columns: Sequence[str], seat: str) -> QuerySet[Model]:
    texts = {f"{column}_text": Cast(column, TextField()) for column in columns}
    tests = (Q(**{f"{text}__contains": seat}) for text in texts)
    as_text: QuerySet[Model] = rows.alias(**texts)
    return as_text.filter(Q(*tests, _connector=Q.OR)).order_by()


def _rewrite(rows: QuerySet[Model], column: str, old: str, new: str) -> None:
    found = _naming(rows, [column], old).values_list("pk", column)
    values = {pk: {column: _replaced(value, old, new)} for pk, value in found}
    updating(rows.model, [column], values).run()


def _replaced(value: Json, old: str, new: str) -> Json:
    if isinstance(value, dict):
        # Where each seat has a value of its own, such as an answer, the one that is kept wins.
        items = (item for item in value.items() if item[0] != old or new not in value)
        return {key.replace(old, new): _replaced(one, old, new) for key, one in items}
    if isinstance(value, list):
        return [_replaced(one, old, new) for one in value if one != old or new not in value]
    return value.replace(old, new) if isinstance(value, str) else value
