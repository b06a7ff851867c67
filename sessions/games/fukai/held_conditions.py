"""Condition checks that were rolled today, and count only once the GM reveals them."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from campaigns.statements import Select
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


@Select
def _held(campaign_id: int, character_id: int) -> QuerySet[Event]:
    own = Event.objects.filter(campaign_id=campaign_id, character_id=character_id)
    return own.filter(kind=CONDITION_CHECKED, held=True, undone=False).only("id", "facts")


def _any_held_today(board: Board, characters: list[Character]) -> bool:
    """A quick look, whoever may know: each card of a morning asks, and there is seldom one."""
    board.follow(CONDITION_ROLLS)
    today = days.today(board).number
    held = (event for one in characters for event in _held(board.campaign.pk, one.pk))
    return any(event.facts.get("day_number") == today for event in held)


def held_rolls(board: Board, characters: list[Character]) -> list[tuple[str, str]]:
    """Each entry's id, with a warning for whoever is about to ask or roll again."""
    if not _any_held_today(board, characters):
        return []
    names = {character.pk: character.name for character in characters}
    held = rolled_today(board, characters).filter(held=True).values_list("public_id", "character")
    again = gettext("Until then it does not count, and another roll takes its place.")
    return [(entry, f"{waits_for_reveal(names[who])} {again}") for entry, who in held]
