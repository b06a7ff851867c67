"""What roads and routes bring to Fukai."""

from sessions.frame.games import Feature

ROADS = Feature()
