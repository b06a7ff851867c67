"""Bringing in a non-player character, and harming anyone."""

from django import forms

from characters.models import Character
from sessions.features.characters.health import HealthForm
from sessions.features.characters.npcs import NpcForm
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from tests.tiny_game import rules


class NewNpc(NpcForm[rules.Sheet]):
    score = forms.IntegerField(label="Traits", initial=1, min_value=0, max_value=rules.BEST_SCORE)

    def sheet(self) -> rules.Sheet:
        score = self.needed("score", int)
        return rules.Sheet(might=score, wits=score)


class Harmed(Facts, frozen=True, kw_only=True):
    kind = "lantern.harm"
    heading = "Harm"
    template = "lantern/harm.html"

    losses: tuple[tuple[Who, int], ...]


class Harm(HealthForm[int]):
    name = "harm"
    title = Harmed.heading
    gm_only = True

    points = forms.IntegerField(label="Points", min_value=1, max_value=rules.FULL_LIFE)

    def change(self, play: Play, character: Character) -> int:
        before = character.sheet_as(rules.Sheet)
        after = character.sheet = rules.harm(before, self.needed("points", int))
        play.use(character, "life")
        return before.life - after.life

    def entry(self, targets: tuple[Who, ...], tolls: tuple[int, ...]) -> Facts:
        return Harmed(losses=tuple(zip(targets, tolls, strict=True)))
