"""The party has met a hidden stop, and the GM brings it on."""

from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.forms.typed import Posted
from campaigns.refusals import Refusal
from sessions.features.notebook.actions import ShowPage
from sessions.features.notebook.pages import find_page
from sessions.features.workshop.launching import StartEncounter
from sessions.features.workshop.state import encounter_on
from sessions.frame.actions.base import Action
from sessions.frame.actions.performing import form_data
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.problems import BringProblem
from sessions.games.fukai.travel.trip_action import TripAction
from sessions.games.fukai.typed import tables_at
from sessions.games.fukai.wayfaring.stop_state import Stop
from sessions.models import Audience
from sessions.models.page import EVERYONE


@dataclass(frozen=True)
class Waiting:
    """What a stop holds now. It has no `action` once that has been deleted."""

    name: str
    icon: str = "circle-off"
    action: type[Action] | None = None
    page: str = ""

    @property
    def exists(self) -> bool:
        return self.action is not None

    @property
    def is_page(self) -> bool:
        return self.action is ShowPage


def waiting_at(board: Board, stop: Stop) -> Waiting:
    if problem := tables_at(board).problems.get(stop.problem):
        return Waiting(problem.name, "triangle-alert", BringProblem)
    page = find_page(board, stop.page) if stop.page else None
    if page is None:
        return Waiting(gettext("No longer available"))
    if encounter_on(board, page.id):
        return Waiting(page.title, "swords", StartEncounter, page.id)
    return Waiting(page.title, "scroll-text", ShowPage, page.id)


class StopPlayed(Facts, frozen=True, kw_only=True):
    kind = "fukai.stop-played"
    heading = _("Hidden stop")
    template = "sessions/fukai/travel/entry.html"
    icon = "flag"
    minor = True

    day: int
    name: str

    @property
    def story(self) -> str:
        return gettext("The party meets a hidden stop: %(name)s.") % {"name": self.name}


class BringStop(TripAction):
    """The day stays paused for as long as the scene takes."""

    name = "bring-stop"
    title = _("Hidden stop")
    verb = _("Bring it on")

    told = forms.BooleanField(label=_("Only mark it as played"), required=False)

    def prepare(self) -> None:
        super().prepare()
        stop = self.board.piece(Stop, self.carry("stop"))
        if stop is None or stop.id not in self.trip.halts:
            raise Refusal(gettext("The day has moved on since then."))
        self.stop, self.waiting = stop, waiting_at(self.board, stop)
        self.intro = self.waiting.name

    def act(self, play: Play) -> None:
        trip, stop = self.trip, self.stop
        play.put(replace(trip, halts={k: at for k, at in trip.halts.items() if k != stop.id}))
        play.put(replace(stop, played=True))
        play.record(StopPlayed(day=trip.journey.day, name=self.waiting.name), Audience.GM)
        if self.waiting.action and not self.value("told"):
            self._bring_on(play, self.waiting.action)

    def _bring_on(self, play: Play, kind: type[Action]) -> None:
        stop = self.stop
        sent: dict[type[Action], dict[str, Posted]] = {
            BringProblem: {
                "problem": stop.problem,
                "characters": [c.public_id for c in play.present],
            },
            StartEncounter: {"encounter": stop.page},
            ShowPage: {"page": stop.page, "readers": EVERYONE},
        }
        action = kind(play, form_data(**sent[kind]))
        if not action.is_valid():
            raise Refusal(gettext("This cannot be brought on just now."))
        if isinstance(action, BringProblem):
            action.met_at = self.trip.halts[stop.id]
        action.perform(play)
        play.account()
