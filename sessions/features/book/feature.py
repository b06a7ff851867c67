"""What the book brings to every game."""

from django.urls import path

from sessions.features.book import views
from sessions.frame.games import Feature

BOOK = Feature(pages=(path("history/book/export.html", views.download, name="export-book"),))
