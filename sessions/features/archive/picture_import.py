"""The pictures' part of an import."""

import re

from django.utils.translation import gettext

from campaigns import limits
from campaigns.codec import decode
from campaigns.locking import writing
from campaigns.models import Campaign
from sessions.features.archive.damage import at
from sessions.features.archive.validation import check_picture
from sessions.features.archive.zip_file import Archive
from sessions.features.maps.state import Map
from sessions.features.maps.tiles import picture_ids
from sessions.models import Change

# In whichever folder it ended up, except as one of the "._" twins that macOS adds.
PICTURE = re.compile(r"(?:.*/)?([0-9a-f]{16})\.webp")
MOST_NAMED = 10


def import_pictures(archive: Archive, campaign: Campaign) -> str:
    """Once all the rest is in. Returns a notice if some pictures were missing."""
    found = {match[1]: match[0] for match in map(PICTURE.fullmatch, archive.names()) if match}
    for public_id, name in found.items():
        data = archive.read(name, limits.PICTURE_FILE)
        with at(name):
            check_picture(data)
        with writing():
            campaign.pictures.create(public_id=public_id, data=data)
    known = {"", *found}
    bereft = [*_clear_portraits(campaign, known), *_clear_handouts(campaign, known)]
    bereft += _clear_pieces(campaign, known)
    _clear_undo(campaign, known)
    if not bereft:
        return ""
    message = gettext(
        "Some pictures were missing from the archive, those of: %(names)s. Add them again, or "
        "import the archive as it was downloaded, with its “pictures” folder."
    )
    return message % {"names": ", ".join(bereft[:MOST_NAMED]) + "…" * (len(bereft) > MOST_NAMED)}


def _clear_portraits(campaign: Campaign, known: set[str]) -> list[str]:
    bereft = [one for one in campaign.characters.all() if one.portrait not in known]
    with writing():
        campaign.characters.filter(pk__in=[one.pk for one in bereft]).update(portrait="")
    return [character.name for character in bereft if not character.removed]


def _clear_handouts(campaign: Campaign, known: set[str]) -> list[str]:
    titles = []
    illustrated = campaign.pages.exclude(picture="", more_pictures=[], embeds={})
    for key in illustrated.values_list("pk", flat=True):
        page = campaign.pages.get(pk=key)
        pictures = page.contents.pictures
        if not known.issuperset([*pictures, *page.embeds.values()]):
            page.embeds = {name: one for name, one in page.embeds.items() if one in known}
            page.set_pictures([one for one in pictures if one in known])
            with writing():
                page.save()
            titles += [] if page.closed or page.removed else [page.title]
    return titles


def _clear_pieces(campaign: Campaign, known: set[str]) -> list[str]:
    """Those that have a `picture`. A map that lacks a tile keeps its pins, on a blank sheet."""
    names = []
    for piece in campaign.pieces.filter(data__has_key="picture"):
        tiled = piece.kind == Map.kind
        needed = picture_ids(decode(piece.data, Map)) if tiled else [str(piece.data["picture"])]
        if not known.issuperset(needed):
            piece.data["picture"] = ""
            with writing():
                piece.save(update_fields=["data"])
            names += [str(piece.data.get("name", ""))] if piece.open and not piece.removed else []
    return names


def _clear_undo(campaign: Campaign, known: set[str]) -> None:
    """So that no undo brings back a picture that is not there."""
    paths = ("portrait", "picture", "more_pictures")
    for change in Change.objects.filter(event__campaign=campaign, path__in=paths):
        before = change.sides.get("before", "")
        if isinstance(before, list):
            kept: str | list[str] = [one for one in before if str(one) in known]
        else:
            kept = before if str(before) in known else ""
        if kept != before:
            change.sides["before"] = kept
            with writing():
                change.save(update_fields=["sides"])
