"""Signed links that open an account. Each dies with the state of affairs that it was made for."""

from datetime import datetime, timedelta

from django.core import signing
from django.urls import reverse
from django.utils import timezone

from campaigns.locking import writing
from campaigns.models import Role, Seat, User, new_id

SETUP_LIFE = timedelta(days=2)
RESET_LIFE = timedelta(days=2)
SIGN_IN_LIFE = timedelta(days=7)


class DeadLink(Exception):
    """A link that is unknown, expired, revoked or used up. Its reader is not told which."""


def _path(route: str, *parts: str) -> str:
    token = signing.TimestampSigner(salt=f"veillee.{route}").sign(":".join(parts))
    return reverse(route, args=[token])


def _read(route: str, token: str, life: timedelta) -> list[str]:
    try:
        return signing.TimestampSigner(salt=f"veillee.{route}").unsign(token, life).split(":")
    except signing.BadSignature:
        raise DeadLink from None


def _account(public_id: str) -> User:
    try:
        return User.objects.get(public_id=public_id)
    except User.DoesNotExist:
        raise DeadLink from None


def _password_stamp(user: User) -> str:
    return user.get_session_auth_hash()[:16]


def has_host() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def opens_by_links_alone() -> bool:
    """Not even the host has a password, as in the demo."""
    host = User.objects.filter(is_superuser=True).first()
    return host is not None and not host.has_usable_password()


def host_setup_path() -> str | None:
    """The link that creates the host's account, for as long as the site has none."""
    return None if has_host() else _path("host-setup", new_id())


def read_host_setup(token: str) -> str:
    """The id that the host's account must take: being unique, it lets the link serve only once."""
    (public_id,) = _read("host-setup", token, SETUP_LIFE)
    if has_host():
        raise DeadLink
    return public_id


def sign_in_path(user: User) -> str:
    """A link that signs in without a password, as often as wanted. It is meant for the demo."""
    return _path("sign-in-link", user.public_id, _password_stamp(user))


def read_sign_in(token: str) -> User:
    public_id, stamp = _read("sign-in-link", token, SIGN_IN_LIFE)
    user = _account(public_id)
    if stamp != _password_stamp(user):
        raise DeadLink
    return user


def may_reset(issuer: User, user: User) -> bool:
    """Whoever makes a reset link could use it, so the account must open no door that theirs can't.

    Only the host has the keys of an account that sits at no table.
    """
    if issuer.is_host:
        return True
    if user.is_host or (user.may_create_campaigns and not issuer.may_create_campaigns):
        return False
    seats = Seat.objects.filter(removed=False).values_list("campaign_id", flat=True)
    joined = set(seats.filter(user=user))
    return bool(joined) and joined <= set(seats.filter(user=issuer, role=Role.GM))


def reset_path(user: User, *, issuer: User | None) -> str:
    """A link that sets a new password once, and ends any earlier one.

    `issuer` is None on the server's own command line.
    """
    _mark_anew(user, until=timezone.now() + RESET_LIFE)
    issuer_id = issuer.public_id if issuer else ""
    return _path("reset-password", user.public_id, _reset_stamp(user), issuer_id)


def revoke_reset(user: User) -> None:
    _mark_anew(user, until=None)


def _mark_anew(user: User, *, until: datetime | None) -> None:
    user.reset_mark, user.reset_until = new_id(), until
    with writing():
        user.save(update_fields=["reset_mark", "reset_until"])


def _reset_stamp(user: User) -> str:
    return _password_stamp(user) + user.reset_mark


def read_reset(token: str) -> User:
    """The account to reset, if the link is its latest, unused, and its maker still may."""
    public_id, stamp, issuer_id = _read("reset-password", token, RESET_LIFE)
    user = _account(public_id)
    if stamp != _reset_stamp(user) or (issuer_id and not may_reset(_account(issuer_id), user)):
        raise DeadLink
    return user
