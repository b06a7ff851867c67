"""Making two seats one, as if one person had sat in it from the start. It cannot be undone.

One transaction moves all that anyone can see. The bulk of the journal follows: see `reseating`.
"""

from django.db.models import CASCADE, ManyToOneRel, Model, QuerySet

from campaigns import invitations, membership
from campaigns.account_links import DeadLink
from campaigns.locking import publish
from campaigns.models import Campaign, Seat
from campaigns.models.rows import TableEdit
from characters.models import Draft
from sessions.features.fireside.merging import move_talk
from sessions.frame.journal.reseating import (
    LEFTOVERS,
    after_mergers,
    check_no_merger,
    finish_merger,
)
from sessions.frame.journal.seat_names import rewrite
from sessions.frame.journal.tallies import move_attendance
from sessions.frame.journal.visibility import disclosures
from sessions.models import Audience, Event, PageVersion, Star
from sessions.models.pasted_picture import PastedPicture


def merge_seats(*, gm: Seat, kept: Seat, gone: Seat, name: str) -> None:
    """`kept` takes all that `gone` had, but for its account."""

    def merge() -> None:
        with membership.acting(gm) as campaign:
            _merge(campaign, kept, gone, name, actor=gm)

    after_mergers(gm.campaign_id, merge)
    finish_merger(gm.campaign_id)


def take_seat(*, member: Seat, token: str) -> None:
    """A seat's own link is the GM's consent, even for someone who has sat down elsewhere since."""

    def merge() -> None:
        with membership.acting(member, as_gm=False) as campaign:
            waiting = _waiting_seat(member, token)
            _merge(campaign, member, waiting, waiting.name, actor=member)

    after_mergers(member.campaign_id, merge)
    finish_merger(member.campaign_id)


def _waiting_seat(member: Seat, token: str) -> Seat:
    seat = invitations.read_invitation(token).seat
    if seat is None or seat.campaign_id != member.campaign_id or not seat.is_waiting:
        raise DeadLink
    return seat


def _merge(campaign: Campaign, kept: Seat, gone: Seat, name: str, *, actor: Seat) -> None:
    check_no_merger(campaign.pk)
    with membership.absorbing(campaign, kept=kept, gone=gone, name=name, actor=actor):
        publish(campaign)
        _move_rows(campaign, kept, gone)
        _resend_log(campaign, gone)
        move_attendance(gone, kept)
        move_talk(gone, kept)
        _drop_the_rest(gone)
        # Pieces and pages name seats by id.
        documents: list[tuple[QuerySet[Model], tuple[str, ...]]] = [
            (campaign.pieces.all(), ("data",)),
            (campaign.pages.all(), ("author", "readers", "grants", "passages")),
            (PageVersion.objects.filter(page__campaign=campaign), ("author", "contents")),
        ]
        for rows, columns in documents:
            rewrite(rows, columns, gone=gone, kept=kept)


def _resend_log(campaign: Campaign, gone: Seat) -> None:
    """One amended entry has open screens get their log again, with the other's private entries."""
    private = Event.objects.filter(owner=gone, audience=Audience.OWNER)
    shown = private.exclude(undone=True, kind__in=disclosures())
    latest = shown.order_by("-id").values("pk")[:1]
    Event.objects.filter(pk__in=latest).update(amended=True, revision=campaign.revision)


def _drop_the_rest(gone: Seat) -> None:
    """What would go with the seat's row must not wait for it: its links, a star that both gave."""
    for relation in Seat._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is CASCADE:
            model = relation.field.model
            if model not in LEFTOVERS:
                model._base_manager.filter(**{relation.field.name: gone}).delete()


def _move_rows(campaign: Campaign, kept: Seat, gone: Seat) -> None:
    campaign.characters.filter(seat=gone).update(seat=kept)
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
