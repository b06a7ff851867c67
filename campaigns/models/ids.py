"""Opaque ids: gaps in a sequence would let a player count the GM's hidden rolls."""

import secrets

from django.db import models


def new_id() -> str:
    return secrets.token_hex(8)


def public_id_field(*, unique: bool = False) -> "models.CharField[str, str]":
    """Inside a campaign an id is unique to that campaign only, so that an archive keeps it."""
    return models.CharField(max_length=16, default=new_id, editable=False, unique=unique)
