"""A new GM's first steps. Each is worked out from the campaign, so none is ticked by hand."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import ScreenLink
from sessions.features.maps.state import Map
from sessions.features.notebook.pages import ANY_PAGE
from sessions.features.workshop.state import Encounter
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import Context, panel


class Dismissal(State, frozen=True, kw_only=True):
    """The GM has put the first steps away."""

    kind = "first-steps-dismissal"

    def seen_by(self, viewer: Viewer) -> None:
        return None


class Step(NamedTuple):
    title: str
    hint: str
    url: str
    done: bool
    in_dialog: bool = False


def _is_new(board: Board) -> bool:
    """Before the second session, and never while a party plays. It reads no row of its own."""
    last = board.rows.last_session
    return last is None or (last.number == 1 and not (last.is_open and board.party))


def _steps(board: Board) -> list[Step]:
    def url(route: str, *arguments: str) -> str:
        return reverse(route, args=[board.campaign.public_id, *arguments])

    board.follow(ANY_PAGE)
    return [
        Step(
            gettext("Invite your players"),
            gettext("One link for all. Each makes a character on their phone."),
            url("members"),
            bool(board.players),
        ),
        Step(
            gettext("Write a page, or import your notes"),
            gettext("Players read only what you show them."),
            url("notebook"),
            board.rows.pages.count > 0,
        ),
        Step(
            gettext("Add a map"),
            gettext("From a picture, a PDF or a blank sheet."),
            url("act", "write-map"),
            bool(board.all(Map)),
            in_dialog=True,
        ),
        Step(
            gettext("Prepare a first encounter"),
            gettext("Pick from the bestiary, and see how the fight would go."),
            url("act", "write-encounter"),
            bool(board.all(Encounter)),
            in_dialog=True,
        ),
        Step(
            gettext("Set up the shared screen"),
            gettext("A television or a tablet that everyone watches."),
            url("screen-link"),
            ScreenLink.objects.filter(campaign=board.campaign).exists(),
        ),
    ]


@panel("first-steps", "sessions/panels/first_steps.html", order=95)
def first_steps(board: Board, subject: str) -> Context | None:
    if not board.is_gm or not _is_new(board) or board.one(Dismissal):
        return None
    steps = _steps(board)
    return None if all(step.done for step in steps) else {"steps": steps}


class DismissFirstSteps(Action):
    name = "dismiss-first-steps"
    title = _("Hide the first steps")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> None:
        if not play.one(Dismissal):
            prepare(play, Dismissal())
