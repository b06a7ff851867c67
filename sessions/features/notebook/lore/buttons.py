"""Buttons in a page: `{dice: 2d6+1}`, `{check: Perception hard}`. A new kind joins `KINDS`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from campaigns.routes import route
from campaigns.tables.spelling import fold
from characters.reasons import explain
from rules import RuleError, dice
from sessions.features.notebook.lore.checks import vocabulary_of
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.features.notebook.pages import may_edit
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.requests.state import Visibility
from sessions.models.page import PageContents

NOTATION = re.compile(
    r"""\{ [ ]? (?P<kind>[^\W\d_]{2,20}) \s? : (?P<words>[^{}\n]{0,200}) \}
      | `dice: (?P<obsidian>[^`\n]{1,200}) `
      | \{ [ ]? (?P<bare>[0-9]{0,4}d[0-9%][^{}\n]{0,200}) \}""",
    re.VERBOSE | re.IGNORECASE,
)

_public_texts = PerBoard[str]()


@dataclass(frozen=True)
class Written:
    """A button's notation, for one reader."""

    board: Board
    page: PageContents | None
    whole: str
    words: str

    @property
    def public(self) -> bool:
        """Whether every player reads it, so that pressing it can give nothing away."""
        board, key = self.board, self.page.id if self.page else ""
        return self.whole in _public_texts.get(board, key, lambda: _public_text(board, key))


@dataclass(frozen=True)
class Button:
    """It sends these fields to an action `at_once`, or else opens its form with them."""

    label: str
    hint: str
    icon: str
    action: str
    fields: Mapping[str, str]
    at_once: bool = False


def _public_text(board: Board, page: str) -> str:
    row = board.rows.pages.get(page)
    seen = row.seen_by(the_public(board.campaign)) if row else None
    return seen.text if seen else ""


def dice_button(written: Written) -> Button:
    dice.dice_in(written.words)
    if written.public:
        visibility, hint = Visibility.ALL, gettext("Roll for all to see")
    elif written.board.is_gm:
        visibility, hint = Visibility.HIDDEN, gettext("Roll in secret")
    else:
        visibility, hint = Visibility.PRIVATE, gettext("Roll for the GM and me")
    fields = {"notation": written.words, "visibility": visibility}
    return Button(written.words, hint, "dices", "dice", fields, at_once=True)


def check_button(written: Written) -> Button:
    check = vocabulary_of(written.board).read(written.words)
    if not written.board.is_gm:
        return Button(check.label, gettext("Roll this check"), "dices", "check", check.fields)
    hint, fields = gettext("Ask everyone for this check"), {"words": written.words, "everyone": "1"}
    return Button(check.label, hint, "megaphone", "ask-written", fields, at_once=True)


KINDS: dict[str, Callable[[Written], Button]] = {
    **dict.fromkeys(("dice", "roll", "des", "de", "lancer"), dice_button),
    **dict.fromkeys(("check", "test", "jet"), check_button),
}
"""By the folded word before the colon. One raises a `Refusal` for words that it cannot read."""


def draw(
    match: re.Match[str], board: Board, page: PageContents | None, live: bool
) -> SafeString | None:
    """Faulty notation stays text. Those who can mend it are told how."""
    if (kind := KINDS.get(fold(match["kind"] or "dice"))) is None:
        return None
    words = match["words"] or match["obsidian"] or match["bare"] or ""
    try:
        return drawn(board, kind(Written(board, page, match[0], words.strip())), live=live)
    except Refusal as refusal:
        fault = str(refusal.message)
    except RuleError as error:
        fault = explain(error, board.campaign.game)
    if page and not may_edit(board, page):
        return None
    return faulty(match[0], fault)


def faulty(typed: str, fault: str) -> SafeString:
    context = {"typed": typed, "fault": fault}
    return mark_safe(render_to_string("sessions/notebook/lore/button.html#fault", context).strip())


def drawn(board: Board, button: Button, *, live: bool) -> SafeString:
    context = {
        "button": button,
        "live": live and not board.is_public,
        "url": route("act", board.campaign.public_id, button.action),
        "query": urlencode(button.fields),
    }
    return mark_safe(render_to_string("sessions/notebook/lore/button.html#button", context).strip())
