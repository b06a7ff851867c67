"""Goals are pages of the notebook. They stay open until someone marks them as achieved."""

from typing import Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from sessions.features.notebook.editing import named_page
from sessions.features.notebook.pages import find_page, lightly, may_manage, outlines, within_reach
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import Category, PageContents

MOST_GOALS = 20


class Achievement(State, frozen=True, kw_only=True):
    kind = "achievement"

    page: str

    def seen_by(self, viewer: Viewer) -> Self | None:
        row = viewer.rows.pages.get(self.page)
        return self if row and row.outline.is_read_by(viewer.seat) else None


class GoalAchieved(Facts, frozen=True, kw_only=True):
    kind = "goal-achieved"
    heading = _("Goal achieved")
    template = "sessions/story/log.html#achieved"
    icon = "target"
    revealable = False

    page: str
    title: str


def _achieved(board: Board) -> set[str]:
    """The ids of pages, to sift those that the viewer reads."""
    pieces = board.rows.of_kind(Achievement.kind)
    return {piece.data["page"] for piece in pieces if piece.open and not piece.removed}


def open_goals(board: Board) -> list[PageContents]:
    """The newest that the viewer may read, without their text."""
    goals = within_reach(board).filter(category=Category.GOAL, about="")
    goals = goals.exclude(public_id__in=_achieved(board)).order_by("-id")
    return outlines(board, lightly(goals)[:MOST_GOALS])


class AchieveGoal(Action):
    """The log tells it if the GM does it and everyone reads the page."""

    name = "achieve-goal"
    title = _("Mark as achieved")
    gm_only = False

    reopen = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def prepare(self) -> None:
        self.page = named_page(self.board, self.carry("page"))
        if not may_manage(self.board, self.page):
            raise Refusal(gettext("Only its author or the GM may do this to a page."))
        if self.page.category != Category.GOAL:
            raise Refusal(gettext("This page is not a goal."))

    def perform(self, play: Play) -> None:
        marks = [one for one in play.every(Achievement) if one.page == self.page.id]
        if self.cleaned_data["reopen"]:
            for mark in marks:
                prepare(play, replace(mark, closed=True))
        elif not marks and play.is_gm and self.page.everyone:
            play.put(Achievement(page=self.page.id))
            play.record(GoalAchieved(page=self.page.id, title=self.page.title))
        elif not marks:
            prepare(play, Achievement(page=self.page.id))


@panel("goal", "sessions/story/goal.html", page=PART, slot="page", personal=True)
def goal_part(board: Board, subject: str) -> Context | None:
    page = find_page(board, subject)
    if page is None or page.category != Category.GOAL:
        return None
    achieved = page.id in _achieved(board)
    return {"page": page, "achieved": achieved, "may_manage": may_manage(board, page)}
