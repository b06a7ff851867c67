"""The steps that build a REVES character: ratings, anecdotes, avantages, then a name and trade."""

from collections.abc import Mapping, Sequence

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.forms.fields import NameField
from campaigns.forms.typed import Posted
from campaigns.reves.terms import RATINGS
from campaigns.values import needed, optional
from characters.creation import Creation, Figure, Identity, Step, Suggestion
from characters.creation.steps import Answers
from characters.reves import suggestions
from characters.reves.sheet import priced
from characters.reves.terms import CHARACTERISTICS, TRADE
from rules import reves

# No avantage costs less than a point.
SLOTS = range(1, reves.ADVANTAGE_POINTS + 1)


def _ratings(answers: Answers) -> dict[str, str]:
    return {key: needed(answers, key, str) for key in CHARACTERISTICS}


def _advantages(answers: Answers) -> dict[str, reves.Advantage]:
    return {
        str(slot): reves.Advantage(kind, optional(answers, f"name_{slot}", str, ""))
        for slot in SLOTS
        if (kind := optional(answers, f"kind_{slot}", reves.AdvantageKind))
    }


class Ratings(Step[reves.Tables]):
    key = "ratings"
    short = pgettext_lazy("REVES", "Characteristics")
    title = _("Rate the seven characteristics")
    intro = _("Give one Excellent, three Good, two Average and one Weak.")
    body = "characters/reves/ratings.html"

    def prepare(self) -> None:
        choices = [(rating.value, RATINGS[rating]) for rating in reves.SPREAD]
        for key, word in CHARACTERISTICS.items():
            self.fields[key] = forms.ChoiceField(
                label=word,
                help_text=suggestions.USES[key],
                choices=choices,
                widget=forms.RadioSelect,
            )

    def check(self, answers: Answers) -> None:
        reves.check_ratings(_ratings(answers))

    def figures(self) -> Sequence[Figure]:
        given = {key: rating for key in CHARACTERISTICS if (rating := self.value(key, str))}
        most = reves.SPREAD
        return [
            Figure.of_allowance(RATINGS[rating], f"{most[rating] - left}/{most[rating]}", left)
            for rating, left in reves.ratings_left(given).items()
        ]


class Anecdotes(Step[reves.Tables]):
    key = "anecdotes"
    short = pgettext_lazy("REVES", "Anecdotes")
    title = _("Where do these strengths and this weakness come from?")
    intro = _("A sentence each is plenty. You can leave them empty, and tell them during play.")

    def prepare(self) -> None:
        ratings = _ratings(self.earlier)
        for key in reves.remarkable(ratings):
            self.fields[f"anecdote_{key}"] = forms.CharField(
                label=f"{CHARACTERISTICS[key]} · {RATINGS[ratings[key]]}",
                required=False,
                max_length=limits.TEXT,
                widget=forms.Textarea({"rows": 2}),
            )


class Advantages(Step[reves.Tables]):
    key = "advantages"
    short = pgettext_lazy("REVES", "Advantages")
    title = _("Spend five points of advantages")
    intro = _(
        "Name each one. The weapons, protection and vehicles taken here are the ones used in "
        "play. Points that you keep can be spent later."
    )
    body = "characters/reves/advantages.html"

    def prepare(self) -> None:
        choices = [("", "—"), *((kind.value, priced(kind)) for kind in reves.AdvantageKind)]
        for slot in SLOTS:
            label = gettext("Advantage %(number)s") % {"number": slot}
            self.fields[f"kind_{slot}"] = forms.ChoiceField(
                label=label, choices=choices, required=False
            )
            self.fields[f"name_{slot}"] = NameField(label=_("What is it called?"), required=False)

    @property
    def taken(self) -> dict[str, reves.Advantage]:
        return _advantages({name: self.value(name) for name in self.fields})

    @property
    def slots(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"kind_{slot}"], self[f"name_{slot}"]) for slot in SLOTS]

    def check(self, answers: Answers) -> None:
        taken = _advantages(answers)
        for slot, advantage in taken.items():
            if not advantage.name:
                self.add_error(f"name_{slot}", gettext("Give each advantage a name."))
        if not self.errors:
            reves.check_advantages(taken)

    def figures(self) -> Sequence[Figure]:
        left = reves.advantage_points_left(self.taken)
        return [Figure.of_allowance(pgettext_lazy("REVES", "Points left"), left, left)]


class Person(Identity[reves.Tables]):
    trade = NameField(
        label=TRADE, help_text=_("In your own words: smuggler, herbalist…"), required=False
    )

    def prepare(self) -> None:
        self.order_fields(["name", "trade"])


class RevesCreation(Creation[reves.Sheet, reves.Tables]):
    intro = _(
        "A REVES character fits any setting: seven ratings in plain words, a trade, and five "
        "points of advantages."
    )
    steps = (Ratings, Anecdotes, Advantages, Person)

    def suggestions(self, tables: reves.Tables) -> Sequence[Suggestion]:
        return [_suggestion(archetype) for archetype in reves.Archetype]

    def sheet(self, answers: Answers, tables: reves.Tables) -> reves.Sheet:
        anecdotes = {key: optional(answers, f"anecdote_{key}", str, "") for key in CHARACTERISTICS}
        ratings, advantages = _ratings(answers), _advantages(answers)
        return reves.create(ratings, needed(answers, "trade", str), advantages, anecdotes, tables)


def _suggestion(archetype: reves.Archetype) -> Suggestion:
    build, taken = reves.suggested_build(archetype), dict[str, str]()
    for slot, kind in zip(SLOTS, build.advantages, strict=False):
        taken |= {f"kind_{slot}": kind, f"name_{slot}": str(suggestions.NAMES[kind])}
    answers: dict[str, Mapping[str, Posted]] = {
        "ratings": build.ratings,
        "anecdotes": {},
        "advantages": taken,
    }
    return Suggestion(archetype, *suggestions.ARCHETYPES[archetype], answers)


CREATION = RevesCreation()
