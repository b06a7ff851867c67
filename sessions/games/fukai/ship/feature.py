"""What the party's ship brings to Fukai."""

from sessions.frame.games import Feature

SHIP = Feature()
