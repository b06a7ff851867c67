"""What an import is to do, as its preview and its report tell it."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from sessions.models.page import ICONS, Category


class Fate(TextChoices):
    NEW = "new", _("New page")
    UPDATED = "updated", _("Updated")
    UNCHANGED = "unchanged", _("Unchanged")
    CONFLICT = "conflict", _("Changed on both sides")


class Reason(TextChoices):
    """Why a file is left out, or what its reader should know of a note."""

    HOUSEKEEPING = "housekeeping", _("Settings or system files")
    ATTACHMENT = "attachment", _("Neither a note nor a picture")
    DRAWING = "drawing", _("A plug-in’s drawing")
    UNUSED_PICTURE = "unused_picture", _("A picture that no note shows")
    BAD_PICTURE = "bad_picture", _("A picture that cannot be read")
    HUGE_PICTURE = "huge_picture", _("A picture over the limit of 40 MB or 120 megapixels")
    UNREADABLE = "unreadable", _("Damaged, or not a text")
    TOO_LONG = "too_long", _("Over the limit of 100,000 characters: cut it into several notes")
    TOO_DEEP = "too_deep", _("A path over the limit of 500 characters")
    OVERTAKEN = "overtaken", _("Changed on the site after the preview, and left as it is")
    REFUSED = "refused", _("Refused by the notebook")

    BROKEN_PROPERTIES = "broken_properties", _("Broken front matter, kept as a secret passage")
    PLUG_IN = "plug_in", _("A plug-in’s block does not run here, and is kept as a secret passage")
    UNCLOSED = "unclosed", _("A secret mark is never closed, and hides the rest from players")
    MISSING_PICTURE = "missing_picture", _("It shows a picture that is not imported")
    NAMESAKE = "namesake", _("Another note has the same title: each gets its own page")
    MOVED = "moved", _("Taken for a note that has been moved or renamed")
    EDITED_HERE = "edited_here", _("Also edited on the site: those edits stay")
    SHOWN = "shown", _("Players read this page, and will get the new text, less its secrets")


class Remark(Struct, array_like=True, frozen=True):
    path: str
    reason: Reason
    detail: str = ""


class Entry(Struct, omit_defaults=True, kw_only=True):
    """A page to be."""

    page: str
    path: str
    title: str
    category: Category
    depth: int
    fate: Fate
    changes: tuple[str, ...] = ()
    """The fields to write."""
    seen: str = ""
    """The page's fingerprint at the time of the preview."""
    source: str = ""
    """Empty if the page already says that it came from this very file."""
    parent: str = ""

    @property
    def icon(self) -> str:
        return ICONS[self.category]


class Plan(Struct, kw_only=True):
    entries: list[Entry]
    """In the order of the tree, so that a parent is written before its children."""
    left_out: list[Remark]
    remarks: list[Remark]
    pictures: dict[str, str]
    """The path of each picture that the campaign lacks, by the id that it will have."""
