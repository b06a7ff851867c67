"""Storing what the GM prepares. None of it takes a place in the log."""

from collections.abc import Sequence

from django.db.models import QuerySet

from characters.models import Character
from characters.models.character import Backstage
from sessions.features.notebook.saving import save_page
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.models.page import Category, PageContents


def waiting(board: Board, place: Backstage) -> QuerySet[Character]:
    board.follow(topics.CAST)
    return board.campaign.characters.filter(backstage=place, removed=False)


def names_in_reserve(board: Board) -> set[str]:
    return set(waiting(board, Backstage.RESERVE).values_list("name", flat=True))


def add_to_reserve(play: Play, *, name: str, sheet: object, tags: Sequence[str]) -> None:
    play.add_character(name=name, sheet=sheet, tags=list(tags)).wait_in(Backstage.RESERVE)
    play.keep_unlogged()


def add_entry(
    play: Play,
    *,
    name: str,
    sheet: object,
    text: str = "",
    tags: Sequence[str] = (),
    notes: str = "",
    portrait: str = "",
) -> PageContents:
    """A page of the bestiary, with its sheet."""
    model = play.add_character(name=name, sheet=sheet, notes=notes, portrait=portrait)
    model.wait_in(Backstage.BESTIARY)
    play.keep_unlogged()
    kind, key = Category.CREATURE, model.public_id
    return save_page(play, title=name, text=text, tags=tags, category=kind, character=key)
