"""What asking for seats and merging them bring to every game."""

from django.urls import include, path

from sessions.features.seats import panel
from sessions.frame.games import Feature

SEATS = Feature(
    panels=(panel.requests_for_seats,),
    pages=(path("members/seats/", include("sessions.features.seats.views")),),
)
