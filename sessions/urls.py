"""The routes of play, below a campaign's own."""

from django.urls import path

from sessions.views import acting, table

urlpatterns = [
    path("", table.table, name="table"),
    path("do/<slug:name>/", acting.act, name="act"),
    path("characters/", table.characters, name="characters"),
    path("sheet/<slug:character>/", table.sheet, name="sheet"),
    path("sheet/<slug:character>/portrait/<slug:picture>/", table.portrait, name="portrait"),
]
