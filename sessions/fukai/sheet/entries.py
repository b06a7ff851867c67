"""Recording what happens to a sheet, out of the players' sight if it is not a player's."""

from characters.models import Character
from sessions.models import Audience


def audience_for(*characters: Character | None) -> Audience:
    secret = any(character is not None and character.is_npc for character in characters)
    return Audience.GM if secret else Audience.ALL
