"""Who hears of what happens to a sheet."""

from characters.models import Character
from sessions.models import Audience


def audience_for(character: Character) -> Audience:
    """Players hear nothing of a non-player character's sheet."""
    return Audience.GM if character.is_npc else Audience.ALL
