"""What the book brings to every game."""

from sessions.frame.games import Feature

BOOK = Feature()
