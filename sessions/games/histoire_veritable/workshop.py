"""What Histoire Véritable tells the workshop."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.values import checked
from characters.models import Character
from rules import histoire_veritable as hv
from rules.histoire_veritable.skirmish import HistoireVeritableCombat
from rules.skirmish import Prospects, prospects
from sessions.features.workshop.game_rules import Stock, Workshop, WorkshopRules
from sessions.frame.journal.board import Board
from sessions.games.histoire_veritable.bestiary import OPPONENTS, ORDER, Opponent
from sessions.games.histoire_veritable.typed import sheet_of, tables_at


def _stock(opponent: Opponent, tables: hv.Tables) -> Stock:
    """Without the gear that the GM has taken out of the tables."""
    sheet = hv.quick_sheet(
        characteristics=dict(zip(ORDER, opponent.characteristics, strict=True)),
        skills={weapon.skill: opponent.fighting for weapon in tables.weapons.values()},
        weapons=[key for key in opponent.weapons if key in tables.weapons],
        armour=opponent.armour if opponent.armour in tables.armour else None,
        tables=tables,
    )
    return Stock(str(opponent.name), str(opponent.behaviour), sheet)


class Rules(WorkshopRules):
    tactics = (
        _("The party acts first, and every attack is of Normal difficulty."),
        _("Everyone uses the best weapon that they carry, and wears their armour."),
        _("A fighter falls when knocked out or killed."),
    )

    def stock(self, board: Board) -> dict[str, Stock]:
        return {key: _stock(opponent, tables_at(board)) for key, opponent in OPPONENTS.items()}

    def summary(self, board: Board, sheet: object) -> str:
        own, tables = checked(sheet, hv.Sheet), tables_at(board)
        words = [f"{key} {own.characteristics[key]}" for key in ORDER]
        for key in hv.usable_weapons(own, tables):
            words.append(f"{tables.weapons[key].name} {hv.attack_score(own, key, tables)}")
        if armour := tables.armour.get(own.armour or ""):
            words.append(armour.name)
        return " · ".join(words)

    def as_new(self, board: Board, sheet: object) -> hv.Sheet:
        own = checked(sheet, hv.Sheet)
        return hv.wake(hv.set_pv(own, own.max_pv))

    def foresee(
        self, board: Board, party: Sequence[Character], packs: Sequence[Sequence[object]]
    ) -> Prospects:
        enemies = [[checked(sheet, hv.Sheet) for sheet in pack] for pack in packs]
        sheets = {character.public_id: sheet_of(character) for character in party}
        return prospects(HistoireVeritableCombat(tables_at(board)), sheets, enemies)


WORKSHOP = Workshop(rules=Rules())
