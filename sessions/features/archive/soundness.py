"""Checks that what an archive holds can be shown, beyond having the right types."""

import io

from PIL import Image

from campaigns import limits
from campaigns.models import Seat
from sessions.features.archive.reading import damaged
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import see
from sessions.frame.screens import log
from sessions.frame.screens.drawing import Drawing

DRAWN = 1_000
"""Drawing every entry of a long campaign would take minutes."""


def check_picture(data: bytes) -> None:
    """The bytes are kept as they are: encoding them again would blur them at every move."""
    try:
        with Image.open(io.BytesIO(data), formats=["WEBP"]) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise ValueError("too large")
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError("no picture") from error


def try_out(gm: Seat) -> None:
    """Draw every panel and the log once, so that a broken table is refused and not handed over."""
    board = Board(gm)
    try:
        Drawing(board).everything()
        for event in board.campaign.events.order_by("-id").prefetch_related("changes")[:DRAWN]:
            if entry := see(gm, event):
                log.render_entry(entry, board.campaign)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError) as error:
        raise damaged("pieces.jsonl, events.jsonl") from error
