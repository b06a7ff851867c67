import msgspec
from django.db import models
from msgspec.structs import replace

from campaigns.codec import encode
from campaigns.models import Campaign, Seat, public_id_field
from campaigns.tables.spelling import fold

IN_NOTEBOOK = models.Q(closed=False, removed=False)
ON_TABLE = IN_NOTEBOOK & models.Q(on_table=True)


class PageContents(msgspec.Struct, frozen=True, kw_only=True):
    """A page as a value: what a viewer gets, what the journal compares, what an archive holds."""

    id: str
    title: str
    text: str = ""
    picture: str = ""
    more_pictures: tuple[str, ...] = ()
    everyone: bool = False
    readers: tuple[str, ...] = ()
    on_table: bool = False
    closed: bool = False

    @property
    def shown(self) -> bool:
        return self.everyone or bool(self.readers)

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.picture, *self.more_pictures)))


PAGE_COLUMNS = tuple(name for name in PageContents.__struct_fields__ if name != "id")
"""Those whose changes the journal records, and so can undo."""


class Page(models.Model):
    """A page of the notebook. Whatever shows one reads it through `seen_by`."""

    kind = "page"

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    # The GM deleted it. The row stays, so that this can be undone.
    closed = models.BooleanField(default=False)
    # Its creation was undone.
    removed = models.BooleanField(default=False)
    everyone = models.BooleanField(default=False)
    # The public ids of the seats that may read it, when not everyone may.
    readers = models.JSONField(default=list)
    # It lies open on its readers' table page.
    on_table = models.BooleanField(default=False)
    # A Picture's public id, and those of a PDF's pages after its first.
    picture = models.TextField(blank=True)
    more_pictures = models.JSONField(default=list)
    title = models.TextField()
    # The long columns come last: SQLite reads a row from its start.
    words = models.TextField(blank=True)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["campaign", "id"], condition=IN_NOTEBOOK, name="notebook"),
            models.Index(fields=["campaign", "id"], condition=ON_TABLE, name="pages_on_table"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="page_public_id")
        ]

    def __str__(self) -> str:
        return self.public_id

    def fold_words(self) -> None:
        """Fill the column that searches read. The ledger does it for a page that play changes."""
        self.words = fold(f"{self.title} {self.text}")

    def seen_by(self, viewer: Seat) -> PageContents | None:
        """What a seat or the public gets of it. Only the GM learns who else reads it."""
        if viewer.is_gm:
            return self.contents
        if self.closed or self.removed or not (self.everyone or viewer.public_id in self.readers):
            return None
        return replace(self.contents, everyone=False, readers=())

    @property
    def contents(self) -> PageContents:
        """All of it, for the journal."""
        columns = {name: getattr(self, name) for name in PAGE_COLUMNS}
        return msgspec.convert({"id": self.public_id, **columns}, PageContents)

    def fill(self, contents: PageContents) -> None:
        stored = encode(contents)
        for name in PAGE_COLUMNS:
            setattr(self, name, stored[name])

    def set_pictures(self, pictures: list[str]) -> None:
        self.picture, *self.more_pictures = pictures or [""]
