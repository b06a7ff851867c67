"""What the story of each evening brings to every game."""

from sessions.frame.games import Feature

STORY = Feature()
