"""Who sits at a campaign's table. Each change is made under its lock, and told to its screens."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.locking import locked, publish
from campaigns.models import CalendarLink, Campaign, Role, ScreenLink, Seat
from campaigns.models.people import name_key
from campaigns.refusals import Refusal


def members(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(removed=False)


def waiting(campaign: Campaign) -> QuerySet[Seat]:
    return members(campaign).filter(user=None)


def needs_character(seat: Seat) -> bool:
    playing = Seat.objects.filter(pk=seat.pk, characters__removed=False)
    return not seat.is_gm and not playing.exists()


@contextmanager
def acting(actor: Seat, *, as_gm: bool = True) -> Iterator[Campaign]:
    """The locked campaign, once sure that `actor` did not lose their place while waiting for it."""
    with ExitStack() as stack:
        try:
            campaign = stack.enter_context(locked(actor.campaign_id))
        except Campaign.DoesNotExist:
            raise Refusal(_("This campaign has been deleted.")) from None
        seats = members(campaign).filter(pk=actor.pk, user=actor.user_id)
        if not (seats.filter(role=Role.GM) if as_gm else seats).exists():
            raise Refusal(_("Your place in this campaign has changed: you may no longer do this."))
        yield campaign


def current(campaign: Campaign, seat: Seat) -> Seat:
    try:
        return members(campaign).get(pk=seat.pk)
    except Seat.DoesNotExist:
        raise Refusal(_("This member has left the campaign.")) from None


def check_room(campaign: Campaign) -> None:
    if members(campaign).count() >= limits.MEMBERS:
        message = _("This campaign is full: the limit is %(limit)d members.")
        raise Refusal(message % {"limit": limits.MEMBERS})


def free_name(campaign: Campaign, name: str, *, seat: Seat | None = None) -> str:
    """`name`, numbered if someone other than `seat` bears it at this table."""
    taken = {name_key(other.name) for other in members(campaign) if other != seat}
    if name_key(name) not in taken:
        return name
    numbered = (f"{name[: limits.NAME - 5]} ({number})" for number in count(2))
    return next(candidate for candidate in numbered if name_key(candidate) not in taken)


def _check_name(campaign: Campaign, name: str, *, seat: Seat | None = None) -> None:
    if free_name(campaign, name, seat=seat) != name:
        raise Refusal(_("Someone at this table already has this name."), field="name")


def _check_another_gm(campaign: Campaign, seat: Seat) -> None:
    others = members(campaign).filter(role=Role.GM, user__isnull=False).exclude(pk=seat.pk)
    if not others.exists():
        raise Refusal(_("A campaign needs a GM. Name a co-GM first, or delete the campaign."))


def add_seat(*, gm: Seat, name: str) -> Seat:
    """A seat with no account. Asked for twice, it is made once."""
    with acting(gm) as campaign:
        if twin := members(campaign).filter(name=name, user=None).first():
            return twin
        _check_name(campaign, name)
        check_room(campaign)
        seat = campaign.seats.create(name=name)
        publish(campaign)
        return seat


def rename_seat(*, gm: Seat, seat: Seat, name: str) -> None:
    with acting(gm) as campaign:
        _check_name(campaign, name, seat=current(campaign, seat))
        campaign.seats.filter(pk=seat.pk).update(name=name)
        publish(campaign)


def set_role(*, gm: Seat, seat: Seat, role: Role) -> None:
    with acting(gm) as campaign:
        seat = current(campaign, seat)
        if seat.role == role:
            return
        if seat.is_gm:
            _step_down(campaign, seat)
        elif seat.user_id is None:
            raise Refusal(_("A seat with no account cannot be a GM."))
        campaign.seats.filter(pk=seat.pk).update(role=role)
        publish(campaign)


def remove_member(*, gm: Seat, seat: Seat) -> None:
    """The links that all may know are revoked too, or the member could walk straight back in."""
    with acting(gm) as campaign:
        seat = current(campaign, seat)
        if seat.user_id is not None:
            campaign.invitations.filter(seat=None).delete()
            ScreenLink.objects.filter(campaign=campaign).delete()
        _vacate(campaign, seat)


def leave(*, seat: Seat) -> None:
    with acting(seat, as_gm=False) as campaign:
        _vacate(campaign, current(campaign, seat))


def restore_seat(*, gm: Seat, seat: Seat) -> None:
    """Bring a former member's seat back with no account, ready to be claimed by invitation."""
    with acting(gm) as campaign:
        if former := campaign.seats.filter(pk=seat.pk, removed=True).first():
            check_room(campaign)
            name = free_name(campaign, former.name)
            campaign.seats.filter(pk=seat.pk).update(
                removed=False, name=name, user=None, role=Role.PLAYER
            )
            publish(campaign)


@contextmanager
def absorbing(
    campaign: Campaign, *, kept: Seat, gone: Seat, name: str, actor: Seat
) -> Iterator[None]:
    """Within the block, move what `gone` holds. It is then out of sight, and `kept` has both roles.

    Its row is left for the caller to delete, once nothing points at it.
    """
    kept, gone = _unchanged(campaign, kept), _unchanged(campaign, gone)
    if kept.removed:
        raise Refusal(_("This member has left the campaign."))
    if gone == actor:
        raise Refusal(_("You would lose your own seat. Keep your account."), field="account")
    brings_gm_role = gone.is_gm and not gone.removed
    if brings_gm_role and gone.user_id is not None:
        if not kept.is_gm:
            message = _("This would put a GM out of the campaign. Withdraw their role first.")
            raise Refusal(message, field="account")
        _step_down(campaign, gone)
    yield
    campaign.seats.filter(wanted=gone).update(wanted=None)
    campaign.seats.filter(pk=gone.pk).update(successor=kept, removed=True, user=None, wanted=None)
    _check_name(campaign, name, seat=kept)
    role = Role.GM if brings_gm_role else kept.role
    campaign.seats.filter(pk=kept.pk).update(name=name, role=role, predecessor=gone)


def _unchanged(campaign: Campaign, seat: Seat) -> Seat:
    if found := campaign.seats.filter(pk=seat.pk, user=seat.user_id).first():
        return found
    raise Refusal(_("One of these seats has just changed. Look at them again."))


def _step_down(campaign: Campaign, seat: Seat) -> None:
    """A former GM has seen the links to other people's seats, so those end."""
    _check_another_gm(campaign, seat)
    if seat.user_id is not None:
        campaign.invitations.exclude(seat=None).delete()


def _vacate(campaign: Campaign, seat: Seat) -> None:
    """The seat stays, for the history and characters that point at it, but loses its account."""
    if seat.is_gm:
        _step_down(campaign, seat)
    campaign.invitations.filter(seat=seat).delete()
    CalendarLink.objects.filter(seat=seat).delete()
    campaign.seats.filter(pk=seat.pk).update(removed=True, user=None, wanted=None)
    campaign.seats.filter(wanted=seat).update(wanted=None)
    publish(campaign)
