"""The book's characters: the party with their sheets in brief, then those whom it has met."""

from collections.abc import Iterator
from functools import partial

from django.template.loader import render_to_string
from django.utils.translation import gettext, pgettext

from campaigns.routes import route
from campaigns.tables.spelling import unaccented
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.book.parts import Part, Section
from sessions.features.characters.cards import face
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.models.page import PageContents

TEMPLATE = "sessions/book/characters.html"


def characters(board: Board, pages: list[PageContents]) -> Part:
    campaign = board.campaign.public_id
    described = {page.character: page.id for page in pages if page.character and not page.about}
    party = board.known(one.public_id for one in board.rows.party())
    party.sort(key=lambda one: one.retired)
    others = [one for one in board.known(board.offstage()) if one.is_npc]
    others.sort(key=lambda one: unaccented(one.name))
    anchors = {one.public_id: f"character-{rank}" for rank, one in enumerate(party, 1)}
    sections = []
    if party:
        write = partial(_party, party, anchors, described)
        sections.append(Section(anchor="party", title=pgettext("book", "The party"), write=write))
    if others:
        write = partial(_others, others, described)
        sections.append(Section(anchor="others", title=gettext("Along the way"), write=write))
    places = {
        route(name, campaign, key): anchor
        for key, anchor in anchors.items()
        for name in ("timeline", "sheet")
    }
    title = gettext("Characters")
    return Part(anchor="characters", title=title, sections=sections, places=places, runs_on=True)


def _page_of(board: Board, character: Character, described: dict[str, str]) -> str:
    page = described.get(character.public_id)
    return route("page", board.campaign.public_id, page) if page else ""


def _party(
    party: list[Character], anchors: dict[str, str], described: dict[str, str], board: Board
) -> Iterator[str]:
    kind = sheet_kind(board.campaign.game)
    for character in party:
        context = {
            "character": face(board, character),
            "anchor": anchors[character.public_id],
            "page": _page_of(board, character, described),
            "fallen": board.fallen(character),
            "in_brief": kind.in_brief,
            "sheet": kind.context(character.sheet, board.tables),
            "notes": character.notes if plays(board.seat, character) else "",
        }
        yield render_to_string(f"{TEMPLATE}#hero", context)


def _others(others: list[Character], described: dict[str, str], board: Board) -> Iterator[str]:
    faces = [(face(board, one), _page_of(board, one, described)) for one in others]
    context = {
        "pictured": [(one, page) for one, page in faces if one.portrait],
        "named": [(one, page) for one, page in faces if not one.portrait],
    }
    yield render_to_string(f"{TEMPLATE}#others", context)
