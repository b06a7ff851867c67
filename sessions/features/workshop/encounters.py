"""An encounter with its page and its members, and the form that writes one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.refusals import Refusal
from sessions.features.notebook.links import page_url
from sessions.features.notebook.pages import find_pages
from sessions.features.notebook.saving import save_page
from sessions.features.workshop.forecast import forecast
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.glances import Glance, glance
from sessions.features.workshop.shelves import Choices
from sessions.features.workshop.sources import Groups, Source, find_sources
from sessions.features.workshop.state import (
    LONGEST_LOOT,
    MOST_ALIKE,
    MOST_KINDS,
    Encounter,
    Member,
    encounter_on,
    id_for,
)
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.screens.panels import Context
from sessions.models.page import PageContents

LINES = range(1, MOST_KINDS + 1)
FIRST_LINES = 2

FormLine = tuple[forms.BoundField, forms.BoundField, Glance | None]


@dataclass(frozen=True)
class Prepared:
    page: PageContents
    encounter: Encounter
    groups: Groups

    @property
    def incomplete(self) -> bool:
        """Some of its members have been deleted, or have left the story."""
        return len(self.groups) < len(self.encounter.members)


def find_encounters(board: Board, pages: Iterable[str]) -> list[Prepared]:
    stored = {page: encounter for page in pages if (encounter := encounter_on(board, page))}
    if not stored:
        return []
    sources = find_sources(board, (m.source for one in stored.values() for m in one.members))
    found = []
    for page in find_pages(board, stored):
        members = (member for member in stored[page.id].members if member.source in sources)
        groups = [(sources[member.source], member.count) for member in members]
        found.append(Prepared(page, stored[page.id], groups))
    return found


def named_encounter(board: Board, page: str) -> Prepared:
    for prepared in find_encounters(board, [page]):
        return prepared
    raise Refusal(gettext("This encounter no longer exists."))


class WriteEncounter(Action):
    name = "write-encounter"
    title = _("New encounter")
    gm_only = True
    live = True
    body = "sessions/workshop/encounter_form.html"

    label = NameField(label=_("Name"))
    together = forms.BooleanField(
        label=_("Like creatures share one turn"), initial=True, required=False
    )
    loot = forms.CharField(
        label=_("Loot"),
        help_text=_("On one line, with commas: 2d6 coins, 2 knives, a torn map."),
        max_length=LONGEST_LOOT,
        required=False,
    )
    text = Text(label=_("Where, and what do they want?"), rows=2)

    def prepare(self) -> None:
        self.page = self.carry("encounter")
        stored = self._fill(named_encounter(self.board, self.page)) if self.page else []
        sent = [self.given(f"source-{line}") for line in LINES]
        self.offered_sources = Choices(self.board, self.search, [*stored, *sent])
        self.in_view = max(FIRST_LINES, len(stored) + 1, *(n + 1 for n in LINES if sent[n - 1]))
        for line in LINES:
            self.fields[f"source-{line}"] = forms.ChoiceField(label=_("Who?"), required=False)
            self.offer(f"source-{line}", [("", "—"), *self.offered_sources.groups])
            self.keep_choice(f"source-{line}", gettext("This character is not available."))
            self.fields[f"count-{line}"] = forms.IntegerField(
                label=_("How many?"), initial=1, min_value=1, max_value=MOST_ALIKE, required=False
            )

    def _fill(self, prepared: Prepared) -> list[str]:
        self.title = _("Edit the encounter")
        del self.fields["text"]
        encounter = prepared.encounter
        self.initial.update(
            label=prepared.page.title, together=encounter.together, loot=encounter.loot
        )
        for line, (source, count) in enumerate(prepared.groups, 1):
            self.initial.update({f"source-{line}": source.key, f"count-{line}": count})
        return [source.key for source, _count in prepared.groups]

    def after_prepare(self) -> None:
        self.searchable = bool(self.search) or self.offered_sources.cut_short

    @cached_property
    def _picked(self) -> dict[int, Source]:
        """By line, as the form now stands."""
        keys = {line: key for line in LINES if (key := self.value(f"source-{line}", str))}
        sources = find_sources(self.board, keys.values())
        return {line: sources[key] for line, key in keys.items() if key in sources}

    def _line(self, line: int) -> FormLine:
        picked = glance(self.board, self._picked[line]) if line in self._picked else None
        return self[f"source-{line}"], self[f"count-{line}"], picked

    def first_lines(self) -> list[FormLine]:
        return [self._line(line) for line in LINES[: self.in_view]]

    def further_lines(self) -> list[FormLine]:
        return [self._line(line) for line in LINES[self.in_view :]]

    def _groups(self) -> Groups:
        return [(one, self.value(f"count-{n}", int, 1)) for n, one in self._picked.items()]

    def outlook(self) -> Context | None:
        """So that an encounter is balanced as it is written."""
        if rules_of(self.board).tactics:
            with suppress(Refusal):
                return forecast(self.board, self._groups(), together=bool(self.value("together")))
        return None

    def _members(self) -> list[Member]:
        if not self._picked:
            raise Refusal(gettext("Choose at least one character."), field="source-1")
        members: list[Member] = []
        for line, (source, count) in zip(self._picked, self._groups(), strict=True):
            if source.person and (count > 1 or Member(source.key) in members):
                message = gettext(
                    "There is only one %(name)s. For several, copy it to the bestiary."
                )
                raise Refusal(message % {"name": source.name}, field=f"source-{line}")
            members.append(Member(source.key, count))
        return members

    def perform(self, play: Play) -> str | None:
        members, title = self._members(), self.needed("label", str)
        if self.page:
            page = save_page(play, self.page, title=title)
        else:
            page = save_page(play, title=title, text=self.value("text", str, ""))
        together, loot = bool(self.value("together")), self.value("loot", str, "")
        encounter = Encounter(
            id=id_for(page.id), page=page.id, members=tuple(members), together=together, loot=loot
        )
        prepare(play, encounter)
        return None if self.page else page_url(play, page.id)
