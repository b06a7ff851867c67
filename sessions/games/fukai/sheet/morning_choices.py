"""The choices that a morning's condition brings, which wait on every page until they are made."""

from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from rules.fukai import Attribute, Sheet, Tables
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.rows import in_order
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.panels import EVERY_PAGE, Context, panel
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.audience import audience_for
from sessions.games.fukai.sheet.statuses import Afflicted, lowers
from sessions.games.fukai.travel.state import day_group
from sessions.games.fukai.typed import sheet_of, tables_at

ALREADY_MADE = _("This choice has already been made.")


def _raises(sheet: Sheet, tables: Tables) -> list[tuple[str, str]]:
    def outcome(attribute: Attribute) -> str:
        raised = fukai.choose_raise(sheet, attribute)
        now, then = (fukai.die(one, attribute, tables).sides for one in (sheet, raised))
        return f"{attribute} d{now} → d{then}"

    return [(one.value, outcome(one)) for one in Attribute] if sheet.may_raise else []


def _statuses(sheet: Sheet, tables: Tables) -> list[tuple[str, str]]:
    keys = fukai.status_choices(tables) if sheet.must_suffer else ()
    rules = ((key, tables.statuses[key]) for key in keys)
    return [(key, " · ".join(filter(None, [rule.name, lowers(rule)]))) for key, rule in rules]


class RaiseAttribute(CharacterAction):
    name = "raise-attribute"
    title = _("Raise an attribute for the day")
    verb = _("Choose")

    attribute = fields.one_of(_("Attribute"))

    def prepare(self) -> None:
        super().prepare()
        if not sheet_of(self.character).may_raise:
            raise Refusal(ALREADY_MADE)
        self.offer("attribute", _raises(sheet_of(self.character), tables_at(self.board)))

    def perform(self, play: Play) -> None:
        play.group = day_group(play)
        sheet = sheet_of(self.character)
        self.character.sheet = fukai.choose_raise(sheet, self.cleaned_data["attribute"])
        record_edit(play, self.character)


class SufferStatus(CharacterAction):
    name = "suffer-status"
    title = _("Choose a status to suffer")
    verb = _("Choose")

    status = fields.one_of(_("Status"))

    def prepare(self) -> None:
        super().prepare()
        if not sheet_of(self.character).must_suffer:
            raise Refusal(ALREADY_MADE)
        self.offer("status", _statuses(sheet_of(self.character), tables_at(self.board)))

    def perform(self, play: Play) -> None:
        character, status = self.character, self.cleaned_data["status"]
        play.group = day_group(play)
        character.sheet, infliction = fukai.choose_status(
            sheet_of(character), status, tables_at(play)
        )
        play.use(character, "condition")
        play.record(
            Afflicted(who=Who.of(character), infliction=infliction), audience_for(character)
        )


def _choices(board: Board, character: Character) -> Context:
    return {
        "id": character.public_id,
        "name": character.name,
        "mine": character.seat_id == board.seat.pk,
        "condition": sheet_of(character).condition,
        "raises": _raises(sheet_of(character), tables_at(board)),
        "statuses": _statuses(sheet_of(character), tables_at(board)),
    }


# Above the requests, since a journey's roll waits for the choice.
@panel("morning", "sessions/fukai/sheet/morning.html", page=EVERY_PAGE, order=-1, personal=True)
def morning(board: Board, subject: str) -> Context | None:
    """A non-player character's choice waits on its own sheet, where its condition is rolled."""
    mine = [c for c in in_order([*board.party, *board.among([subject])]) if plays(board.seat, c)]
    with board.calmly():
        waiting = fukai.choosing({character.public_id: sheet_of(character) for character in mine})
        choices = [_choices(board, c) for c in mine if c.public_id in waiting]
    return {"choices": choices, "difficulty": fukai.WORN_OUT_DIFFICULTY} if choices else None
