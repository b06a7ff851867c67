from sessions.models import discord, fireside, mention, note_import, page_visit, pasted_picture
from sessions.models.event import Audience, Change, Event, Receipt, Star
from sessions.models.game_session import GameSession
from sessions.models.page import Page, PageContents
from sessions.models.page_key import PageKey
from sessions.models.page_version import PageVersion
from sessions.models.page_word import PageWord
from sessions.models.piece import Piece
from sessions.models.recount import Recount
from sessions.models.tally import Tally

__all__ = [
    "Audience",
    "Change",
    "Event",
    "GameSession",
    "Page",
    "PageContents",
    "PageKey",
    "PageVersion",
    "PageWord",
    "Piece",
    "Receipt",
    "Recount",
    "Star",
    "Tally",
    "discord",
    "fireside",
    "mention",
    "note_import",
    "page_visit",
    "pasted_picture",
]
