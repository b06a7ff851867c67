"""What the search box finds for a viewer: actions, characters, pages, places and tabs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlencode

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from campaigns.routes import route
from campaigns.tables.spelling import fold
from characters.models import Character
from rules import RuleError, dice
from sessions.features.characters.cards import Card, face
from sessions.features.maps.finding import spots_called
from sessions.features.maps.state import Map
from sessions.features.notebook import search
from sessions.features.table.free_dice import RollDice
from sessions.frame.actions.base import Action
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays, reads_sheet

OF_EACH = 8
MOST_TRIED = 40
"""How many forms one search builds, to learn whether they make sense just now."""


@dataclass(frozen=True)
class Find:
    icon: str
    label: str
    url: str
    detail: str = ""
    beside: str = ""
    is_form: bool = False
    character: Card | None = None
    """Their portrait takes the icon's place."""


def _missing(words: list[str], text: str) -> list[str]:
    """Those that begin no word of the text."""
    folded = f" {fold(text)}"
    return [word for word in words if f" {word}" not in folded]


def _called(board: Board, words: list[str]) -> list[Character]:
    party = [character for character in board.party if not _missing(words, character.name)]
    others = board.offstage(" ".join(words), reserve_too=True) if words else []
    return party + board.known(others[:OF_EACH])


def characters(board: Board, words: list[str]) -> list[Find]:
    readable = (face(board, one) for one in _called(board, words) if reads_sheet(board.seat, one))
    return [
        Find("", one.name, one.url, one.player, beside=f"sheet:{one.id}", character=one)
        for one in islice(readable, OF_EACH)
    ]


def pages(board: Board, words: list[str]) -> list[Find]:
    hits = search.find(board, " ".join(words), OF_EACH) if words else []
    return [
        Find(hit.page.icon, hit.page.title, hit.url, hit.excerpt, beside=f"page:{hit.page.id}")
        for hit in hits
    ]


def places(board: Board, words: list[str]) -> list[Find]:
    """Maps, then their pins."""
    if not words or not (known := board.all(Map)):
        return []
    maps = [
        Find("map", sheet.name, route("map", board.campaign.public_id, sheet.id))
        for sheet in known
        if not _missing(words, sheet.name)
    ]
    spots = spots_called(board, words, OF_EACH)
    pins = [Find(pin.symbol, pin.name, url, sheet.name) for pin, sheet, url in spots]
    return [*maps, *pins][:OF_EACH]


def tabs(board: Board, words: list[str]) -> list[Find]:
    return [
        Find("arrow-right", str(tab.label), route(tab.route, board.campaign.public_id))
        for tab in INSTALLED[board.campaign.game].tabs
        if words and (board.is_gm or not tab.gm_only) and not _missing(words, str(tab.label))
    ]


def actions(board: Board, words: list[str]) -> list[Find]:
    """The words that an action's title lacks must name whom it is for: "heal Tess"."""
    found: dict[tuple[str, str], Find] = {}
    for action, character in islice(_candidates(board, words), MOST_TRIED):
        if (action.name, "") not in found and (find := _form(board, action, character)):
            found[action.name, character.public_id if character else ""] = find
        if len(found) == OF_EACH:
            break
    return list(found.values())


def free_dice(board: Board, typed: str) -> list[Find]:
    """Notation, such as "2d6+1", opens the free dice with it filled in."""
    try:
        has_dice = bool(dice.dice_in(typed))
    except RuleError:
        return []
    url = f"{route('act', board.campaign.public_id, RollDice.name)}?"
    url += urlencode({"notation": typed.strip()})
    return [Find("dices", str(RollDice.title), url, typed, is_form=True)] if has_dice else []


def _names_of(action: type[Action]) -> str:
    """People also look for the check and the free dice under the word on the Roll button."""
    button = gettext("Roll") if action.name in {"check", RollDice.name} else ""
    return f"{action.title} {action.name} {button}"


def _rank(action: type[Action]) -> tuple[bool, bool, int]:
    """The Roll button's check, then the menu in its order, then the rest."""
    return action.name != "check", action.menu is None, action.menu or 0


def _candidates(board: Board, words: list[str]) -> Iterator[tuple[type[Action], Character | None]]:
    every = INSTALLED[board.campaign.game].actions.values()
    allowed = (action for action in every if board.is_gm or not action.gm_only)
    for action in sorted(allowed, key=_rank):
        name = _missing(words, _names_of(action))
        meant = len(name) < len(words) if words else action.menu is not None
        if not (meant and action.offered(board)):
            continue
        if not name:
            yield action, None
        if words:
            yield from ((action, one) for one in _called(board, name) if plays(board.seat, one))


def _form(board: Board, action: type[Action], character: Character | None) -> Find | None:
    """None if the form makes no sense just now, or cannot be about that character."""
    query = {"character": character.public_id} if character else {}
    try:
        form = action(Board(board.seat, board.rows), query=query)
    except (Refusal, RuleError):
        return None
    if character and "character" not in form.fields:
        if "characters" not in form.fields:
            return None
        query = {"characters": character.public_id}
    url = route("act", board.campaign.public_id, action.name)
    url += f"?{urlencode(query)}" if query else ""
    title = str(action.title).rstrip("?\N{NO-BREAK SPACE}")
    return Find("zap", title, url, character.name if character else "", is_form=True)
