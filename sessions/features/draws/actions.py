"""Drawing, showing the result, and keeping rows from coming twice."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import decode
from campaigns.models import new_id
from campaigns.refusals import Refusal
from rules import RuleError, draws
from sessions.features.draws import entries
from sessions.features.draws.decks import SAMPLE, Deck
from sessions.features.draws.entries import Drawn, DrawShown, Rolled, RowsPutBack
from sessions.features.draws.faults import explain
from sessions.features.draws.finding import Found, by_key, by_name
from sessions.features.draws.last_draw import SHOWN, LastDraw
from sessions.features.draws.secret_words import parted, without_marks
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.models import Audience


class TableAction(Action):
    gm_only = True

    def prepare(self) -> None:
        found = by_key(self.board, self.carry("page"), self.carry("table"))
        if found is None:
            raise Refusal(gettext("This table is no longer in its page."))
        found.check()
        self.found, self.intro = found, found.name


class DrawRow(TableAction):
    name = "draw"
    title = _("Draw a row")
    verb = _("Draw at random")

    refill = forms.BooleanField(
        label=_("If a table has run out, put its rows back first"), required=False
    )

    def perform(self, play: Play) -> None:
        self.met: dict[str, Found] = {}
        self.named: dict[tuple[str, str], draws.Table | None] = {}
        try:
            first = self._table(play, self.found)
            result = draws.draw(first, lambda *call: self._find(play, *call), roller=play.roller)
        except RuleError as error:
            raise Refusal(explain(error)) from error
        for key, place in result.picks:
            found = self.met[key]
            if (deck := found.deck(play)) and deck.on:
                play.put(replace(deck, drawn=deck.drawn | {found.table.row_keys[place]: True}))
        drawn = self._told(result)
        play.record(drawn, Audience.GM)
        prepare(play, replace(play.one(LastDraw) or LastDraw(), draw=drawn.draw))

    def _table(self, play: Play, found: Found) -> draws.Table:
        table = found.for_the_rules(play)
        if self.value("refill") and not draws.left(table.rows, table.taken or ()):
            put_back(play, found)
            table = found.for_the_rules(play)
        self.met[table.key] = found
        return table

    def _find(self, play: Play, name: str, origin: draws.Table) -> draws.Table | None:
        if (name, origin.key) not in self.named:
            found = by_name(play, without_marks(name), self.met[origin.key].page)
            self.named[name, origin.key] = self._table(play, found) if found else None
        return self.named[name, origin.key]

    def _told(self, result: draws.Draw) -> Drawn:
        parts = list(parted(result.text))
        return Drawn(
            draw=new_id(),
            origin=self.found.page.id,
            table=self.found.table.key,
            name=self.found.name,
            text=entries.tidy("".join(words for words, secret in parts if not secret)),
            secrets=tuple(words for words, secret in parts if secret),
            rolls=tuple(Rolled(roll.notation, roll.total) for roll in result.rolls),
        )


def put_back(play: Play, found: Found) -> None:
    if (deck := found.deck(play)) is None or not deck.drawn:
        raise Refusal(gettext("No row of this table is out."))
    play.put(replace(deck, drawn={}))
    play.record(RowsPutBack(name=found.name), Audience.GM)


class PutRowsBack(TableAction):
    name = "put-rows-back"
    title = _("Put the rows back")
    verb = title

    def perform(self, play: Play) -> None:
        put_back(play, self.found)


class AvoidRepeats(TableAction):
    name = "avoid-repeats"
    title = _("No repeats")

    on = forms.BooleanField(label=_("A row that was drawn does not come again"), required=False)

    def perform(self, play: Play) -> None:
        page, table = self.found.page, self.found.table
        deck = self.found.deck(play) or Deck(page=page.id, table=table.key)
        on, sample = self.cleaned_data["on"], table.row_keys[:SAMPLE]
        prepare(play, replace(deck, on=on, table=table.key, sample=sample))


class ShowDraw(Action):
    name = "show-draw"
    title = _("Show this draw to everyone?")
    verb = _("Show")
    gm_only = True
    body = "sessions/draws/show.html"

    def prepare(self) -> None:
        event = entries.standing_draw(self.board, self.carry("draw"))
        if event is None:
            raise Refusal(gettext("This can no longer be done to that entry."))
        if entries.was_shown(self.board, event):
            raise Refusal(gettext("The players have already been shown this draw."))
        self.event, self.told = event, entries.for_players(self.board, decode(event.facts, Drawn))
        if not self.told:
            raise Refusal(gettext("This draw holds nothing that the players may read."))

    def perform(self, play: Play) -> None:
        play.depend_on(self.event.public_id)
        play.record(DrawShown(text=self.told))
        play.touch(SHOWN)


class PutDrawAway(Action):
    name = "put-draw-away"
    title = _("Put the draw away")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> None:
        if last := play.one(LastDraw):
            prepare(play, replace(last, draw=""))
