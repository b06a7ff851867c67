"""A member who joined by the group's link asks for a seat that was waiting for them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns import membership
from campaigns.locking import publish
from campaigns.models import Seat
from campaigns.refusals import Refusal


def pending(seats: Iterable[Seat]) -> list[tuple[Seat, Seat]]:
    """Among a campaign's seats, each that awaits the GM's answer, with the one that it wants."""
    members = {seat.pk: seat for seat in seats if not seat.removed}
    return [
        (asker, wanted)
        for asker in members.values()
        if (wanted := members.get(asker.wanted_id or 0))
        and wanted.is_waiting
        and not asker.turned_down
    ]


def ask(*, member: Seat, wanted: Seat | None) -> None:
    """Nothing changes hands until a GM merges the two. None withdraws the request."""
    with membership.acting(member, as_gm=False) as campaign:
        if wanted and not membership.current(campaign, wanted).is_waiting:
            raise Refusal(_("This seat already has its player."))
        campaign.seats.filter(pk=member.pk).update(wanted=wanted, turned_down=False)
        publish(campaign)


def turn_down(*, gm: Seat, asker: Seat) -> None:
    with membership.acting(gm) as campaign:
        if campaign.seats.filter(pk=asker.pk, wanted__isnull=False).update(turned_down=True):
            publish(campaign)
