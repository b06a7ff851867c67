"""The editor's short help: something to type, and what it gives."""

from django.utils.translation import gettext

from sessions.features.notebook.lore.checks import sample_check
from sessions.frame.journal.board import Board


def samples(board: Board) -> list[tuple[str, str]]:
    check = sample_check(board)
    for_everyone = [
        (gettext("**bold** and _italics_"), gettext("Words that stand out.")),
        (gettext("## Heading"), gettext("A heading. A line that starts with “- ” makes a list.")),
        (gettext("[[Title]]"), gettext("A link to a page, even one that is not written yet.")),
        (
            gettext("[[Title|other words]] [[Title#Heading]]"),
            gettext("A link in other words, and a link to a heading."),
        ),
        (gettext("||a secret||"), gettext("A few secret words.")),
        (_callout(""), gettext("A secret passage of several lines.")),
        ("{2d6+1}", gettext("A button that rolls these dice.")),
    ]
    for_the_gm = [
        (
            gettext("{check: %(check)s}") % {"check": check},
            gettext("A button that asks for this check."),
        ),
        (
            _callout(f"{{{check}}}"),
            gettext("A passage for those who succeed at this check."),
        ),
        (
            _callout(gettext("{margin 3}")),
            gettext("Below it: more, for those who succeed by this margin."),
        ),
        (
            gettext("| 2d6 | Rumour |\n| --- | --- |\n| 2-7 | 1d6 wolves |\n| 8-12 | A fair |"),
            gettext("A random table. Any other table or list can be drawn from too."),
        ),
        (
            gettext("{draw: Names}"),
            gettext("A button that draws on this page or heading. In a row, a draw within a draw."),
        ),
        (
            gettext("{counter: Rations 12} {clock: Alarm 6}"),
            gettext("A counter, and a clock of six segments, with their buttons."),
        ),
    ]
    return for_everyone + for_the_gm * board.is_gm


def _callout(terms: str) -> str:
    words = gettext("Its text.")
    return f"> [!secret] {terms}\n> {words}"
