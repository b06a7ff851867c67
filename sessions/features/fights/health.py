"""What players see of an enemy's health, and whom a form may take as its target."""

from collections.abc import Iterable

from django.utils.translation import pgettext

from characters.models import Character
from characters.sheets import Badge, Gauge, sheet_kind
from sessions.features.fights.game_rules import fight_of
from sessions.features.fights.state import Disclosure
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import reads_sheet


def disclosed(board: Board, character: Character) -> Disclosure:
    """How much this viewer gets. Outside a fight, a non-player's sheet is wholly secret."""
    if reads_sheet(board.seat, character):
        return Disclosure.GAUGE
    fight = fight_of(board)
    if fight is None or character.public_id not in fight.totals:
        return Disclosure.NOTHING
    return fight.disclosures.get(character.public_id, fight.disclosure)


def known_down(board: Board, character: Character) -> bool:
    return disclosed(board, character) != Disclosure.NOTHING and bool(board.fallen(character))


def signs(board: Board, character: Character) -> tuple[tuple[Gauge, ...], tuple[Badge, ...]]:
    """The gauge of life and the word for it, as far as the viewer may have them."""
    allowed = disclosed(board, character)
    if allowed == Disclosure.NOTHING:
        return (), ()
    life = tuple(sheet_kind(board.campaign.game).gauges(character.sheet, board.tables)[:1])
    gauges = life if allowed == Disclosure.GAUGE else ()
    if board.fallen(character):
        return gauges, (Badge(pgettext("fighter", "Down"), "bad"),)
    if gauges:
        return gauges, ()
    if any(gauge.value < gauge.maximum for gauge in life):
        return (), (Badge(pgettext("fighter", "Hurt"), "warn"),)
    return (), (Badge(pgettext("fighter", "Unhurt"), "good"),)


def usual_target(board: Board, among: Iterable[Character]) -> Character | None:
    """The first who is known to stand: fighters before bystanders, and the hidden last.

    One whose health is a secret is never picked. They may be down, and passing them over only
    then would tell it.
    """
    fight = fight_of(board)
    fighting = fight.totals if fight else {}
    known = (c for c in among if disclosed(board, c) != Disclosure.NOTHING)
    return min(
        board.standing(known), key=lambda c: (c.hidden, c.public_id not in fighting), default=None
    )
