"""Misspellings that mypy must catch. It reports any `ignore` here that stops being needed."""

from dataclasses import replace

from characters.models import Character
from rules import fukai, reves
from sessions.features.characters.npcs import NpcForm
from sessions.frame.journal.board import Board
from sessions.games.fukai import typed as in_fukai
from sessions.games.histoire_veritable import typed as in_histoire_veritable
from sessions.games.reves import typed as in_reves
from tests.tiny_game import rules as lantern


def of_a_sheet(character: Character) -> None:
    print(in_fukai.sheet_of(character).max_hp)  # type: ignore[attr-defined]
    print(in_histoire_veritable.sheet_of(character).concious)  # type: ignore[attr-defined]
    print(in_reves.sheet_of(character).helth)  # type: ignore[attr-defined]
    print(character.sheet_as(lantern.Sheet).lief)  # type: ignore[attr-defined]
    replace(character.sheet_as(lantern.Sheet), lief=0)  # type: ignore[call-arg]


def of_a_sheet_read_without_its_type(character: Character) -> None:
    print(character.sheet.life)  # type: ignore[attr-defined]


def of_the_tables(board: Board) -> None:
    print(in_fukai.tables_at(board).equipement)  # type: ignore[attr-defined]
    print(in_histoire_veritable.tables_at(board).skils)  # type: ignore[attr-defined]
    print(in_reves.tables_at(board).damages)  # type: ignore[attr-defined]


class WithAnotherGamesSheet(NpcForm[reves.Sheet]):
    def sheet(self) -> fukai.Sheet:  # type: ignore[override]
        return fukai.non_player(6)
