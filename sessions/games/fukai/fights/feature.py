"""What fights bring to Fukai, and what Fukai tells the tracker."""

from campaigns.values import Values
from characters.fukai.display import status_name
from characters.models import Character
from rules import fukai
from sessions.features.fights.game_rules import Fighting, FightRules
from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.games.fukai.fights.attack import AttackRoll
from sessions.games.fukai.fights.attack_request import AskForAttack
from sessions.games.fukai.fights.initiative import Initiative, roll_at_once
from sessions.games.fukai.fights.order import Fight
from sessions.games.fukai.sheet.spells import Cast
from sessions.games.fukai.terms import terms_of
from sessions.games.fukai.typed import sheet_of, tables_at


class Rules(FightRules):
    piece = Fight
    initiative = Initiative

    def initiative_terms(self, board: Board) -> Values:
        attributes = fukai.check_attributes(fukai.INITIATIVE, tables_at(board))
        return terms_of(fukai.Attempt(attributes, None, fukai.INITIATIVE), tables_at(board))

    def roll_initiative(self, play: Play, character: Character) -> tuple[int, Facts]:
        return roll_at_once(play, character)

    def attacks(self, character: Character) -> list[type[Roll]]:
        return [AttackRoll]

    def other_moves(self, character: Character) -> list[type[Action]]:
        return [Cast] if sheet_of(character).spells else []

    def lasting(self, board: Board, character: Character) -> dict[str, str]:
        sheet, tables = sheet_of(character), tables_at(board)
        spells = {f"effects/{key}": effect.name for key, effect in sheet.effects.items()}
        return spells | {f"statuses/{key}": status_name(key, tables) for key in sheet.statuses}

    def ending_with_fight(self, play: Play) -> list[tuple[Character, str]]:
        spellbound = play.campaign.characters.filter(removed=False).exclude(data__effects={})
        return [
            (character, f"effects/{key}")
            for character in play.rows.hold(spellbound)
            for key in fukai.ending_with_fight(sheet_of(character))
        ]

    def end_lasting(self, character: Character, key: str) -> None:
        field, _slash, name = key.partition("/")
        end = fukai.end_effect if field == "effects" else fukai.cure
        character.sheet = end(sheet_of(character), name)


FIGHTS = Fighting(actions=(AskForAttack, AttackRoll, Initiative), rules=Rules())
