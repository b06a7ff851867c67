"""Who is signed in: Django's two queries of every request, compiled. Nothing is cached."""

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import BaseBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import broadcast
from campaigns.codec import JsonObject
from campaigns.models import Seat, User
from campaigns.statements import Select


@Select
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


@Select
def _user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)


def wake_screens(user_id: int) -> None:
    """Have an account's open pages find out now, not at their next heartbeat, that it has left."""
    for campaign_id in Seat.objects.filter(user=user_id).values_list("campaign", flat=True):
        broadcast.announce(campaign_id)


class SessionStore(db.SessionStore):
    def load(self) -> JsonObject:
        key = self.session_key or ""
        session = _session.first(key) if key.isascii() and key.isalnum() else None
        if session is None or session.expire_date <= timezone.now():
            self._session_key = None  # A key that the browser made up is never adopted.
            return {}
        return self.decode(session.session_data)

    def flush(self) -> None:
        user_id = self.get(SESSION_KEY)
        super().flush()
        if user_id is not None:
            wake_screens(int(user_id))


class Accounts(BaseBackend):
    """It finds a session's account. Passwords and permissions are left to Django's backend."""

    def get_user(self, user_id: int) -> User | None:
        user = _user.first(user_id)
        return user if user and user.is_active else None
