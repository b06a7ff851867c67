"""What a session leaves for the GM to settle.

A game adds its own as a part whose slot is `SLOT`. Its subject is the session's id.
"""

from dataclasses import dataclass

from django.db.models import F, Q
from django.utils.text import Truncator

from sessions.features.history.paging import loaded
from sessions.features.history.plain_text import text_of
from sessions.features.story.goals import open_goals
from sessions.frame import mentions
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import KINDS
from sessions.frame.journal.play import Consequential
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.frame.requests.asking import may_cancel
from sessions.frame.requests.state import Request
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models import Audience, GameSession
from sessions.models.event import SECRET

SLOT = "loose-ends"
IN_VIEW = 6
WORDS = 140


@dataclass(frozen=True)
class HiddenRoll:
    entry: Entry
    words: str
    delicate: bool
    """Its consequences no longer fit the board, so the GM should read the warning first."""


@dataclass(frozen=True)
class OpenRequest:
    id: str
    words: str
    awaited: list[str]
    cancellable: bool


def _hidden_rolls(board: Board, session: GameSession) -> list[Entry]:
    """Those whose result players lack, and from any session those whose consequences wait."""
    board.follow(mentions.TOPIC)  # Touched whenever an entry is hidden, undone or revealed.
    rolls = [kind for kind, facts in KINDS.items() if facts.is_roll and facts.revealable]
    unknown = ~Q(audience=Audience.ALL) | ~Q(outcome=F("open_outcome"))
    loose = Q(unknown, session=session, kind__in=rolls) | Q(held=True, session__isnull=False)
    events = visible_events(board.seat).filter(SECRET, loose, undone=False)
    entries = (see(board.seat, e) for e in loaded(events).order_by("-held", "-id")[: IN_VIEW + 1])
    return [entry for entry in entries if entry and entry.can_reveal]


def _as_roll(board: Board, entry: Entry) -> HiddenRoll:
    facts = entry.facts
    delicate = entry.held and isinstance(facts, Consequential) and bool(facts.stale(board))
    return HiddenRoll(entry, Truncator(text_of(entry, board.campaign)).chars(WORDS), delicate)


def _as_request(board: Board, request: Request) -> OpenRequest:
    awaited = [one.name for one in board.known(filter(request.awaits, request.asked))]
    return OpenRequest(request.id, request.describe(board), awaited, may_cancel(board, request))


@panel("loose-ends", "sessions/fireside/loose_ends.html", page=PART)
def loose_ends(board: Board, subject: str) -> Context | None:
    session = board.rows.last_session
    if not board.is_gm or session is None or session.is_open:
        return None
    rolls = _hidden_rolls(board, session)
    panels = INSTALLED[board.campaign.game].panels.values()
    return {
        "session": session,
        "rolls": [_as_roll(board, entry) for entry in rolls[:IN_VIEW]],
        "more_rolls": len(rolls) > IN_VIEW,
        "requests": [_as_request(board, request) for request in board.all(Request)],
        "goals": open_goals(board),
        "parts": [one.name for one in panels if one.page == PART and one.slot == SLOT],
    }
