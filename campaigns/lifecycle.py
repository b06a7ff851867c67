"""Creating a campaign, changing its settings, and deleting it."""

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from campaigns import membership
from campaigns.erasing import condemn, erase_condemned
from campaigns.locking import publish, writing
from campaigns.models import Campaign, Role, Seat, User, new_id
from campaigns.models.people import name_key
from campaigns.refusals import Refusal
from campaigns.tables import install_stock


def found_campaign(*, user: User, name: str, game: str, language: str, token: str = "") -> Seat:
    """A campaign with its stock tables and a first invitation, and the GM's seat in it.

    The same user, form token and choices give the same campaign, however often they are sent.
    """
    request = repr((user.pk, token or new_id(), name, game, language))
    public_id = salted_hmac("veillee.founding", request, algorithm="sha256").hexdigest()[:16]
    with writing():
        campaign, created = Campaign.objects.get_or_create(
            public_id=public_id, defaults={"name": name, "game": game, "language": language}
        )
        if created:
            install_stock(campaign)
            campaign.invitations.create()
            return campaign.seats.create(user=user, name=user.username, role=Role.GM)
        if seat := membership.members(campaign).filter(user=user).first():
            return seat
    return found_campaign(user=user, name=name, game=game, language=language)


def change_settings(*, gm: Seat, name: str, typed_dice: bool) -> None:
    with membership.acting(gm) as campaign:
        Campaign.objects.filter(pk=campaign.pk).update(name=name, typed_dice=typed_dice)
        publish(campaign)


def delete_campaign(*, gm: Seat, typed_name: str) -> None:
    with membership.acting(gm) as campaign:
        if name_key(typed_name) != name_key(campaign.name):
            raise Refusal(_("This is not the campaign’s name. Nothing was deleted."), field="name")
        condemn(campaign)
    erase_condemned()
