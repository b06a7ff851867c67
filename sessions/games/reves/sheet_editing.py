"""Editing a sheet in play: the trade and anecdotes, and the GM's hand on the ratings."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.reves.terms import RATINGS
from campaigns.values import Values, checked, needed, optional
from characters.reves.terms import CHARACTERISTICS, TRADE
from rules import reves
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.play import Play
from sessions.games.reves.typed import sheet_of, tables_at

CREATURE = _("A creature, which may be Superhuman")


class EditSheet(Edit, CharacterAction):
    name = "edit-sheet"
    title = _("Trade and anecdotes")
    intro = _("Any rating other than Average may have an anecdote that explains it.")

    trade = forms.CharField(label=TRADE, required=False, max_length=limits.NAME)

    def prepare(self) -> None:
        super().prepare()
        sheet = sheet_of(self.character)
        remarkable = reves.remarkable(sheet.ratings)
        # A rating may have turned Average since the form was opened: what was typed stays.
        self.told = [
            key
            for key in CHARACTERISTICS
            if key in remarkable or key in sheet.anecdotes or self.given(key)
        ]
        for key in self.told:
            label = f"{CHARACTERISTICS[key]} · {RATINGS[sheet.rating(key)]}"
            self.fields[key] = Text(label=label, rows=2)

    def current(self) -> Values:
        sheet = sheet_of(self.character)
        return {"trade": sheet.trade} | {key: sheet.anecdotes.get(key, "") for key in self.told}

    def perform(self, play: Play) -> None:
        before = sheet_of(self.character)
        edits = {name: checked(text, str) for name, text in self.edits.items()}
        sheet = replace(before, trade=edits.pop("trade", before.trade))
        sheet = reves.with_anecdotes(sheet, edits)
        if sheet != before:
            self.character.sheet = sheet
            record_edit(play, self.character)


class EditRatings(Edit, CharacterAction):
    name = "ratings"
    title = _("Change the ratings")
    intro = _("You are not bound by the spread that players get at creation.")
    gm_only = True

    def prepare(self) -> None:
        super().prepare()
        for key, word in CHARACTERISTICS.items():
            self.fields[key] = forms.ChoiceField(label=word, choices=list(RATINGS.items()))
        self.fields["creature"] = forms.BooleanField(label=CREATURE, required=False)

    def current(self) -> Values:
        return {**sheet_of(self.character).ratings, "creature": sheet_of(self.character).creature}

    def perform(self, play: Play) -> None:
        before, edits = sheet_of(self.character), self.edits
        sheet = replace(before, creature=optional(edits, "creature", bool, before.creature))
        ratings = {key: needed(edits, key, str) for key in CHARACTERISTICS if key in edits}
        sheet = reves.with_ratings(sheet, ratings, tables_at(play))
        if sheet != before:
            self.character.sheet = sheet
            play.use(self.character, "creature", "health")
            record_edit(play, self.character)
