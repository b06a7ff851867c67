"""Random play: people press the buttons that their pages offer, and fill the forms in anyhow."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.choices import flatten_choices

from campaigns.refusals import Refusal
from characters.models import Character
from rules import RuleError
from rules.dice import Seeded
from sessions.features.archive.character_file import export_character
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.games import INSTALLED
from sessions.frame.screens import log
from sessions.frame.screens.drawing import Drawing
from tests.cast import Person, everyone
from tests.guards.crawling import action_at, addresses_in
from tests.guards.features import declared
from tests.guards.groups import begin_draft

MARKUP = "<script>x</script>\"'><odd onx=1>"
TEXTS = ("Épée", MARKUP, "🎲 \u202eمرحبا", "=1+1", "%(a)s {0} {{ b }} a/b~c", "7")
NOTATIONS = ("2d6+1", "d20", "4d6kh3", "d100-3")
ENDINGS = ("delete", "retire", "end-", "cancel", "chase-end", "remove", "drop")
"""Done often, these would leave nothing to play with."""
INSIDE = {
    "add-item": "write-item",
    "add-talent": "write-talent",
    "edit-spell": "remove-spell",
    "learn-spell": "add-spell",
    "edit-market": "remove-market",
    "open-market": "new-market",
}
"""Actions whose only button is in another one's form."""


@dataclass
class Move:
    person: Person
    action: str
    fields: dict
    file: bytes = b""

    @property
    def files(self):
        return {"file": SimpleUploadedFile("sheet.json", self.file)} if self.file else {}

    def make(self, seed):
        seat, data = self.person.board.seat, form_data(**self.fields)
        perform(seat, self.action, data, self.files, roller=Seeded(seed))


class Walk:
    def __init__(self, group, chance):
        self.group, self.chance = group, chance
        self.actions = INSTALLED[group.game].actions
        self.tried, self.done = Counter(), Counter()
        self.story = []

    def step(self, barred=(), before=None):
        """One person tries one action. Returns the move, unless it was refused."""
        with suppress(Refusal):
            move, seed = self._choose(barred), self.chance.randrange(10**9)
            self.story.append((move.person.seat.name, move.action, move.fields))
            if before:
                before(move, seed)
            move.make(seed)
            self.done[move.action] += 1
            return move
        return None

    def _choose(self, barred):
        person = self.chance.choice([self.group.gm] * 4 + self.group.players)
        board = person.board
        offers = {n: queries for n, queries in self._offers(board).items() if n not in barred}
        (name,) = self.chance.choices(list(offers), [self._appeal(n, offers[n]) for n in offers])
        self.tried[name] += 1
        query = self.chance.choice(offers[name])
        if name == "confirm-character":
            query = {"draft": begin_draft(person, person.seat, MARKUP).public_id}
        try:
            fields = self._fill(self.actions[name], board, query)
        except RuleError as error:
            raise Refusal(error.reason) from error
        file = export_character(self._anyone()) if name == "import-character" else b""
        return Move(person, name, fields, file)

    def _anyone(self):
        return self.chance.choice(list(Character.objects.filter(campaign=self.group.campaign)))

    def _appeal(self, name, queries):
        """What was never done comes first, and what waits for an answer comes often."""
        if not self.done[name]:
            return (1 if name.startswith(ENDINGS) else 30) / (1 + self.tried[name]) ** 2
        waiting = any({"request", "moment", "chase"} & query.keys() for query in queries)
        usual = 3 if waiting else 1 / (1 + self.done[name])
        return usual / 30 if name.startswith(ENDINGS) else usual

    def _offers(self, board):
        subject = self.chance.choice([c.public_id for c in everyone(board)] or [""])
        html = Drawing(board).everything(subject)
        entries = log.latest(board.seat, board.campaign.revision)[:4]
        html += [log.render_entry(entry, board.campaign) for entry in entries]
        sessions = [session.public_id for session in board.campaign.game_sessions.all()]
        offers = {
            **{name: [{}] for name in ("dice", "note", "check", "import-character")},
            **{name: [{"event": e.id} for e in entries] for name in ("star", "comment", "react")},
            "fill-card": [{"session": session} for session in sessions],
        }
        if board.is_gm:
            offers["write-page"] = [{}]
            offers["edit-session"] = offers["merge-session"] = [{"session": s} for s in sessions]
        if not self.done["confirm-character"]:
            offers["confirm-character"] = [{}]
        for more in declared("offers"):
            offers |= more(board, self.chance)
        for name, query in map(action_at, addresses_in("".join(html))):
            for reached in (name, INSIDE.get(name)):
                offers.setdefault(reached, []).append(query)
        return {name: queries for name, queries in offers.items() if name and queries}

    def _fill(self, action, board, query):
        """As on a live form, a choice may bring other fields and other choices."""
        form, boldness = action(board, query=query), self.chance.choice([0.1, 0.3, 0.7])
        fields = dict(query)
        for _ in range(3 if action.live else 1):
            for bound in form:
                if bound.name not in fields or (form.is_bound and bound.errors):
                    fields[bound.name] = self._answer(bound, boldness)
            form = action(board, form_data(**fields))
        return fields

    def _answer(self, bound, boldness):
        field, usual = bound.field, bound.initial
        missing = field.required and usual in field.empty_values
        if isinstance(field, forms.FileField):
            return None
        if bound.is_hidden or not (missing or self.chance.random() < boldness):
            return usual
        return self._anything(bound.name, field)

    def _anything(self, name, field):
        chance = self.chance
        if isinstance(field, forms.ChoiceField):
            keys = [key for key, _ in flatten_choices(field.choices)]
            if isinstance(field, forms.MultipleChoiceField):
                return chance.sample(keys, chance.randint(min(1, len(keys)), min(4, len(keys))))
            return chance.choice(keys or [None])
        if isinstance(field, forms.BooleanField):
            return chance.random() < 0.6
        if isinstance(field, forms.IntegerField):
            low, high = int(field.min_value or 0), int(field.max_value or 0)
            small = min(high, max(low, chance.randint(-2, 9)))
            return small if name in {"count", "days"} else chance.choice([low, high, *[small] * 4])
        if name == "faces":
            return chance.choice(["", "", "", "1", "1 1", "4 3", "6 6"])
        if name == "notation":
            return chance.choice(NOTATIONS)
        return chance.randint(1, 60) if name.startswith("length") else chance.choice(TEXTS)
