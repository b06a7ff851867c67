"""Initiative: a check whose total is a place in the order."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.features.fights.initiative import InitiativeRoll
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.attempt_roll import AttemptRoll, Tile
from sessions.games.fukai.terms import check_name
from sessions.games.fukai.throws import Checked, Throw, use_sheet
from sessions.games.fukai.typed import sheet_of, tables_at


class InitiativeRolled(Checked, frozen=True, kw_only=True):
    kind = "fukai.initiative"
    heading = pgettext_lazy("Fukai", "Initiative")


class Initiative(InitiativeRoll, AttemptRoll):
    name = "initiative"
    title = pgettext_lazy("Fukai", "Initiative")
    intro = _("The total is your place in the order, and what an attack on you must reach.")
    request_extra = ""
    rule = "fights"

    def declared(self) -> fukai.Attempt:
        return fukai.common_attempt(self.sheet, fukai.INITIATIVE, None, tables_at(self.board))

    def tiles(self) -> list[Tile]:
        return []

    def roll(self, play: Play, roller: Roller) -> Facts:
        throw = self.throw(play, roller)
        self.rank = throw.result.total
        return InitiativeRolled(who=self.who, throw=throw)


def roll_at_once(play: Play, character: Character) -> tuple[int, Facts]:
    sheet, tables = sheet_of(character), tables_at(play)
    attempt = fukai.common_attempt(sheet, fukai.INITIATIVE, None, tables)
    _sheet, rolled = fukai.perform(sheet, attempt, tables, roller=play.roller)
    use_sheet(play, character, rolled.dice, rolled.modifiers)
    label = check_name(fukai.INITIATIVE, tables)
    throw = Throw(label=label, check=fukai.INITIATIVE, rolled=rolled, non_player=True)
    return rolled.result.total, InitiativeRolled(who=Who.of(character), throw=throw)
