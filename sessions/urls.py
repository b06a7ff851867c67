"""The routes of play, below a campaign's own."""

from django.urls import include, path

from sessions.archive import views as archive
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
    path("journey/", include("sessions.fukai.travel.views")),
    path("rules/", rulebook.rules, name="rules"),
    path("notebook/", include("sessions.notebook.views")),
    path("members/seats/", include("sessions.seats.views")),
    path("history/", include("sessions.history.urls")),
    path("", include("sessions.histoire_veritable.urls")),
    *archive.campaign_patterns,
]
