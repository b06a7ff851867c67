import re

from sessions.features.notebook.pages import find_page
from sessions.features.notebook.rendering import render_page
from sessions.features.notebook.saving import save_page
from sessions.frame.journal.storage import playing


def write(person, page_id="", **fields):
    with playing(person.board.seat) as play:
        return save_page(play, page_id, **fields)


def read(person, page):
    """The page's text as this person's browser gets it."""
    board = person.board
    return render_page(board, find_page(board, page.id))


def titles(html):
    """Those of a list of results."""
    return re.findall(r'<li id="page-.*?<bdi>(.*?)</bdi>', html)
