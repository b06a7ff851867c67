"""Saving what an editor sent, once only, beside whatever others have saved since they began."""

from hashlib import blake2b

from campaigns.models import Seat
from sessions.features.notebook.editing import named_page
from sessions.features.notebook.editor.news import record_visits
from sessions.features.notebook.editor.pictures import embeds_in, mark_saved, waiting_pictures
from sessions.features.notebook.editor.writing import (
    Joined,
    Writing,
    fields_to_save,
    join,
    writing_of,
)
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import rehearse_page, restore_page, save_page
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.storage import playing
from sessions.models import Receipt
from sessions.models.page import PageContents


class Overtaken(Exception):
    """Nothing was saved: the writer must look at both changes first."""

    def __init__(self, page: PageContents, base: Writing, theirs: Writing, joined: Joined) -> None:
        super().__init__(page.id)
        self.page, self.base, self.theirs, self.joined = page, base, theirs, joined


def submit(
    seat: Seat, page_id: str, *, mine: Writing, base: Writing, token: str, revive: bool = False
) -> tuple[PageContents, bool]:
    """The saved page, and whether another's changes were merged in. An empty id creates one."""
    # The title is part of the key, so that a form reached by going back overwrites no other page.
    key = blake2b(f"page {token} {page_id or mine.title}".encode(), digest_size=16).hexdigest()
    rehearse_page(Board(seat), page_id, {"title": mine.title, "text": mine.text})
    with playing(seat) as play:
        if revive:
            restore_page(play, page_id)
        receipt = Receipt.objects.filter(seat=seat, digest=key).first() if token else None
        earlier, _, left_as = (receipt.location if receipt else "").partition(" ")
        page = named_page(play, page_id) if page_id else find_page(play, earlier)
        theirs = writing_of(play, page) if page else None
        writing = mine
        # A form whose answer was lost comes again, maybe with more: its own save is no rival.
        if page and theirs and theirs.digest != left_as:
            if not (joined := join(base, mine=mine, theirs=theirs)).clean:
                raise Overtaken(page, base, theirs, joined)
            writing = joined.writing
        saved = _save(play, page, writing, theirs)
        left_as = writing_of(play, saved).digest if writing == mine else ""
        location = {"location": f"{saved.id} {left_as}"}
        Receipt.objects.update_or_create(location, seat=seat, digest=key)
    return saved, writing != mine


def _save(
    play: Play, page: PageContents | None, writing: Writing, stored: Writing | None
) -> PageContents:
    fields = fields_to_save(writing, stored)
    if not play.is_gm:
        del fields["pinned"]
    fields["embeds"] = embeds = embeds_in(writing.text, waiting_pictures(play.seat))
    saved = save_page(play, page.id if page else "", **fields)
    mark_saved(play.seat, [*embeds.values(), *writing.pictures])
    record_visits(play, [saved])
    return saved
