"""A character's sheet and a campaign's tables, with the types of Fukai."""

from characters.models import Character
from rules.fukai import Sheet, Tables
from sessions.frame.journal.board import Board


def sheet_of(character: Character) -> Sheet:
    return character.sheet_as(Sheet)


def tables_at(board: Board) -> Tables:
    return board.tables_as(Tables)
