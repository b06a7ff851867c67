"""Statuses: inflicted, shrugged off, or ended by hand."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.forms.rendering import described
from campaigns.fukai.columns import MAX_DIFFICULTY
from characters.fukai.display import status_name
from characters.models import Character
from rules import fukai
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import Action, CharacterAction
from sessions.frame.journal.documents import join
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai import days
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.audience import audience_for
from sessions.games.fukai.sheet.holders import still_there
from sessions.games.fukai.travel.state import day_group
from sessions.games.fukai.typed import sheet_of, tables_at


class Afflicted(Facts, frozen=True, kw_only=True):
    kind = "fukai.status"
    heading = _("Status")
    template = "sessions/fukai/sheet/afflicted.html"
    in_diary = "sessions/fukai/travel/afflicted.html"

    infliction: fukai.Infliction
    label: str = ""
    """Its cause, if one was given."""


def afflict(
    play: Play, character: Character, status: str, difficulty: int | None, cause: str = ""
) -> None:
    """Inflict a status, and log whether it took hold. On the road, it is part of the day."""
    play.group = day_group(play)
    days.end_stored_day(play)
    character.sheet, infliction = fukai.inflict(
        sheet_of(character), status, difficulty, tables_at(play)
    )
    play.use(character, "condition", join(("statuses", status)))
    facts = Afflicted(who=Who.of(character), infliction=infliction, label=cause)
    play.record(facts, audience_for(character))


def lowers(rule: fukai.StatusRule) -> str:
    attributes = {"attributes": ", ".join(rule.lowers)}
    return gettext("lowers %(attributes)s") % attributes if rule.lowers else ""


class StatusFields(Action):
    status = fields.one_of(_("Status"))
    difficulty = fields.number(
        _("Its difficulty"),
        1,
        MAX_DIFFICULTY,
        initial=6,
        required=False,
        help_text=_("A high enough condition ends it. Leave empty for one that ignores condition."),
    )
    label = forms.CharField(label=_("Cause, for the log"), required=False, max_length=limits.NAME)

    def prepare(self) -> None:
        super().prepare()
        self.offer("status", self.statuses())

    def statuses(self) -> list[tuple[str, StrOrPromise]]:
        rules = tables_at(self.board).statuses.items()
        return [(key, described(rule.name, lowers(rule))) for key, rule in rules]

    def afflict(self, play: Play, character: Character) -> None:
        values = self.cleaned_data
        afflict(play, character, values["status"], values["difficulty"], values["label"])


class Inflict(StatusFields, CharacterAction):
    name = "inflict"
    title = _("Add a status")
    verb = _("Add")
    body = "sessions/fukai/sheet/inflict.html"

    def perform(self, play: Play) -> None:
        self.afflict(play, self.character)


class EndStatus(CharacterAction):
    name = "end-status"
    title = _("End this status?")
    verb = _("End it")

    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry("status")
        still_there(sheet_of(self.character).statuses, self.key)
        self.intro = status_name(self.key, tables_at(self.board))

    def perform(self, play: Play) -> None:
        self.character.sheet = fukai.cure(sheet_of(self.character), self.key)
        record_edit(play, self.character)
