"""The buttons that answer a request. Their odds are those of the form that they send."""

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from rules import RuleError
from sessions.features.requests.turns import Turn
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.requests.shortcuts import MOST_BUTTONS, Dial, Option, Shortcut, Shortcuts

MOST_IN_A_ROW = 3
"""Of the GM's card, where each character has one line."""


def _form(turn: Turn) -> Roll | None:
    """On a board of its own, since a form brings characters to hand."""
    query = {"request": turn.request.id, "character": turn.character.public_id}
    try:
        return turn.roll(Board(turn.board.seat, turn.board.rows), query=query)
    except (Refusal, RuleError):
        return None


def _left_open(form: Roll, names: tuple[str, ...]) -> str:
    return next((name for name in names if name in form.fields), "")


def _dial(form: Roll) -> Dial | None:
    if not (field := _left_open(form, form.card_dials)):
        return None
    options = tuple(form.options(field))
    return Dial(field, str(form[field].label), options, str(form[field].value() or ""))


def _button(form: Roll, option: Option, dial: Dial | None, *, usual: bool) -> Shortcut:
    forms = [form.supposing(**{dial.field: one}) for one in dial.settings] if dial else [form]
    headlines = [one.headline() for one in forms]
    return Shortcut(
        option._replace(note=option.note or form.dice_words),
        chances=tuple(one and one.chance for one in headlines),
        caption=str(headlines[0].label) if headlines[0] else "",
        usual=usual,
    )


def _single(form: Roll, label: str, dial: Dial | None) -> Shortcuts:
    return Shortcuts("", (_button(form, Option("", label), dial, usual=True),), dial)


def _choices(form: Roll, field: str, dial: Dial | None, *, ready: bool) -> Shortcuts:
    """Where the choice is a real one, no button stands out. A menu has to start somewhere."""
    options = form.options(field)
    marked = ready or len(options) == 1 or len(options) > MOST_BUTTONS
    usual = form[field].value() if marked else None
    buttons = (
        _button(form.supposing(**{field: one.value}), one, dial, usual=one.value == usual)
        for one in options
    )
    return Shortcuts(field, tuple(buttons), dial)


def own_buttons(turn: Turn) -> Shortcuts | None:
    """For the one who rolls. None where only the full form can ask what is left to choose."""
    if (form := _form(turn)) is None:
        return None
    ready = form.ready(turn.request.terms)
    if field := _left_open(form, form.card_buttons):
        return _choices(form, field, _dial(form), ready=ready)
    return _single(form, str(form.verb), _dial(form)) if ready else None


def gm_buttons(turn: Turn) -> Shortcuts | None:
    """The usual roll, which spends nothing; or else a short choice."""
    if (form := _form(turn)) is None:
        return None
    if form.ready(turn.request.terms):
        return _single(form, str(form.verb) if turn.mine else gettext("Roll for them"), None)
    field = _left_open(form, form.card_buttons)
    if not field or _left_open(form, form.card_dials) or len(form.options(field)) > MOST_IN_A_ROW:
        return None
    return _choices(form, field, None, ready=False)
