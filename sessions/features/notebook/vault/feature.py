"""What this brings to every game."""

from sessions.frame.games import Feature

VAULT = Feature()
