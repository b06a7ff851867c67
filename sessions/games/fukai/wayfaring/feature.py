"""What following a journey on its map brings to Fukai."""

from sessions.frame.games import Feature

WAYFARING = Feature()
