"""Spells: learnt or written on a sheet, cast on someone, and ended."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

import msgspec
from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.forms.rendering import described
from campaigns.fukai.spell_table import MOST_STEPS
from campaigns.fukai.terms import UNTIL
from campaigns.values import Values, needed, optional
from characters.fukai.bounds import MAX_POINTS
from characters.fukai.display import does, lines
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from rules.fukai import Attribute, Effect, Sheet, Spell, Until
from sessions.features.characters.roster import record_edit
from sessions.features.fights.effects import MOST_ROUNDS, time_effect
from sessions.features.fights.game_rules import fight_of
from sessions.frame.actions.editing import Text
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import target_gone
from sessions.frame.journal.documents import join
from sessions.frame.journal.facts import Facts, Luck, Who
from sessions.frame.journal.play import Consequential, Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.list_actions import CrossOut, ListAction, OnEntry, Rewrite, Write
from sessions.games.fukai.typed import sheet_of, tables_at


class SpellAction(ListAction[Spell]):
    noun = "spell"

    @property
    def things(self) -> dict[str, Spell]:
        return sheet_of(self.character).spells

    def sheet_with(self, things: dict[str, Spell]) -> Sheet:
        return replace(sheet_of(self.character), spells=things)


class LearnSpell(SpellAction):
    name = "learn-spell"
    title = _("Add a spell")
    verb = _("Add")
    body = "sessions/fukai/sheet/learn_spell.html"

    row = fields.one_of(_("From the campaign’s list"))

    def prepare(self) -> None:
        super().prepare()
        rows = lines(tables_at(self.board).spells, tables_at(self.board))
        new = (row for row in rows if row.key not in self.things)
        self.offer("row", ((row.key, described(row.thing.name, row.does)) for row in new))

    def perform(self, play: Play) -> None:
        key = self.cleaned_data["row"]
        self.keep(play, {**self.things, key: tables_at(play).spells[key]})


class SpellFields(SpellAction):
    label = NameField(label=_("Name"))
    text = Text(label=_("Description"), rows=2)
    cost = fields.number(_("Cost in PE"), 0, MAX_POINTS, initial=2)
    attribute = fields.attribute(_("Attribute that it moves"), _("None"))
    steps = fields.number(
        _("By how many steps?"),
        -MOST_STEPS,
        MOST_STEPS,
        initial=Spell.steps,
        required=False,
        help_text=pgettext_lazy("Fukai", "1 turns a d6 into a d8, and −1 into a d4."),
    )
    until = forms.ChoiceField(
        label=pgettext_lazy("Fukai", "The steps last"),
        choices=list(UNTIL.items()),
        initial=Spell.until,
        required=False,
    )
    rounds = fields.number(
        pgettext_lazy("Fukai", "Rounds"),
        1,
        MOST_ROUNDS,
        required=False,
        help_text=pgettext_lazy("Fukai", "Cast in a fight, it ends after this many rounds."),
    )
    healing = fields.die(_("Die of PV that it heals"), _("None"))

    def build(self, values: Values) -> Spell:
        return Spell(
            name=needed(values, "label", str),
            cost=needed(values, "cost", int),
            attribute=optional(values, "attribute", Attribute),
            steps=optional(values, "steps", int, Spell.steps),
            healing=optional(values, "healing", int),
            until=optional(values, "until", Until, Spell.until),
            rounds=optional(values, "rounds", int),
            text=optional(values, "text", str, ""),
        )


class AddSpell(Write[Spell], SpellFields):
    name = "add-spell"
    title = _("Invent a spell")


class EditSpell(Rewrite[Spell], SpellFields):
    name = "edit-spell"
    title = _("Edit this spell")
    body = "sessions/fukai/sheet/edit_spell.html"

    def current(self) -> Values:
        same = ("text", "cost", "attribute", "steps", "until", "rounds", "healing")
        return {"label": self.thing.name, **{name: getattr(self.thing, name) for name in same}}


class RemoveSpell(CrossOut[Spell], SpellAction):
    name = "remove-spell"
    title = _("Remove this spell?")


class SpellCast(Consequential, frozen=True, kw_only=True):
    kind = "fukai.spell"
    heading = _("Spell")
    template = "sessions/fukai/sheet/spell_cast.html"
    is_roll = True

    target: Who
    casting: fukai.Casting
    """Without its cost, which for a non-player character is not the players' to know."""
    effect: str
    """The spell's own id, so that casting it again renews its effect and does not add to it."""
    regained: int | None = None
    """The PV that it really gave back, unless the target's sheet is a secret."""
    rounds: int | None = None
    """How long its effect lasts in a fight, if it ends by itself."""

    def restated(self, play: Play) -> Self:
        target = play.find(self.target.id)
        if not self.casting.healing or target is None or target.is_npc:
            return self
        healed = fukai.receive_spell(sheet_of(target), self.casting, self.effect)
        return msgspec.structs.replace(self, regained=healed.pv - sheet_of(target).pv)

    def unlanded(self) -> Self:
        return msgspec.structs.replace(self, regained=None)

    def stale(self, board: Board) -> str:
        return target_gone(board, self.target)

    def land(self, play: Play) -> None:
        if target := play.find(self.target.id):
            play.use(target, join(("effects", self.effect)))
            if self.casting.healing:
                play.use(target, "pv", "max_pv")
            target.sheet = fukai.receive_spell(sheet_of(target), self.casting, self.effect)
            if self.casting.spell.attribute:
                name, key = self.casting.spell.name, f"effects/{self.effect}"
                time_effect(play, target, name, self.rounds, on_sheet=key)

    def luck(self) -> tuple[Luck, ...]:
        sides, face = self.casting.spell.healing, self.casting.healing
        return (Luck(self.who, ((sides, face),)),) if sides and face else ()


