"""Spells and their effects. All of it is a house default."""

from dataclasses import dataclass, replace

from rules.arguments import member, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.fukai.attributes import Attribute, require_die
from rules.fukai.guards import row, without
from rules.fukai.sheet import Effect, Sheet
from rules.fukai.tables import Spell, Until
from rules.fukai.vitals import harm, heal


@dataclass(frozen=True)
class Casting:
    """`healing` is the face of the spell's die, if it has one."""

    spell: Spell
    healing: int | None = None


def cast(caster: Sheet, spell_id: str, *, roller: Roller) -> tuple[Sheet, Casting]:
    """Pay the cost and roll any healing. `receive_spell` then applies it to its target."""
    spell = row(caster.spells, spell_id, "spell")
    if whole(spell.cost, "cost", 0) > caster.pe:
        raise RuleError("not_enough_pe", needed=spell.cost, held=caster.pe)
    healing = None if spell.healing is None else roller.face(require_die(spell.healing))
    return harm(caster, pe=spell.cost), Casting(spell, healing)


def receive_spell(target: Sheet, casting: Casting, effect_id: str) -> Sheet:
    """Effects under different ids add up; the same id replaces."""
    spell = casting.spell
    if spell.attribute is not None:
        effect = Effect(spell.attribute, spell.steps, spell.name, spell.until)
        target = add_effect(target, effect_id, effect)
    return heal(target, pv=casting.healing or 0)


def add_effect(sheet: Sheet, effect_id: str, effect: Effect) -> Sheet:
    member(Attribute, effect.attribute, "attribute")
    whole(effect.steps, "steps")
    return replace(sheet, effects={**sheet.effects, effect_id: effect})


def end_effect(sheet: Sheet, effect_id: str) -> Sheet:
    row(sheet.effects, effect_id, "effect")
    return replace(sheet, effects=without(sheet.effects, effect_id))


def ending_with_fight(sheet: Sheet) -> tuple[str, ...]:
    """The ids of the effects that a fight's end takes off."""
    return tuple(key for key, one in sorted(sheet.effects.items()) if one.until == Until.FIGHT)


def fade_overnight(sheet: Sheet) -> Sheet:
    """Only the effects that last until someone ends them see another day."""
    lasting = {key: one for key, one in sheet.effects.items() if one.until == Until.ENDED}
    return replace(sheet, effects=lasting)
