"""Histoire Véritable's stock opponents. The original has none: all are house values."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

ORDER = ("FOR", "RAP", "END", "INT", "VOL", "PER")


class Opponent(NamedTuple):
    name: StrOrPromise
    behaviour: StrOrPromise
    characteristics: tuple[int, ...]
    """In `ORDER`."""
    fighting: int
    weapons: tuple[str, ...] = ()
    armour: str | None = None


OPPONENTS = {
    "witness": Opponent(
        pgettext_lazy("bestiary", "Nervous witness"),
        _("Knows more than they say, bolts if pressed, and talks to whoever offers safety."),
        characteristics=(2, 3, 2, 3, 2, 4),
        fighting=0,
    ),
    "thug": Opponent(
        pgettext_lazy("bestiary", "Street thug"),
        _("Shoves first, brave only in numbers, and names the boss after one bad blow."),
        characteristics=(4, 3, 3, 2, 2, 3),
        fighting=3,
        weapons=("blade",),
    ),
    "bouncer": Opponent(
        pgettext_lazy("bestiary", "Bouncer"),
        _("Blocks the door, never follows past the pavement, and remembers every face."),
        characteristics=(6, 4, 5, 2, 3, 3),
        fighting=5,
        armour="leather_jacket",
    ),
    "watchman": Opponent(
        pgettext_lazy("bestiary", "Night watchman"),
        _("Makes a round every hour, and telephones before trying anything brave."),
        characteristics=(3, 2, 3, 3, 3, 4),
        fighting=2,
    ),
    "guard_dog": Opponent(
        pgettext_lazy("bestiary", "Guard dog"),
        _("Barks before it bites, holds on, and obeys a single voice."),
        characteristics=(4, 6, 3, 1, 3, 6),
        fighting=5,
    ),
    "patrol_officer": Opponent(
        pgettext_lazy("bestiary", "Patrol officer"),
        _("Asks for papers, calls for help, and draws only on someone armed."),
        characteristics=(3, 3, 4, 3, 3, 4),
        fighting=3,
        weapons=("handgun",),
        armour="bulletproof_vest",
    ),
    "crooked_inspector": Opponent(
        pgettext_lazy("bestiary", "Crooked inspector"),
        _("Offers help to learn what you know, then loses the evidence."),
        characteristics=(3, 3, 3, 4, 4, 5),
        fighting=4,
        weapons=("handgun",),
        armour="leather_jacket",
    ),
    "bodyguard": Opponent(
        pgettext_lazy("bestiary", "Bodyguard"),
        _("Gets the client out first, and fights only to cover the way."),
        characteristics=(5, 4, 5, 3, 4, 4),
        fighting=4,
        weapons=("handgun",),
        armour="bulletproof_vest",
    ),
    "poacher": Opponent(
        pgettext_lazy("bestiary", "Poacher"),
        _("Fires one barrel in the air. Knows every path, and who used it that night."),
        characteristics=(4, 3, 4, 2, 3, 5),
        fighting=3,
        weapons=("heavy", "blade"),
    ),
    "hired_killer": Opponent(
        pgettext_lazy("bestiary", "Hired killer"),
        _("Learns your habits, strikes once where you are alone, and leaves if that fails."),
        characteristics=(4, 5, 4, 4, 5, 6),
        fighting=6,
        weapons=("handgun", "blade"),
        armour="leather_jacket",
    ),
}
