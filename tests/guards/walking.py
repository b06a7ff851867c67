"""Random play: people press the buttons that their pages offer, and fill the forms in anyhow."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain, cycle

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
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
from tests.guards.groups import begin_draft, body

MARKUP = "<script>x</script>\"'><odd onx=1>"
TEXTS = ("Épée", MARKUP, "🎲 \u202eمرحبا", "=1+1", "%(a)s {0} {{ b }} a/b~c", "7")
NOTATIONS = ("2d6+1", "d20", "4d6kh3", "d100-3")
ENDINGS = ("delete", "retire", "end-", "cancel", "chase-end", "remove", "drop")
"""Done often, these would leave nothing to play with."""
STAPLES = {"undo", "reveal", "play-days"}
"""The moves that find most faults, so even a short walk makes them."""
STEPS_AN_EVENING = 25
WAITS = (1, 7)
"""The days between two evenings, in turn."""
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
    def __init__(self, group, chance, clock=None):
        """With a clock, a night or a week passes now and then."""
        self.group, self.chance, self.clock = group, chance, clock
        self.actions = INSTALLED[group.game].actions
        self.tried, self.done = Counter(), Counter()
        self.story, self.waits = [], cycle(WAITS)

    @property
    def never_done(self):
        return sorted(self.actions.keys() - self.done.keys())

    def step(self, barred=(), before=None):
        """One person tries one action. Returns the move, unless it was refused."""
        if self.clock and self.tried.total() % STEPS_AN_EVENING == STEPS_AN_EVENING - 1:
            self.clock.wait(days := next(self.waits))
            self.story.append(f"{days} days later")
        person = self.chance.choice([self.group.gm] * 4 + self.group.players)
        offers = {n: queries for n, queries in self.offers(person).items() if n not in barred}
        (name,) = self.chance.choices(list(offers), [self._appeal(n, offers[n]) for n in offers])
        return self.attempt(person, name, self.chance.choice(offers[name]), before)

    def attempt(self, person, name, query, before=None):
        self.tried[name] += 1
        with suppress(Refusal):
            move, seed = self._move(person, name, query), self.chance.randrange(10**9)
            self.story.append((person.seat.name, name, move.fields))
            if before:
                before(move, seed)
            move.make(seed)
            self.done[name] += 1
            return move
        return None

    def _move(self, person, name, query):
        if name == "confirm-character":
            query = {"draft": begin_draft(person, person.seat, MARKUP).public_id}
        if name == "reveal" and not query:
            person.do("dice", dice=[3], notation="d6", visibility="hidden")
            query = {"event": person.log[0].id}
        try:
            fields = self._fill(self.actions[name], person.board, query)
        except RuleError as error:
            raise Refusal(error.reason) from error
        return Move(person, name, fields, self._file_for(name, person))

    def _file_for(self, name, person):
        if name == "import-character":
            characters = Character.objects.filter(campaign=person.campaign).order_by("pk")
            return export_character(self.chance.choice(list(characters)))
        if name == "import-bestiary":
            return body(person.get("export-bestiary")).encode()
        return b""

    def _appeal(self, name, queries):
        """What was never done comes first, and what waits for an answer comes often."""
        if name in STAPLES:
            return 3 if self.done[name] else 2000 / (1 + self.tried[name])
        if not self.done[name]:
            return (3 if name.startswith(ENDINGS) else 30) / (1 + self.tried[name])
        waiting = any({"request", "moment", "chase"} & query.keys() for query in queries)
        usual = 3 if waiting else 1 / (1 + self.done[name])
        return usual / 30 if name.startswith(ENDINGS) else usual

    def offers(self, person, subject=""):
        """The queries of each action that this person might try now, with one sheet open."""
        board, offers = person.board, defaultdict(list)
        subject = subject or self.chance.choice([c.public_id for c in everyone(board)] or [""])
        found = [self._buttons(board, subject), self._elsewhere(board)]
        found += [more(board, self.chance) for more in declared("offers")]
        for name, queries in chain(*found):
            if queries and name in self.actions and (board.is_gm or not self.actions[name].gm_only):
                offers[name] += queries
        return offers

    def _buttons(self, board, subject):
        html = Drawing(board).everything(subject)
        entries = log.latest(board.seat, board.campaign.revision)
        shown = [*entries[:4], *self.chance.sample(entries[4:], min(1, len(entries[4:])))]
        html += [log.render_entry(entry, board.campaign) for entry in shown]
        for name, query in map(action_at, addresses_in("".join(html))):
            yield name, [query]
            yield INSIDE.get(name), [query]
        for name in ("star", "comment", "react"):
            yield name, [{"event": entry.id} for entry in shown]

    def _elsewhere(self, board):
        """Forms that no panel holds, and two whose subject `_move` makes first."""
        for name in ("dice", "note", "check", "import-character"):
            yield name, [{}]
        for name in ("confirm-character", "reveal"):
            yield name, [] if self.done[name] else [{}]
        sessions = [{"session": one.public_id} for one in board.campaign.game_sessions.all()]
        yield "edit-session", sessions
        yield "merge-session", sessions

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
        if isinstance(field, forms.DateField):
            return timezone.localdate() + timedelta(chance.choice([-3, 2, 3, 7, 9, 14, 30]))
        if isinstance(field, forms.TimeField):
            return chance.choice(["00:00", "14:30", "23:59"])
        if name == "faces":
            return chance.choice(["", "", "", "1", "1 1", "4 3", "6 6"])
        if name == "notation":
            return chance.choice(NOTATIONS)
        return chance.randint(1, 60) if name.startswith("length") else chance.choice(TEXTS)
