"""Keeping a draft: it takes whatever was sent, and `Progress` judges it afterwards."""

from collections.abc import Mapping
from itertools import islice

from campaigns import limits
from campaigns.locking import locked
from campaigns.models import Seat
from campaigns.values import Values
from characters.creation.steps import CREATIONS
from characters.models import Draft
from rules.dice import Secure

# Above the limit of any field, so that a text that is too long comes back whole to be shortened.
LONGEST_VALUE = 5 * limits.TEXT
MOST_FIELDS = 1_000


def draft_of(author: Seat, seat: Seat) -> Draft:
    """The author's draft for this seat, begun now if there is none."""
    if draft := Draft.objects.filter(author=author, seat=seat).first():
        return draft
    rolled = CREATIONS[author.campaign.game].roll(Secure())
    with locked(author.campaign_id):
        return Draft.objects.get_or_create(author=author, seat=seat, defaults={"rolled": rolled})[0]


def save_steps(author: Seat, seat: Seat, steps: Mapping[str, Values]) -> Draft:
    """Replace the answers to these steps, and keep the others."""
    with locked(author.campaign_id):
        draft = draft_of(author, seat)
        draft.answers |= {key: _storable(fields) for key, fields in steps.items()}
        draft.save(update_fields=["answers"])
    return draft


def start_over(author: Seat, seat: Seat) -> None:
    """Forget every choice, but not what the server rolled."""
    with locked(author.campaign_id):
        Draft.objects.filter(author=author, seat=seat).update(answers={})


def _storable(fields: Values) -> dict[str, list[str]]:
    return {
        _text(name): [_text(one) for one in (value if isinstance(value, list | tuple) else [value])]
        for name, value in islice(fields.items(), MOST_FIELDS)
    }


def _text(value: object) -> str:
    """PostgreSQL refuses a null character, and CRLF would count twice against a limit."""
    return str(value).replace("\0", "").replace("\r\n", "\n")[:LONGEST_VALUE]
