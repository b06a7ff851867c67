"""What Fukai tells the workshop."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.values import checked
from characters.models import Character
from rules import fukai
from rules.fukai.skirmish import FukaiCombat
from rules.skirmish import Prospects, prospects
from sessions.features.workshop.game_rules import Stock, Workshop, WorkshopRules
from sessions.frame.journal.board import Board
from sessions.games.fukai.bestiary import CREATURES, ORDER, Creature
from sessions.games.fukai.towns.stocking import NewMarket
from sessions.games.fukai.typed import sheet_of, tables_at


def _stock(creature: Creature, tables: fukai.Tables) -> Stock:
    weapon_name, weapon = creature.weapon
    sheet = fukai.non_player(
        dict(zip(ORDER, creature.dice, strict=True)),
        pv=creature.pv,
        armour=creature.armour,
        weapon=weapon,
        weapon_name=str(weapon_name),
        tables=tables,
    )
    return Stock(str(creature.name), str(creature.behaviour), sheet)


class Rules(WorkshopRules):
    tactics = (
        _("Initiative is rolled anew for each fight, and is what an attack must reach."),
        _("Everyone uses their best weapon, with their talents, armour and present statuses."),
        _("Nobody concentrates, helps or casts a spell, and no gear breaks."),
        _("A fighter falls at 0 PV."),
    )
    prepares = (NewMarket,)

    def stock(self, board: Board) -> dict[str, Stock]:
        return {key: _stock(creature, tables_at(board)) for key, creature in CREATURES.items()}

    def summary(self, board: Board, sheet: object) -> str:
        own = checked(sheet, fukai.Sheet)
        words = [f"{attribute} d{own.attributes[attribute]}" for attribute in ORDER]
        words += [item.name for item in own.items.values() if item.weapon]
        if armour := fukai.armour_of(own):
            words.append(f"{gettext('Armour')} {armour}")
        return " · ".join(words)

    def as_new(self, board: Board, sheet: object) -> fukai.Sheet:
        own = fukai.end_day(checked(sheet, fukai.Sheet))
        well = replace(own, statuses={}, effects={}, fumble_points=0, levels_due=0, non_player=True)
        return fukai.heal(well, pv=own.max_pv, pe=own.max_pe)

    def foresee(
        self, board: Board, party: Sequence[Character], packs: Sequence[Sequence[object]]
    ) -> Prospects:
        enemies = [[checked(sheet, fukai.Sheet) for sheet in pack] for pack in packs]
        sheets = {character.public_id: sheet_of(character) for character in party}
        return prospects(FukaiCombat(tables_at(board)), sheets, enemies)


WORKSHOP = Workshop(rules=Rules())