class Castable(NamedTuple):
    caster: Character
    key: str
    name: str


def _castable(casters: Iterable[Character]) -> list[Castable]:
    return [
        Castable(caster, key, spell.name)
        for caster in casters
        for key, spell in sheet_of(caster).spells.items()
    ]


class Cast(Dice, OnEntry[Spell], SpellAction):
    name = "cast"
    title = _("Cast a spell")
    verb = _("Cast")
    body = "sessions/fukai/sheet/cast.html"
    menu = 23

    target = fields.one_of(_("On whom?"), required=False)
    rounds = fields.number(
        _("For how many rounds?"),
        1,
        MOST_ROUNDS,
        required=False,
        help_text=_("Leave empty for the spell’s own length."),
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        """The GM casts from a sheet, since any character may be the caster."""
        with board.calmly():
            return not board.is_gm and bool(_castable(board.playable))

    @property
    def other_spells(self) -> list[Castable]:
        mine = _castable([self.character] if self.board.is_gm else self.board.playable)
        return [one for one in mine if (one.caster, one.key) != (self.character, self.key)]

    def _open_on_first_spell(self) -> None:
        named = self.given("character")
        caster = self.board.readable(named) if named else None
        if spells := _castable(filter(None, [caster]) if named else self.board.playable):
            self.query = {"character": spells[0].caster.public_id, "spell": spells[0].key}

    def prepare(self) -> None:
        if not (self.is_bound or self.given("spell")):
            self._open_on_first_spell()
        OnEntry.prepare(self)
        super().prepare()
        self.targets = sorted(self.board.at_hand, key=lambda c: (c != self.character, c.is_npc))
        self.offer_characters("target", self.targets)
        self.initial["target"] = self.character.public_id
        self.intro = gettext("%(spell)s (%(effect)s). PE left: %(left)s.") % {
            "spell": self.thing.name,
            "effect": does(self.thing, tables_at(self.board)),
            "left": sheet_of(self.character).pe,
        }
        if not self.thing.healing:
            self.fields.pop("faces", None)
        if not (self.thing.attribute and fight_of(self.board)):
            del self.fields["rounds"]

    def roll(self, play: Play, roller: Roller) -> Facts:
        self.paid, casting = fukai.cast(sheet_of(self.character), self.key, roller=roller)
        self.receiver = play.find(self.cleaned_data["target"]) or self.character
        timed = "rounds" in self.fields
        return SpellCast(
            who=Who.of(self.character),
            target=Who.of(self.receiver),
            casting=replace(casting, spell=replace(casting.spell, cost=0)),
            effect=self.key,
            rounds=(self.value("rounds", int) or casting.spell.rounds) if timed else None,
        )

    def pay(self, play: Play) -> None:
        play.use(self.character, join(("spells", self.key)))
        before, self.character.sheet = sheet_of(self.character), self.paid
        # The spell's entry will go to the GM alone, and a sheet never changes unexplained.
        if self.receiver.hidden and self.paid != before:
            record_edit(play, self.character)


class EndEffect(OnEntry[Effect]):
    name = "end-effect"
    title = _("End this spell’s effect?")
    verb = _("End it")
    noun = "effect"

    @property
    def things(self) -> dict[str, Effect]:
        return sheet_of(self.character).effects

    def perform(self, play: Play) -> None:
        self.character.sheet = fukai.end_effect(sheet_of(self.character), self.key)
        record_edit(play, self.character)
