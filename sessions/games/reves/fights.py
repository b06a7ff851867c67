"""What REVES tells the tracker. Initiative is its duel of Agilité, among all the fighters."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from characters.models import Character
from rules import reves
from rules.dice import Roller
from sessions.features.fights.game_rules import Fighting, FightRules
from sessions.features.fights.initiative import InitiativeRoll
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.terms import Terms
from sessions.games.reves.checks import Checked
from sessions.games.reves.combat import Shoot, Strike, armed
from sessions.games.reves.roll_form import Chance, RevesRoll
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import sheet_of, tables_at


class PlaceRolled(Checked, frozen=True, kw_only=True):
    kind = "reves.place"
    heading = _("Place in a fight")
    template = "sessions/reves/place_entry.html"


def _roll(play: Play, character: Character, roller: Roller) -> tuple[int, Facts]:
    tables, agility = tables_at(play), reves.Characteristic.AGILITY
    check = reves.initiative_check(
        sheet_of(character), scene_of(play), roller=roller, tables=tables
    )
    play.use(character, f"ratings/{agility}")
    use_scene(play)
    throw = Throw.of(check, character, agility, tables)
    return reves.initiative_rank(check), PlaceRolled(who=Who.of(character), throw=throw)


class RollForPlace(InitiativeRoll, RevesRoll):
    name = "roll-initiative"
    title = pgettext_lazy("REVES", "Initiative")
    intro = _("A roll of Agility. The better margin acts first.")
    topic = "combat"

    @classmethod
    def describe(cls, terms: Terms) -> str:
        return str(cls.title)

    def chances(self) -> list[Chance]:
        return []

    def roll(self, play: Play, roller: Roller) -> Facts:
        self.rank, facts = _roll(play, self.character, roller)
        return facts


class Rules(FightRules):
    initiative = RollForPlace
    target_field = "opponent"

    def roll_initiative(self, play: Play, character: Character) -> tuple[int, Facts]:
        return _roll(play, character, play.roller)

    def attacks(self, character: Character) -> list[type[Roll]]:
        return [Shoot, Strike] if armed(character) else [Strike]


FIGHTS = Fighting(actions=(RollForPlace,), rules=Rules())
