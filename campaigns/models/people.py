import re
import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.models.ids import public_id_field

# Letters and marks that draw nothing: fillers, the braille blank and variation selectors.
BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f]")


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, spacing and invisible marks."""
    visible = "".join(c for c in BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().replace("’", "'").split())


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(key=name_key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: bool) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_superuser=True, may_create_campaigns=True)


class User(AbstractBaseUser, PermissionsMixin):
    """An account: a name and a password. The site's host is its superuser."""

    public_id = public_id_field(unique=True)
    username = models.CharField(_("name"), max_length=limits.NAME, unique=True)
    key = models.TextField(unique=True, editable=False)
    may_create_campaigns = models.BooleanField(default=False)
    # Only a password link that bears this mark works. The last one made is good until then.
    reset_mark = models.CharField(max_length=16, blank=True, editable=False)
    reset_until = models.DateTimeField(null=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = name_key(self.username)
        super().save(*args, **kwargs)

    @property
    def is_host(self) -> bool:
        return self.is_superuser

    @property
    def has_reset_link(self) -> bool:
        return self.reset_until is not None and self.reset_until > timezone.now()

    @property
    def can_create_campaigns(self) -> bool:
        return self.is_host or self.may_create_campaigns
