"""What a pin may stand for, and the icons that it may wear."""

from django.db import models
from django.utils.translation import pgettext_lazy


class PinKind(models.TextChoices):
    TOWN = "town", pgettext_lazy("kind of pin", "Town")
    PLACE = "place", pgettext_lazy("kind of pin", "Place")
    DANGER = "danger", pgettext_lazy("kind of pin", "Danger")
    PERSON = "person", pgettext_lazy("kind of pin", "Person")
    NOTE = "note", pgettext_lazy("kind of pin", "Note")


USUAL_ICONS = {
    PinKind.TOWN: "house",
    PinKind.PLACE: "map-pin",
    PinKind.DANGER: "triangle-alert",
    PinKind.PERSON: "user",
    PinKind.NOTE: "sticky-note",
}
COLOURS = {
    PinKind.TOWN: "#9a3f1e",
    PinKind.PLACE: "#2c6357",
    PinKind.DANGER: "#8f1d35",
    PinKind.PERSON: "#2d5591",
    PinKind.NOTE: "#6b5a22",
}
ICONS = {
    "house": pgettext_lazy("icon", "House"),
    "castle": pgettext_lazy("icon", "Castle"),
    "church": pgettext_lazy("icon", "Church"),
    "landmark": pgettext_lazy("icon", "Monument"),
    "store": pgettext_lazy("icon", "Shop"),
    "beer": pgettext_lazy("icon", "Inn"),
    "tent": pgettext_lazy("icon", "Tent"),
    "door-open": pgettext_lazy("icon", "Door"),
    "anchor": pgettext_lazy("icon", "Harbour"),
    "wind": pgettext_lazy("icon", "Wind"),
    "mountain": pgettext_lazy("icon", "Mountain"),
    "trees": pgettext_lazy("icon", "Forest"),
    "droplet": pgettext_lazy("icon", "Water"),
    "pickaxe": pgettext_lazy("icon", "Mine"),
    "signpost": pgettext_lazy("icon", "Crossroads"),
    "flag": pgettext_lazy("icon", "Flag"),
    "gem": pgettext_lazy("icon", "Treasure"),
    "swords": pgettext_lazy("icon", "Battle"),
    "skull": pgettext_lazy("icon", "Skull"),
    "bug": pgettext_lazy("icon", "Insect"),
    "paw-print": pgettext_lazy("icon", "Beast"),
    "search": pgettext_lazy("icon", "Clue"),
    "star": pgettext_lazy("icon", "Star"),
}
