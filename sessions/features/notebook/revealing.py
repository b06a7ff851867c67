"""Giving a passage its readers. That is play: an event accounts for it, and can be undone."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaigns.models import new_id
from sessions.features.notebook.editing import named_page
from sessions.features.notebook.entries import PassageRevealed
from sessions.frame.journal.play import Play
from sessions.models import Audience
from sessions.models.page import EVERYONE


def grant(
    play: Play, page_id: str, passage_id: str, readers: Iterable[str], *, open_page: bool = False
) -> None:
    """Let seats, or `EVERYONE`, read a passage and those around it. The caller records why."""
    row = play.rows.pages.get(page_id)
    if row is None or row.closed or row.removed or row.private:
        return
    parents = {passage.id: passage.parent for passage in row.contents.passages}
    if passage_id not in parents or not (readers := list(readers)):
        return
    play.ledger.watch(row)
    while passage_id:
        row.grants = row.grants | {new_id(): [passage_id, reader] for reader in readers}
        passage_id = parents[passage_id]
    if open_page:
        if not row.everyone:
            play.depend_on(*(f"{page_id}/readers/{reader}" for reader in readers))
        row.set_readers([*row.readers, *readers, *[EVERYONE] * row.everyone])


def reveal(play: Play, page_id: str, passage_id: str, readers: Iterable[str]) -> None:
    """Each reader gets an entry of their own, and does not learn who else knows."""
    chosen, page = set(readers), named_page(play, page_id)
    facts = PassageRevealed(page=page.id, title=page.title, passage=passage_id)
    # Undoing what opened the page would hide this passage, and leave its entry standing.
    play.depend_on(f"{page_id}/everyone")
    if EVERYONE in chosen:
        grant(play, page_id, passage_id, [EVERYONE], open_page=True)
        play.record(facts)
        return
    for seat in (seat for seat in play.players if seat.public_id in chosen):
        grant(play, page_id, passage_id, [seat.public_id], open_page=True)
        play.record(replace(facts, reader=seat.name), Audience.OWNER).owner = seat
