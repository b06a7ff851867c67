"""A character's sheet, in parts, so that a point of damage does not draw all of it again."""

from campaigns.routes import route
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.characters.cards import card, face
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.panels import PART, Context, panel


@panel("my-sheets", "sessions/panels/my_sheets.html", slot="sheet", personal=True)
def my_sheets(board: Board, subject: str) -> Context:
    return {"sheets": [c.public_id for c in board.party if c.seat_id == board.seat.pk]}


@panel("sheet", "sessions/panels/sheet.html", page="sheet")
def sheet_page(board: Board, subject: str) -> Context:
    return {"readable": subject if board.readable(subject) else ""}


def _about(board: Board, character: Character) -> dict[str, object]:
    mine = plays(board.seat, character)
    editable = mine and (bool(character.backstage) or not character.retired)
    return {"character": face(board, character), "mine": mine, "editable": editable}


@panel("one-sheet", "sessions/one_sheet.html", page=PART, personal=True)
def one_sheet(board: Board, subject: str) -> Context | None:
    if (character := board.readable(subject)) is None:
        return None
    notes = character.notes if plays(board.seat, character) else ""
    return {**_about(board, character), "notes": notes}


@panel("signs", "sessions/panels/signs.html", page=PART)
def signs(board: Board, subject: str) -> Context | None:
    if (character := board.readable(subject)) is None:
        return None
    story = route("story", board.campaign.public_id, subject)
    return {"character": card(board, character), "story": story}


@panel("body", "sessions/panels/body.html", page=PART, personal=True)
def body(board: Board, subject: str) -> Context | None:
    if (character := board.readable(subject)) is None:
        return None
    return _about(board, character) | _part_of_body(board, character, "", (topics.CALM,))


@panel("corner", "sessions/panels/body.html", page=PART)
def corner(board: Board, subject: str) -> Context | None:
    key, _, name = subject.partition(".")
    if (character := board.readable(key)) is None:
        return None
    shown = sheet_kind(board.campaign.game).corners[name]
    return _part_of_body(board, character, f"#{name}", shown)


def _part_of_body(
    board: Board, character: Character, partial: str, shown: tuple[str, ...]
) -> dict[str, object]:
    kind, key = sheet_kind(board.campaign.game), character.public_id
    sheet = kind.context(character.sheet, board.tables)
    board.rows.read.discard(topics.sheet(key))
    for part in shown:
        board.follow(topics.sheet(key, part))
    return {"body": kind.template + partial, "sheet": sheet}
