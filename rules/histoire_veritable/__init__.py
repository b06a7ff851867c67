"""Histoire Véritable: present-day investigators, one six-sided die, roll low."""

from rules.histoire_veritable.tables import (
    MAX_MULTIPLIER,
    MAX_OFFSET,
    MAX_PROTECTION,
    MAX_SCORE,
    MENTAL,
    PHYSICAL,
    STOCK,
    Armour,
    Characteristic,
    Profession,
    Rounding,
    Skill,
    Tables,
    Weapon,
)

__all__ = [
    "MAX_MULTIPLIER",
    "MAX_OFFSET",
    "MAX_PROTECTION",
    "MAX_SCORE",
    "MENTAL",
    "PHYSICAL",
    "STOCK",
    "Armour",
    "Characteristic",
    "Profession",
    "Rounding",
    "Skill",
    "Tables",
    "Weapon",
]
