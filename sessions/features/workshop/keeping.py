"""Storing what the GM prepares. None of it takes a place in the log."""

from collections.abc import Sequence
from typing import Unpack

from django.db.models import QuerySet

from characters.models import Character
from characters.models.character import Backstage
from sessions.features.notebook.fields import Fields
from sessions.features.notebook.pages import pages_of_character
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
    notes: str = "",
    portrait: str = "",
    **page: Unpack[Fields],
) -> PageContents:
    """A page of the bestiary, with its sheet."""
    model = play.add_character(name=name, sheet=sheet, notes=notes, portrait=portrait)
    model.wait_in(Backstage.BESTIARY)
    play.keep_unlogged()
    page |= Fields(title=name, category=Category.CREATURE, character=model.public_id)
    return save_page(play, **page)


def rename_entry(play: Play, character: Character) -> None:
    """An entry and its copies go by its page's title, which follows its sheet's name."""
    if character.backstage == Backstage.BESTIARY:
        for page in pages_of_character(play, character.public_id)[:1]:
            save_page(play, page.id, title=character.name)
