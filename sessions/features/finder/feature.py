"""What the search box and the side pane bring to every game."""

from django.urls import path

from sessions.features.finder import beside, views
from sessions.frame.games import Feature

FINDER = Feature(
    panels=(beside.beside,),
    stylesheets=("css/finder.css",),
    scripts=("js/finder.js", "js/beside.js"),
    pages=(path("find/", views.find, name="find"),),
)
