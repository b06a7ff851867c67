"""What the talk after an evening brings to every game."""

from sessions.frame.games import Feature

FIRESIDE = Feature()
