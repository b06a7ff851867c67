"""A page's lock as a source of knowledge: whoever succeeds reads as far as their margin reaches."""

from dataclasses import dataclass

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.codec import decode
from campaigns.models import Seat
from characters.models import Character
from rules import knowledge
from sessions.features.notebook.lore.locks import Lock, Locks
from sessions.features.notebook.lore.seeking import Discovery, Seeking, Source
from sessions.features.notebook.revealing import grant
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request
from sessions.models import Audience
from sessions.models.page import EVERYONE, Page


class LockAsked(msgspec.Struct, frozen=True, kw_only=True):
    """A request's `about`. It finds its lock again as long as the check and one passage remain."""

    page: str
    passages: tuple[str, ...]
    check: dict[str, str]

    def fits(self, page: str, lock: Lock) -> bool:
        shares = not lock.tiers.keys().isdisjoint(self.passages)
        return page == self.page and shares and lock.check.fields == self.check


def lock_asked(request: Request) -> LockAsked | None:
    return decode(request.about, LockAsked) if "passages" in request.about else None


class Learnt(Discovery, frozen=True, kw_only=True):
    kind = "passages-learnt"
    template = "sessions/notebook/lore/learnt.html"

    page: str
    passages: tuple[str, ...]

    def highlight(self) -> str:
        sentence = gettext("%(name)s learnt more about “%(title)s”.")
        return sentence % {"name": self.who and self.who.name, "title": self.title}

    def stale(self, board: Board) -> str:
        return gettext("Everyone will be able to open this page, and read what was discovered.")

    def disclose(self, play: Play) -> None:
        for passage in self.passages:
            grant(play, self.page, passage, [EVERYONE], open_page=True)


class Fruitless(Facts, frozen=True, kw_only=True):
    """Tells the GM that a check found its lock gone. To players it is a check like any other."""

    kind = "lock-gone"
    heading = _("Check that came too late")
    template = "sessions/notebook/lore/fruitless.html"
    icon = "lock"
    minor = True

    title: str


def player_of(board: Board, character: Character | None) -> Seat | None:
    return board.rows.seats.get(character.seat_id or 0) if character else None


def read_by(page: Page, seat: Seat | None) -> set[str]:
    seen = page.seen_by(seat) if seat else None
    return {passage.id for passage in seen.passages} if seen else set()


@dataclass(frozen=True)
class LockedPage:
    page: Page
    lock: Lock | None
    check: Seeking
    personal = True

    @property
    def fault(self) -> str:
        if self.lock:
            return ""
        return gettext("The passage was deleted or its check changed: nothing will come of this.")

    def search(self, play: Play, alone: Who | None) -> Learnt | None:
        """A check that opens nothing new says nothing, or it would tell of a higher margin."""
        page, seat = self.page, player_of(play, play.find(alone.id if alone else None))
        if self.lock is None:
            play.record(Fruitless(who=alone, title=page.title), Audience.GM)
            return None
        reached = knowledge.reached(self.lock.tiers, self.check.reach())
        if seat is None or not reached:
            return None
        new = knowledge.reached(self.lock.tiers, self.check.reach(), read_by(page, seat))
        # What was known is granted again, so that it outlasts the undoing of an earlier check.
        for key in reached:
            grant(play, page.public_id, key, [seat.public_id], open_page=True)
        return (
            Learnt(who=alone, page=page.public_id, title=page.title, passages=new) if new else None
        )


def locked_page(board: Board, check: Seeking) -> Source | None:
    """The request is read whole, and even once closed: the roller knows nothing of its page."""
    piece = board.campaign.pieces.filter(kind=Request.kind, public_id=check.inquiry).first()
    asked = lock_asked(decode(piece.data, Request)) if piece else None
    if asked is None or (page := board.rows.pages.get(asked.page)) is None:
        return None
    gone = page.closed or page.removed or page.private
    locks = () if gone else Locks(board, page.contents).of.values()
    lock = next((one for one in locks if asked.fits(asked.page, one)), None)
    return LockedPage(page, lock, check)
