"""A character's portrait, wherever its name already shows."""

from typing import Self

from django.utils.safestring import SafeString

from campaigns.models import Campaign
from campaigns.routes import route
from campaigns.templatetags.avatars import avatar
from characters.models import Character


def portrait_of(character: Character, campaign: Campaign) -> SafeString:
    if not character.portrait or character.removed:
        return avatar(character.name)
    address = route("portrait", campaign.public_id, character.public_id, character.portrait)
    return avatar(character.name, address)


class Pictured(str):
    """The label of a choice that is a character. Chips draw its `face`; a drop-down list cannot."""

    __slots__ = ("character",)
    character: Character

    @classmethod
    def of(cls, character: Character, label: str = "") -> Self:
        pictured = cls(label or character.name)
        pictured.character = character
        return pictured

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def face(self) -> SafeString:
        return portrait_of(self.character, self.character.campaign)
