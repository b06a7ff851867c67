"""The workshop's three lists, and the card of a page that is an entry or an encounter."""

from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from django.core.paginator import Paginator

from campaigns import limits
from campaigns.values import Values
from characters.models.character import IN_PLAY
from sessions.features.notebook.pages import find_page
from sessions.features.workshop import shelves
from sessions.features.workshop.encounters import find_encounters
from sessions.features.workshop.game_rules import gives_loot, rules_of
from sessions.features.workshop.glances import Glance, glance
from sessions.features.workshop.shelves import Label
from sessions.features.workshop.sources import find_sources, sheet_of_entry
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel

A_PAGE = 24
TAGS_OFFERED = 16


class Query(NamedTuple):
    q: str = ""
    tag: str = ""
    page: str = ""

    @classmethod
    def read(cls, values: Values) -> Self:
        return cls(*(str(values.get(name, "")).strip()[: limits.NAME] for name in cls._fields))

    def __str__(self) -> str:
        return urlencode({name: value for name, value in self._asdict().items() if value})


def _shelf(labels: list[Label], subject: str) -> tuple[list[str], dict[str, object]]:
    """The keys on the page that the subject asks for, and what leads to the others."""
    query = Query.read(dict(parse_qsl(subject)))
    page = Paginator(shelves.narrowed(labels, query.q, query.tag), A_PAGE).get_page(query.page)
    tags = shelves.usual_tags(labels, TAGS_OFFERED)
    tags += [query.tag] if query.tag and query.tag not in tags else []
    return [label.key for label in page], {
        "query": query,
        "paging": page,
        "any_at_all": bool(labels),
        "tags": [(tag, Query(query.q, "" if tag == query.tag else tag)) for tag in tags],
    }


def _glances(board: Board, keys: list[str]) -> list[Glance]:
    return [glance(board, source) for source in find_sources(board, keys).values()]


@panel("reserve", "sessions/workshop/reserve.html", page="reserve")
def reserve(board: Board, subject: str) -> Context | None:
    if not board.is_gm:
        return None
    keys, shelf = _shelf(shelves.in_reserve(board), subject)
    return {**shelf, **_stage(board), "glances": _glances(board, keys)}


@panel("bestiary", "sessions/workshop/bestiary.html", page="bestiary")
def bestiary(board: Board, subject: str) -> Context | None:
    if not board.is_gm:
        return None
    own = shelves.own_entries(board)
    keys, shelf = _shelf([*own, *shelves.stock_entries(board, own)], subject)
    return {**shelf, **_stage(board), "glances": _glances(board, keys), "exportable": bool(own)}


@panel("encounters", "sessions/workshop/encounters.html", page="encounters")
def encounters(board: Board, subject: str) -> Context | None:
    if not board.is_gm:
        return None
    keys, shelf = _shelf(shelves.encounters(board), subject)
    return {**shelf, **_stage(board), **_abilities(board), "listed": find_encounters(board, keys)}


def _stage(board: Board) -> Context:
    board.follow(topics.CAST)
    return {"on_stage": board.campaign.characters.filter(IN_PLAY).count()}


def _abilities(board: Board) -> Context:
    return {"forecasts": bool(rules_of(board).tactics), "gives_loot": gives_loot(board)}


@panel("workshop-card", "sessions/workshop/page_card.html", page=PART)
def page_card(board: Board, subject: str) -> Context | None:
    if not board.is_gm or (page := find_page(board, subject)) is None:
        return None
    for prepared in find_encounters(board, [subject]):
        return {**_abilities(board), "prepared": prepared}
    return {"glance": _glances(board, [subject])[0]} if sheet_of_entry(board, page) else None
