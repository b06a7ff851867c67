"""What maps bring to every game."""

from sessions.frame.games import Feature

MAPS = Feature()
