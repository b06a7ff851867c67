"""The routes of play, below a campaign's own."""

from django.urls import include, path

from sessions.archive import views as archive
from sessions.games.catalogue import GAMES
from sessions.views import acting, rulebook, table

urlpatterns = [
    path("", table.table, name="table"),
    path("do/<slug:name>/", acting.act, name="act"),
    path("characters/", table.characters, name="characters"),
    path("characters/sheet/<slug:character>/", table.sheet, name="sheet"),
    path(
        "characters/sheet/<slug:character>/portrait/<slug:picture>/",
        table.portrait,
        name="portrait",
    ),
    path("rules/", rulebook.rules, name="rules"),
    path("notebook/", include("sessions.notebook.views")),
    path("members/seats/", include("sessions.seats.views")),
    path("history/", include("sessions.history.urls")),
    *(page for game in GAMES for feature in game.features for page in feature.pages),
    *archive.campaign_patterns,
]
