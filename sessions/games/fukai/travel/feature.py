"""What journeys bring to Fukai."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from sessions.frame.games import Feature, Tab
from sessions.games.fukai.travel import (
    adjustments,
    auto_days,
    day_buttons,
    day_rolls,
    diary,
    diary_panels,
    panels,
    planning,
    problem_rolls,
    problems,
    undoing,
)
from sessions.games.fukai.travel.views import urlpatterns

TRAVEL = Feature(
    actions=(
        adjustments.ChangeRoles,
        adjustments.AdjustDay,
        adjustments.EndJourney,
        diary.WriteDiary,
        auto_days.ChooseForPlayers,
        auto_days.PlayDays,
        day_buttons.BeginDay,
        day_buttons.StayInTown,
        day_buttons.StayForRepairs,
        day_buttons.Resume,
        day_buttons.SleepAtInn,
        problem_rolls.ProblemRoll,
        planning.PlanJourney,
        planning.ChangeRoute,
        problems.BringProblem,
        day_rolls.MorningRoll,
        day_rolls.StepRoll,
        undoing.UndoStep,
        undoing.UndoDay,
    ),
    panels=(
        panels.on_the_table,
        panels.in_full,
        diary_panels.latest_pages,
        diary_panels.one_page,
    ),
    tabs=(Tab("journey", _("Journey"), 10),),
    stylesheets=("css/fukai-travel.css",),
    pages=(path("journey/", include(urlpatterns)),),
)
