"""Opening an account, and changing its name or password."""

from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError
from django.utils.translation import gettext as _

from campaigns import account_links, membership
from campaigns.locking import locked, publish, writing
from campaigns.models import Campaign, User
from campaigns.models.people import name_key
from campaigns.refusals import Refusal
from campaigns.signing_in import wake_screens


def find_account(name: str) -> User | None:
    return User.objects.filter(key=name_key(name)).first()


def name_taken() -> Refusal:
    return Refusal(_("This name is taken on this site. Choose another."), field="username")


class Newcomer:
    """An account yet to be saved. Hashing is slow, so it is done here, before any lock is held."""

    def __init__(self, name: str, password: str) -> None:
        self.name = name
        self.password = password
        self.hashed = make_password(password)

    def register(self, **fields: str | bool) -> User:
        """The new account, or the one that the same form made an instant ago."""
        with suppress(IntegrityError), writing():
            return User.objects.create(username=self.name, password=self.hashed, **fields)
        twin = find_account(self.name)
        if twin is None or not twin.check_password(self.password):
            raise name_taken()
        return twin


def create_host(*, token: str, newcomer: Newcomer) -> User:
    with writing():
        public_id = account_links.read_host_setup(token)
        host = newcomer.register(public_id=public_id, is_superuser=True, may_create_campaigns=True)
        if not host.is_host:
            raise name_taken()
        return host


def create_gm_account(*, name: str) -> User:
    """An account that may create campaigns, whose owner will choose a password by a reset link."""
    with suppress(IntegrityError), writing():
        return User.objects.create_user(name, may_create_campaigns=True)
    twin = find_account(name)
    if twin is None or twin.has_usable_password() or not twin.may_create_campaigns:
        raise name_taken()
    return twin


def allow_campaigns(*, user: User, allowed: bool) -> None:
    with writing():
        User.objects.filter(pk=user.pk).update(may_create_campaigns=allowed)


def rename_account(*, user: User, name: str) -> None:
    """Seats follow the account's name, unless their GM gave them another."""
    try:
        with writing():
            User.objects.filter(pk=user.pk).update(username=name, key=name_key(name))
            for campaign_id in user.seats.order_by("campaign").values_list("campaign", flat=True):
                _rename_seat(campaign_id, user, name)
    except IntegrityError:
        raise name_taken() from None
    user.refresh_from_db()


def _rename_seat(campaign_id: int, user: User, name: str) -> None:
    with suppress(Campaign.DoesNotExist), locked(campaign_id) as campaign:
        if seat := campaign.seats.filter(user=user, name=user.username).first():
            seat.name = membership.free_name(campaign, name, seat=seat)
            seat.save(update_fields=["name"])
            publish(campaign)


def change_password(*, user: User, password: str) -> bool:
    """Sign the account out everywhere and end its links. False if another change came first."""
    old = user.password
    user.set_password(password)
    with writing():
        wake_screens(user.pk)
        unchanged = User.objects.filter(pk=user.pk, password=old)
        return bool(unchanged.update(password=user.password, reset_until=None))
