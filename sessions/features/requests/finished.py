"""A request that everyone has answered stays with the GM while it has something to reveal."""

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import decode
from campaigns.refusals import Refusal
from campaigns.statements import Select
from sessions.frame.actions.base import Action
from sessions.frame.actions.reveal_and_hide import Reveal
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import Entry
from sessions.frame.requests.revealing import maker_of
from sessions.frame.requests.state import Request
from sessions.models import Audience, Piece

KEPT = 3
"""Older ones make way by themselves. Their entry in the log still reveals them."""


@Select
def _latest(campaign_id: int) -> QuerySet[Piece]:
    done = Piece.objects.filter(campaign_id=campaign_id, kind=Request.kind, open__in=[False])
    return done.filter(removed=False).order_by("-id")[:KEPT]


def unrevealed(board: Board) -> list[Request]:
    """Oldest first."""
    if not board.is_gm:
        return []
    board.follow(topics.pieces(Request.kind))
    requests = (decode(piece.data, Request) for piece in reversed(_latest(board.campaign.pk)))
    return [r for r in requests if not r.closed and r.can_be_revealed(board.campaign.game)]


def on_a_card(board: Board, public_id: str) -> Request | None:
    """Pending or not."""
    pending = board.piece(Request, public_id)
    return pending or next((r for r in unrevealed(board) if r.id == public_id), None)


def _to_reveal(form: Action) -> Request:
    request = on_a_card(form.board, form.carry("request"))
    if request is None or not request.can_be_revealed(form.board.campaign.game):
        raise Refusal(gettext("This request has nothing left to reveal."))
    return request


class RevealRequest(Reveal):
    name = "reveal-request"

    def wanted(self) -> str:
        maker = maker_of(self.board, _to_reveal(self))
        return maker.public_id if maker else ""

    def fits(self, entry: Entry) -> bool:
        return True


class PutAway(Facts, frozen=True, kw_only=True):
    kind = "request-put-away"
    heading = _("Request put away")
    template = "sessions/requests/put_away.html"
    minor = True


class PutRequestAway(Action):
    name = "put-request-away"
    title = _("Keep it secret")
    verb = title
    intro = _("The card goes. The request’s entry in the log can still reveal it.")
    gm_only = True

    def prepare(self) -> None:
        self.request = _to_reveal(self)
        if self.request.open:
            raise Refusal(gettext("Some have yet to roll."))

    def perform(self, play: Play) -> None:
        # Undoing an answer must open the request again.
        play.use(self.request, "answered")
        play.put(replace(self.request, closed=True))
        play.record(PutAway(), Audience.GM)
