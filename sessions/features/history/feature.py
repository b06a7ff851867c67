"""What history brings to every game."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from sessions.features.history import actions
from sessions.frame.games import Feature, Tab

HISTORY = Feature(
    actions=(
        actions.EditSession,
        actions.MergeSession,
        actions.StarEntry,
    ),
    tabs=(Tab("history", _("History"), 62),),
    stylesheets=(
        "css/charts.css",
        "css/history.css",
    ),
    pages=(path("history/", include("sessions.features.history.urls")),),
)
