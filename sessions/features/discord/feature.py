"""What Discord brings to every game."""

from sessions.frame.games import Feature

DISCORD = Feature()
