"""How an encounter would go, against the party as it stands."""

from fractions import Fraction
from math import ceil, sqrt

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.sheets import sheet_kind
from rules.skirmish import MOST_ROUNDS
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.sources import Groups
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context

TACTICS = (
    _("The characters who are present fight as they stand, wounds included, with no ally."),
    _("They all strike the enemy with the least life left."),
    _("Each enemy strikes a character at random, among those who stand."),
    _("Nobody flees, surrenders or is healed."),
)


def _packs(board: Board, groups: Groups, *, together: bool) -> list[list[object]]:
    """The sheets of those who stand, by turn."""
    fallen = sheet_kind(board.campaign.game).fallen
    packs = [[one.sheet] * count for one, count in groups if not fallen(one.sheet)]
    return packs if together else [[sheet] for pack in packs for sheet in pack]


def _rounded(chance: Fraction) -> Fraction:
    """To a whole percent, as a sample deserves, but never from a doubt to a certainty."""
    percent = min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else chance * 100
    return Fraction(percent, 100)


def forecast(board: Board, groups: Groups, *, together: bool) -> Context:
    rules, party = rules_of(board), board.standing(board.present)
    packs = _packs(board, groups, together=together)
    if not party:
        raise Refusal(gettext("A forecast needs a player’s character who is present and standing."))
    if not packs:
        raise Refusal(gettext("Nobody in this encounter can fight."))
    prospects = rules.foresee(board, party, packs)
    falls = {who: _rounded(chance) for who, chance in prospects.falls.items()}
    return {
        "prospects": prospects,
        "won": _rounded(prospects.won),
        "nobody_falls": _rounded(prospects.nobody_falls),
        "undecided": _rounded(prospects.undecided),
        "falls": [(one.name, falls.get(one.public_id)) for one in board.present],
        "usual": prospects.length(Fraction(1, 2)),
        "shortest": prospects.length(Fraction(1, 10)),
        "longest": prospects.length(Fraction(9, 10)),
        "horizon": MOST_ROUNDS,
        # The half-width of a 95 % interval, at its widest.
        "margin": ceil(98 / sqrt(prospects.runs)),
        "tactics": (*TACTICS, *rules.tactics),
    }
