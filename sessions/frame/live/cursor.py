"""A revision as a browser holds it: masked anew each time, so that it counts no hidden roll."""

import secrets

from django.utils.crypto import salted_hmac

from campaigns.models import Campaign

NONCE = 8
# A revision needs at most eight bytes; the others must unmask to zero, which a stray cursor fails.
BODY = 16


def _mask(campaign: Campaign, nonce: bytes) -> int:
    digest = salted_hmac(f"cursor/{campaign.epoch}", nonce, algorithm="sha256").digest()
    return int.from_bytes(digest[:BODY])


def cursor_of(campaign: Campaign) -> str:
    nonce = secrets.token_bytes(NONCE)
    return (nonce + (campaign.revision ^ _mask(campaign, nonce)).to_bytes(BODY)).hex()


def revision_at(campaign: Campaign, cursor: str) -> int | None:
    """None for a cursor that is garbled, another campaign's, or from before a restore."""
    try:
        raw = bytes.fromhex(cursor)
    except ValueError:
        return None
    revision = int.from_bytes(raw[NONCE:]) ^ _mask(campaign, raw[:NONCE])
    return revision if revision <= campaign.revision else None
