"""Condition checks that were rolled today, and count only once the GM reveals them."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from characters.models import Character
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import visible_events
from sessions.games.fukai import days
from sessions.models import Event

CONDITION_CHECKED = "fukai.condition"
CONDITION_ROLLS = "condition rolls"
"""The topic that a condition check touches when it is made or undone."""


def rolled_today(board: Board, characters: list[Character]) -> QuerySet[Event]:
    """Those that the reader knows of, which includes a blind roll of their own."""
    board.follow(CONDITION_ROLLS)
    made = Q(character__in=characters, kind=CONDITION_CHECKED, undone=False)
    known = visible_events(board.seat) | board.campaign.events.filter(seat_id=board.seat.pk)
    return known.filter(made, facts__day_number=days.today(board).number).order_by("id")


def waits_for_reveal(name: str) -> str:
    line = gettext("%(name)s has made today’s check, which waits for the GM to reveal it.")
    return line % {"name": name}


def held_rolls(board: Board, characters: list[Character]) -> list[tuple[str, str]]:
    """Each entry's id, with a warning for whoever is about to ask or roll again."""
    names = {character.pk: character.name for character in characters}
    held = rolled_today(board, characters).filter(held=True).values_list("public_id", "character")
    again = gettext("Until then it does not count, and another roll takes its place.")
    return [(entry, f"{waits_for_reveal(names[who])} {again}") for entry, who in held]
