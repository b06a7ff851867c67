"""What importing and exporting notes brings to every game."""

from django.urls import include, path

from sessions.frame.games import Feature

VAULT = Feature(pages=(path("notebook/", include("sessions.features.notebook.vault.views")),))
