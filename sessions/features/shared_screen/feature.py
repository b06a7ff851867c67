"""What this brings to every game."""

from sessions.frame.games import Feature

SHARED_SCREEN = Feature()
