"""What the log says of draws."""

import re

import msgspec
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook.links import resolve
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.viewer import the_public
from sessions.models import Event
from sessions.passages.wikilinks import WikiLink, as_target, links_in, rewrite

_BUTTON = re.compile(r"\{[^{}\n]*\}")
_LOOSE_ENDS = re.compile(r"^[ —]+|[ —]+$|(?<= —)(?: —)+| (?=[,.])")


class Rolled(msgspec.Struct, frozen=True):
    notation: str
    total: int


class Drawn(Facts, frozen=True, kw_only=True):
    """It stays the GM's: `DrawShown` tells players their part of it."""

    kind = "draw"
    heading = _("Random draw")
    template = "sessions/draws/drawn.html"
    icon = "shuffle"
    revealable = False

    draw: str
    origin: str
    table: str
    name: str
    text: str
    secrets: tuple[str, ...] = ()
    rolls: tuple[Rolled, ...] = ()

    @property
    def secret_words(self) -> str:
        return " · ".join(self.secrets)

    def brief(self) -> str:
        return self.name


class DrawShown(Facts, frozen=True, kw_only=True):
    kind = "draw-shown"
    heading = _("Draw shown")
    template = "sessions/draws/shown.html"
    icon = "shuffle"
    discloses = True

    text: str


class RowsPutBack(Facts, frozen=True, kw_only=True):
    kind = "rows-put-back"
    heading = _("Rows put back")
    template = "sessions/draws/put_back.html"
    icon = "shuffle"
    minor = True

    name: str


def standing_draw(board: Board, draw: str) -> Event | None:
    """For the GM alone."""
    draws = board.campaign.events.filter(kind=Drawn.kind, undone=False, facts__draw=draw)
    return draws.order_by("id").last() if board.is_gm and draw.isalnum() else None


def was_shown(board: Board, drawn: Event) -> bool:
    later = board.campaign.events.filter(kind=DrawShown.kind, undone=False, id__gt=drawn.pk)
    return any(drawn.public_id in used for used in later.values_list("used", flat=True))


def tidy(text: str) -> str:
    """Without the gaps and the dashes that secret words and cells leave."""
    return _LOOSE_ENDS.sub("", re.sub(" +", " ", text))


def for_players(board: Board, drawn: Drawn) -> str:
    """It holds no button, and no link but to a page that every player reads."""
    public = Board(the_public(board.campaign), board.rows)
    known = resolve(public, (link.target for link in links_in(drawn.text)), drawn.origin)

    def told(link: WikiLink) -> str:
        words = "" if link.embed else link.label or link.target or link.heading
        page = known.get(link.target)
        return WikiLink(as_target(page.title), label=words).written() if page and words else words

    return tidy(rewrite(_BUTTON.sub("", drawn.text), told))
