"""Condition checks that were rolled today, and count only once the GM reveals them."""

from django.db.models import QuerySet
from django.utils.translation import gettext

from campaigns.statements import Select
from characters.models import Character
from sessions.frame.journal.board import Board
from sessions.frame.journal.reseating import events_made_by
from sessions.frame.journal.visibility import visible_events
from sessions.games.fukai import days
from sessions.models import Event

CONDITION_CHECKED = "fukai.condition"
CONDITION_ROLLS = "condition rolls"
"""The topic that a condition check touches when it is made or undone."""


def _known(board: Board) -> QuerySet[Event]:
    """The events that the reader knows of, which includes a blind roll of their own."""
    known = visible_events(board.seat) | events_made_by(board.seat)
    return known.order_by("id")


def rolled_today(board: Board, characters: list[Character]) -> QuerySet[Event]:
    board.follow(CONDITION_ROLLS)
    made = _known(board).filter(character__in=characters, kind=CONDITION_CHECKED, undone=False)
    return made.filter(facts__day_number=days.today(board).number)


def waits_for_reveal(name: str) -> str:
    line = gettext("%(name)s has made today’s check, which waits for the GM to reveal it.")
    return line % {"name": name}


@Select
def _held(campaign_id: int, character_id: int) -> QuerySet[Event]:
    own = Event.objects.filter(campaign_id=campaign_id, character_id=character_id)
    return own.filter(kind=CONDITION_CHECKED, held=True, undone=False).only("id", "facts")


def held_rolls(board: Board, characters: list[Character]) -> list[tuple[str, str]]:
    """Each entry's id, with a warning for whoever is about to ask or roll again.

    Each card of a morning asks and there is seldom one, so who may know is looked up last.
    """
    board.follow(CONDITION_ROLLS)
    today = days.today(board).number
    names = {
        event.pk: character.name
        for character in characters
        for event in _held(board.campaign.pk, character.pk)
        if event.facts.get("day_number") == today
    }
    if not names:
        return []
    known = _known(board).filter(pk__in=names).values_list("pk", "public_id")
    again = gettext("Until then it does not count, and another roll takes its place.")
    return [(entry, f"{waits_for_reveal(names[pk])} {again}") for pk, entry in known]
