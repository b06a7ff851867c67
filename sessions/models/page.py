from hashlib import blake2b

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict, replace

from campaigns.codec import JsonObject, decode, encode
from campaigns.models import Campaign, Seat, public_id_field
from sessions.passages.cutting import Passage
from sessions.passages.removing import as_known, readable
from sessions.passages.wikilinks import links_in, rewrite

IN_NOTEBOOK = models.Q(closed=False, removed=False)
ON_TABLE = IN_NOTEBOOK & models.Q(on_table=True)
PINNED = IN_NOTEBOOK & models.Q(pinned=True)
EVERYONE = "everyone"
"""Stands for all readers, wherever a seat's id could."""


class Category(models.TextChoices):
    PLACE = "place", _("Place")
    PERSON = "person", _("Person")
    CREATURE = "creature", _("Creature")
    FACTION = "faction", _("Faction")
    OBJECT = "object", _("Object")
    GOAL = "goal", _("Goal")
    NOTE = "note", _("Note")


ICONS = {
    Category.PLACE: "map-pin",
    Category.PERSON: "user",
    Category.CREATURE: "paw-print",
    Category.FACTION: "flag",
    Category.OBJECT: "gem",
    Category.GOAL: "target",
    Category.NOTE: "file-text",
}


class FormerName(msgspec.Struct, frozen=True, kw_only=True):
    """A name that a page has lost. The links that were written with it still lead there."""

    name: str
    linked_from: tuple[str, ...] = ()
    """The pages that then linked to it, whatever takes the name later."""
    known: bool = False
    """Players read the page then, so their links may use it too."""


class PageContents(msgspec.Struct, frozen=True, kw_only=True):
    """A page as a value: what a viewer gets, what the journal compares, what an archive holds."""

    id: str
    title: str
    text: str = ""
    """Its links still name their targets: a player gets it only rendered, or through `sources`."""
    category: Category = Category.NOTE
    aliases: tuple[str, ...] = ()
    former_names: tuple[FormerName, ...] = ()
    tags: tuple[str, ...] = ()
    parent: str = ""
    pinned: bool = False
    picture: str = ""
    more_pictures: tuple[str, ...] = ()
    embeds: dict[str, str] = {}
    """The picture that each `![[name]]` shows."""
    author: str = ""
    """The player whose page it is. The GM's have none."""
    private: bool = False
    """Its author alone reads it: not even the GM does."""
    everyone: bool = False
    readers: tuple[str, ...] = ()
    party_edits: bool = False
    about: str = ""
    """The page under which it is a note."""
    character: str = ""
    source: str = ""
    """The file that it was imported from."""
    passages: tuple[Passage, ...] = ()
    grants: dict[str, tuple[str, str]] = {}
    """A passage and a reader. Each has a key of its own, so that it is undone on its own."""
    on_table: bool = False
    closed: bool = False

    @property
    def shown(self) -> bool:
        return self.everyone or bool(self.readers)

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.picture, *self.more_pictures)))

    @property
    def icon(self) -> str:
        return ICONS[self.category]

    @property
    def digest(self) -> str:
        """Of the writing. It is the same as long as this viewer gets the same."""
        return self._digest(self.text)

    def _digest(self, text: str) -> str:
        written = self.title, text, self.category, self.aliases, self.tags, self.pictures
        return blake2b(msgspec.json.encode([written, self.embeds]), digest_size=8).hexdigest()

    def readers_of(self, passage: str) -> set[str]:
        return {reader for granted, reader in self.grants.values() if granted == passage}

    def is_read_by(self, viewer: Seat) -> bool:
        if self.author == viewer.public_id:
            return True
        let_in = self.everyone or viewer.public_id in self.readers
        return not self.private and (viewer.is_gm or (let_in and not self.closed))

    def seen_by(self, viewer: Seat) -> "PageContents | None":
        """What a seat or the public gets of it. Only the GM and its author learn who reads it."""
        if not self.is_read_by(viewer):
            return None
        if viewer.is_gm:
            return self
        seen = self.as_read_by(viewer.public_id)
        if self.author == viewer.public_id:
            return seen
        return replace(seen, everyone=False, readers=())

    def as_read_by(self, reader: str) -> "PageContents":
        """Without the passages that this player may not read, nor anything that they bring."""
        granted = {passage for passage, to in self.grants.values() if to in {reader, EVERYONE}}
        known = readable(self.passages, granted, reader)
        text, passages = as_known(self.text, self.passages, known)
        shown = {link.target for link in links_in(text) if link.embed} if self.embeds else set()
        embeds = {name: picture for name, picture in self.embeds.items() if name in shown}
        seen = replace(self, text=text, passages=passages, embeds=embeds)
        return KnownPage(**asdict(replace(seen, grants={}, former_names=(), source="")))


