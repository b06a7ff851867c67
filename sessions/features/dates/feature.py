"""What finding the next date brings to every game."""

from sessions.frame.games import Feature

DATES = Feature()
