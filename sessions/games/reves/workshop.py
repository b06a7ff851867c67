"""What REVES tells the workshop."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.reves.terms import RATINGS
from campaigns.values import checked
from characters.models import Character
from characters.reves.terms import ADVANTAGES, CHARACTERISTICS
from rules import reves
from rules.reves.skirmish import RevesCombat
from rules.skirmish import Prospects, prospects
from sessions.features.workshop.game_rules import Stock, Workshop, WorkshopRules
from sessions.frame.journal.board import Board
from sessions.games.reves.bestiary import OPPONENTS, Opponent
from sessions.games.reves.scene import scene_of
from sessions.games.reves.typed import sheet_of, tables_at

RUNS = 300
"""Fewer than usual, since each exchange throws four dice."""
IN_A_FIGHT = (reves.Characteristic.AGILITY, reves.Characteristic.PERCEPTION)


def _stock(opponent: Opponent, tables: reves.Tables) -> Stock:
    kinds = map(reves.AdvantageKind, opponent.advantages)
    sheet = reves.quick_sheet(
        opponent.rating,
        ratings=opponent.ratings,
        advantages=[reves.Advantage(kind, str(ADVANTAGES[kind])) for kind in kinds],
        creature=opponent.creature,
        tables=tables,
    )
    return Stock(str(opponent.name), str(opponent.behaviour), sheet)


class Rules(WorkshopRules):
    tactics = (
        _("The order is rolled anew for each fight, at the scene’s present difficulty."),
        _("Whoever has a ranged weapon shoots. The others close in, and may be hit in return."),
        _("Nobody dodges, or uses a power, a companion or a vehicle."),
        _("A fighter falls when out of action."),
    )

    def stock(self, board: Board) -> dict[str, Stock]:
        return {key: _stock(opponent, tables_at(board)) for key, opponent in OPPONENTS.items()}

    def summary(self, board: Board, sheet: object) -> str:
        own = checked(sheet, reves.Sheet)
        words = [f"{CHARACTERISTICS[key]} {RATINGS[own.rating(key)]}" for key in IN_A_FIGHT]
        words += [one.name or str(ADVANTAGES[one.kind]) for one in own.advantages.values()]
        return " · ".join(words)

    def as_new(self, board: Board, sheet: object) -> reves.Sheet:
        own, tables, levels = checked(sheet, reves.Sheet), tables_at(board), len(reves.Rating)
        for key, vehicle in own.vehicles.items():
            own = reves.with_vehicle(own, key, reves.repair(vehicle, levels, tables))
        return reves.heal(own, levels, tables)

    def foresee(
        self, board: Board, party: Sequence[Character], packs: Sequence[Sequence[object]]
    ) -> Prospects:
        enemies = [[checked(sheet, reves.Sheet) for sheet in pack] for pack in packs]
        sheets = {character.public_id: sheet_of(character) for character in party}
        return prospects(RevesCombat(tables_at(board), scene_of(board)), sheets, enemies, runs=RUNS)


WORKSHOP = Workshop(rules=Rules())