class KnownPage(PageContents, frozen=True, kw_only=True):
    """A page as a player gets it."""

    @property
    def digest(self) -> str:
        """Without the targets behind a link's words, which a digest would let them guess."""
        text = rewrite(self.text, lambda link: f"[[{link.label}]]" if link.label else link.raw)
        return self._digest(" ".join(text.split()))


PAGE_COLUMNS = tuple(name for name in PageContents.__struct_fields__ if name != "id")
"""Those whose changes the journal records, and so can undo."""
BODY_COLUMNS = ("embeds", "passages", "grants", "text")
"""Those that a list of titles need not load."""


class Page(models.Model):
    """A page of the notebook: see `PageContents`. Whatever shows one reads it through `seen_by`."""

    kind = "page"

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    # It was deleted. The row stays, so that it can be brought back.
    closed = models.BooleanField(default=False)
    # Its creation was undone, in the days when that was an event.
    removed = models.BooleanField(default=False)
    author = models.TextField(blank=True)
    private = models.BooleanField(default=False)
    everyone = models.BooleanField(default=False)
    readers = models.JSONField(default=list)
    party_edits = models.BooleanField(default=False)
    # It lies open on its readers' table page.
    on_table = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)
    category = models.TextField(default=Category.NOTE.value)
    parent = models.TextField(blank=True)
    about = models.TextField(blank=True)
    character = models.TextField(blank=True)
    source = models.TextField(blank=True)
    changed = models.DateTimeField(default=timezone.now)
    # The last change that all its readers could see. An edit of a secret leaves it alone.
    open_changed = models.DateTimeField(default=timezone.now)
    # When it last came onto the table.
    put_up = models.DateTimeField(default=timezone.now)
    # A Picture's public id, and those of a PDF's pages after its first.
    picture = models.TextField(blank=True)
    more_pictures = models.JSONField(default=list)
    title = models.TextField()
    sort_title = models.TextField(blank=True)
    aliases = models.JSONField(default=list)
    former_names = models.JSONField(default=list)
    tags = models.JSONField(default=list)
    embeds = models.JSONField(default=dict)
    grants = models.JSONField(default=dict)
    passages = models.JSONField(default=list)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            # SQLite adds the id by itself. Naming it would have it sort all that a search finds.
            models.Index(fields=["campaign"], condition=IN_NOTEBOOK, name="pages_in_notebook"),
            models.Index(fields=["campaign", "id"], condition=ON_TABLE, name="pages_on_table"),
            models.Index(fields=["campaign", "sort_title"], condition=PINNED, name="pages_pinned"),
            models.Index(fields=["campaign", "parent", "sort_title"], name="pages_by_parent"),
            models.Index(fields=["campaign", "about"], name="pages_by_subject"),
            models.Index(fields=["campaign", "character"], name="pages_by_character"),
            models.Index(fields=["campaign", "changed"], name="pages_by_change"),
            models.Index(fields=["campaign", "open_changed"], name="pages_by_open_change"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="page_public_id")
        ]

    def __str__(self) -> str:
        return self.public_id

    def seen_by(self, viewer: Seat) -> PageContents | None:
        return self.contents.seen_by(viewer) if viewer.is_gm or not self.removed else None

    @property
    def contents(self) -> PageContents:
        """All of it, for the journal."""
        return self._contents(PAGE_COLUMNS)

    @property
    def outline(self) -> PageContents:
        """All but its body."""
        return self._contents(tuple(name for name in PAGE_COLUMNS if name not in BODY_COLUMNS))

    def _contents(self, names: tuple[str, ...]) -> PageContents:
        columns = {name: getattr(self, name) for name in names}
        return msgspec.convert({"id": self.public_id, **columns}, PageContents)

    def fill(self, contents: PageContents) -> None:
        stored = encode(contents)
        for name in PAGE_COLUMNS:
            setattr(self, name, stored[name])

    @property
    def document(self) -> JsonObject:
        """As the journal compares it. Each reader has a key, so that each is undone apart."""
        return encode(self.contents) | {"readers": dict.fromkeys(self.readers, True)}

    def restore(self, document: JsonObject) -> None:
        """Older changes hold the readers as one list."""
        if isinstance(readers := document["readers"], dict):
            document = document | {"readers": [*readers]}
        self.fill(decode(document, PageContents))

    def set_readers(self, readers: list[str]) -> None:
        if readers and not (self.everyone or self.readers or self.author):
            self.open_changed = timezone.now()
        self.everyone = EVERYONE in readers
        self.readers = [] if self.everyone else list(dict.fromkeys(readers))

    def put_on_table(self) -> None:
        """A page that is lent to one more player does not move up for the others."""
        if self.everyone or not self.on_table:
            self.put_up = timezone.now()
        self.on_table = True

    def set_pictures(self, pictures: list[str]) -> None:
        self.picture, *self.more_pictures = pictures or [""]
