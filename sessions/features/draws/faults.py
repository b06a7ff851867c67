"""Why a table cannot be read or drawn from, in words that quote the rows at fault."""

from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.tables.files import ranges
from characters.reasons import REASONS as DICE_REASONS
from rules import RuleError
from sessions.features.draws.secret_words import without_marks
from sessions.passages.wikilinks import plain_words

QUOTED = 40

REASONS = {
    "draw_empty": _("This table has no row to draw. Write one result a line."),
    "draw_bad_weight": _("In row %(line)s, the weight “%(value)s” is not a whole number."),
    "draw_too_many_rows": _("A random table is limited to %(limit)s rows."),
    "draw_too_many_lines": _("A pasted table is limited to %(limit)s lines."),
    "draw_exhausted": _("Every row of “%(table)s” has been drawn."),
    "draw_unknown_table": _(
        "A row of “%(table)s” draws on “%(name)s”, but no page or heading of that name holds a "
        "table."
    ),
    "draw_too_deep": _(
        "“%(table)s” is reached more than %(limit)s draws deep. Does it always draw on itself?"
    ),
    "draw_too_many_draws": _("One draw is limited to %(limit)s draws on other tables."),
    "draw_too_many_rolls": _("One draw is limited to %(limit)s rolls of dice."),
    "draw_result_too_long": _("The result of a draw is limited to %(limit)s characters."),
}


def explain(error: RuleError, source: str = "") -> str:
    """`source` is the text whose lines the error counts."""
    lines, details = source.splitlines(), dict(error.details)
    for name in ("line", "other"):
        if isinstance(number := details.get(name), int) and 0 < number <= len(lines):
            words = Truncator(plain_words(without_marks(lines[number - 1]))).chars(QUOTED)
            details[name] = gettext("“%(words)s”") % {"words": words}
    if sentence := REASONS.get(error.reason) or DICE_REASONS.get(error.reason):
        return str(sentence) % details
    return ranges.explain(RuleError(error.reason, **details))
