"""Inviting players, and letting them in."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import membership
from campaigns.account_links import DeadLink
from campaigns.accounts import Newcomer
from campaigns.locking import locked, publish
from campaigns.models import Campaign, Invitation, Seat, User
from campaigns.refusals import Refusal


def _unexpired() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now())


def standing_invitation(campaign: Campaign, seat: Seat | None = None) -> Invitation | None:
    """The campaign's open invitation, or the one for `seat`."""
    return _unexpired().filter(campaign=campaign, seat=seat).first()


def read_invitation(token: str) -> Invitation:
    try:
        return _unexpired().select_related("campaign", "seat").get(token=token)
    except Invitation.DoesNotExist:
        raise DeadLink from None


def invite(*, gm: Seat, seat: Seat | None = None) -> Invitation:
    """An invitation for all comers, or for one seat with no account. One that stands is kept."""
    with membership.acting(gm) as campaign:
        if seat and membership.current(campaign, seat).user_id is not None:
            raise Refusal(_("This seat already has its player."))
        if standing := standing_invitation(campaign, seat):
            return standing
        campaign.invitations.filter(seat=seat).delete()
        return campaign.invitations.create(seat=seat)


def revoke(*, gm: Seat, seat: Seat | None = None) -> None:
    with membership.acting(gm) as campaign:
        campaign.invitations.filter(seat=seat).delete()


def join(*, token: str, guest: User | Newcomer) -> Seat:
    """Seat the guest. A member keeps the seat that they have, and a refusal opens no account."""
    try:
        with locked(read_invitation(token).campaign_id) as campaign:
            invitation = read_invitation(token)  # It may have been revoked during the wait.
            user = guest.register() if isinstance(guest, Newcomer) else guest
            if seat := membership.members(campaign).filter(user=user).first():
                return seat
            seat = _claim(invitation, user) if invitation.seat else _sit(campaign, user)
            publish(campaign)
            return seat
    except Campaign.DoesNotExist:
        raise DeadLink from None


def _sit(campaign: Campaign, user: User) -> Seat:
    membership.check_room(campaign)
    return campaign.seats.create(user=user, name=membership.free_name(campaign, user.username))


def _claim(invitation: Invitation, user: User) -> Seat:
    seat = invitation.seat
    if seat is None or seat.removed or seat.user_id is not None:
        raise DeadLink
    seat.user = user
    seat.save(update_fields=["user"])
    invitation.delete()
    return seat
