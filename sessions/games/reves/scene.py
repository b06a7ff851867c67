"""The difficulty that a scene sets for everyone, such as a deck in a storm."""

from typing import Self

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns import limits
from campaigns.reves.terms import DIFFICULTIES
from rules import reves
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import Context, panel
from sessions.games.reves.fields import Pick


class Scene(State, frozen=True, kw_only=True):
    kind = "reves.scene"

    difficulty: reves.Difficulty | None = None
    label: str = ""

    def seen_by(self, viewer: Viewer) -> Self | None:
        """It is announced to the whole table."""
        return self


def scene_of(board: Board) -> reves.Difficulty | None:
    scene = board.one(Scene)
    return scene.difficulty if scene else None


def use_scene(play: Play) -> None:
    if scene := play.one(Scene):
        play.use(scene, "difficulty")


class SceneSet(Facts, frozen=True, kw_only=True):
    kind = "reves.scene"
    heading = _("The scene’s difficulty")
    template = "sessions/reves/entries/scene.html"

    difficulty: reves.Difficulty | None
    label: str

    @property
    def word(self) -> StrOrPromise:
        return DIFFICULTIES[self.difficulty] if self.difficulty else ""


class SetScene(Action):
    name = "scene"
    title = SceneSet.heading
    intro = _("It holds for everyone, in checks, fights and chases, until you lift it.")
    gm_only = True
    menu = 8
    shelf = shelves.CHECKS

    difficulty = Pick(
        pgettext_lazy("REVES", "Difficulty"), {"": _("Nothing special"), **DIFFICULTIES}, ""
    )
    label = forms.CharField(
        label=_("What makes it so?"),
        required=False,
        max_length=limits.NAME,
        widget=forms.TextInput({"placeholder": _("A deck in a storm")}),
    )

    def prepare(self) -> None:
        self.scene = self.board.one(Scene) or Scene()
        self.initial.update(difficulty=self.scene.difficulty, label=self.scene.label)

    def perform(self, play: Play) -> None:
        chosen = self.cleaned_data["difficulty"]
        difficulty = reves.Difficulty(chosen) if chosen else None
        label = self.cleaned_data["label"] if chosen else ""
        # Setting what was already set changes nothing, yet must outlast an undo of the first.
        play.use(play.put(replace(self.scene, difficulty=difficulty, label=label)), "difficulty")
        play.record(SceneSet(difficulty=difficulty, label=label))


@panel("scene", "sessions/reves/panels/scene.html", order=10)
def scene(board: Board, subject: str) -> Context | None:
    found = board.one(Scene)
    if found is None or found.difficulty is None:
        return None
    return {"difficulty": DIFFICULTIES[found.difficulty], "label": found.label}
