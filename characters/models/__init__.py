from characters.models.character import Character
from characters.models.draft import Draft

__all__ = ["Character", "Draft"]
