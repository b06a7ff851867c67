from sessions.models.event import Audience, Change, Event, Receipt
from sessions.models.game_session import GameSession
from sessions.models.piece import Piece

__all__ = ["Audience", "Change", "Event", "GameSession", "Piece", "Receipt"]
