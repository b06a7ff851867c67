"""The routes of play, below a campaign's own."""

from django.urls import path

from sessions.features.archive import views as archive
from sessions.features.table import rulebook
from sessions.features.table import views as table
from sessions.frame.actions import views as acting
from sessions.games.catalogue import GAMES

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
    *dict.fromkeys(page for game in GAMES for feature in game.features for page in feature.pages),
    *archive.campaign_patterns,
]
