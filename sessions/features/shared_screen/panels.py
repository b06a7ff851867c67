"""What the shared screen has of its own, beside the table's scene."""

from sessions.features.characters.cards import card
from sessions.features.notebook.pages import on_the_table
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, SHARED_SCREEN, Context, panel


@panel("watched-party", "sessions/shared_screen/party.html", page=SHARED_SCREEN, slot="party")
def party(board: Board, subject: str) -> Context:
    return {"party": [character.public_id for character in board.present]}


@panel("watched-card", "sessions/shared_screen/card.html", page=PART, open_to_all=True)
def party_card(board: Board, subject: str) -> Context | None:
    return next(({"character": card(board, one)} for one in board.known([subject])), None)


@panel("put-up", "sessions/shared_screen/page.html", page=SHARED_SCREEN, slot="put_up")
def put_up(board: Board, subject: str) -> Context | None:
    """Of the pages that lie on everyone's table, the last to be shown."""
    return next(({"board": board, "page": page} for page in on_the_table(board)), None)
