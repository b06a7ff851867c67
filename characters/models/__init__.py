from characters.models.character import Character

__all__ = ["Character"]
