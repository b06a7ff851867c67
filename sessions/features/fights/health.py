"""What players see of an enemy's health, and whom a form may take as its target."""

from collections.abc import Iterable
from functools import cached_property

from django.utils.translation import pgettext

from characters.models import Character
from characters.sheets import Badge, Gauge, sheet_kind
from rules.turns import Clock
from sessions.features.fights.game_rules import fight_of, rules_of
from sessions.features.fights.state import Disclosure, Fight
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.once import once_a_board
from sessions.frame.journal.visibility import reads_sheet

Signs = tuple[tuple[Gauge, ...], tuple[Badge, ...]]


@once_a_board
def calm_fight(board: Board) -> Fight | None:
    """The fight without its clock, for a fragment that need not follow each turn."""
    fight, kind = fight_of(board), rules_of(board).piece.kind
    board.rows.read.discard(topics.pieces(kind))
    board.follow(topics.calm_pieces(kind))
    return fight and fight.at(Clock())


class KnownHealth:
    """For one viewer. Outside a fight, a non-player character's health is wholly secret."""

    def __init__(self, board: Board, fight: Fight | None = None) -> None:
        self.board = board
        if fight:
            self.fight = fight

    @cached_property
    def fight(self) -> Fight:
        return fight_of(self.board) or Fight()

    def disclosure(self, character: Character) -> Disclosure:
        if reads_sheet(self.board.seat, character):
            return Disclosure.GAUGE
        if character.public_id not in self.fight.totals:
            return Disclosure.NOTHING
        return self.fight.disclosures.get(character.public_id, self.fight.disclosure)

    def down(self, character: Character) -> bool:
        told = self.disclosure(character) != Disclosure.NOTHING
        return told and bool(self.board.fallen(character))

    def signs(self, character: Character) -> Signs:
        """The gauge of life, or the word for it."""
        allowed, board = self.disclosure(character), self.board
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


def signs(board: Board, character: Character) -> Signs:
    """For a fragment."""
    return KnownHealth(board, calm_fight(board) or Fight()).signs(character)


def usual_target(board: Board, among: Iterable[Character]) -> Character | None:
    """The first who is known to stand: fighters before bystanders, and the hidden last.

    One whose health is a secret is never picked. They may be down, and passing them over only
    then would tell it.
    """
    health = KnownHealth(board)
    known = board.standing(c for c in among if health.disclosure(c) != Disclosure.NOTHING)
    return min(
        known, key=lambda c: (c.hidden, c.public_id not in health.fight.totals), default=None
    )
