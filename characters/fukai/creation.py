"""The steps that make a Fukai character."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.rendering import described
from campaigns.forms.typed import Posted
from campaigns.fukai.terms import ATTRIBUTES, TYPES
from campaigns.values import needed
from characters.creation import Creation, Figure, Identity, Step, Suggestion
from characters.creation.steps import Answers
from characters.fukai.creation_outfit import ChooseEquipment, ChooseTalents
from rules import fukai
from rules.fukai import Attribute, CharacterType, Sheet, Tables

USES: dict[str, StrOrPromise] = {
    "AGI": _("Running, dodging, moving unseen."),
    "DEX": _("Aiming, piloting, repairing, making camp."),
    "ESP": _("Willpower and empathy. It sets your PE."),
    "INS": _("Noticing, sensing danger, finding the way."),
    "INT": _("Knowing, reasoning, negotiating."),
    "VIG": _("Strength and endurance. It sets your PV."),
}


def _gift(kind: CharacterType, tables: Tables) -> str:
    gifts = {
        CharacterType.ATTACK: gettext(
            "You stand between the party and danger: +%(attack_pv)s PV, and +%(attack_damage)s "
            "to damage."
        ),
        CharacterType.TECHNIQUE: gettext(
            "You are quick and precise: +%(technique_initiative)s to initiative, and you gain "
            "more than others from concentrating on a check."
        ),
        CharacterType.MAGIC: gettext(
            "You hear what the forest says: +%(magic_pe)s PE, and spells to spend them on."
        ),
    }
    return gifts[kind] % vars(tables.creation)


class ChooseType(Step[Tables]):
    key = "type"
    short = _("Type")
    title = _("What is your place in the party?")
    intro = _(
        "Your type gives one lasting advantage. PV are your life, which blows and hard marches "
        "wear down. PE are your energy, which you spend to concentrate and to cast spells."
    )

    type = forms.ChoiceField(label=_("Type"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        cards = [(k.value, described(TYPES[k], _gift(k, self.tables))) for k in CharacterType]
        self.offer("type", cards)


class ChooseAttributes(Step[Tables]):
    key = "attributes"
    short = _("Attributes")
    title = _("What are you good at?")
    body = "characters/fukai/creation_attributes.html"

    def prepare(self) -> None:
        dice = fukai.creation_dice(self.tables)
        self.intro = gettext(
            "Each attribute is a die, and a check adds two of them: the bigger, the better. "
            "A die costs as many points as it has faces, and you have %(points)s to spend. "
            "To raise one, lower another."
        ) % {"points": fukai.points_to_spend(self.tables)}
        for attribute in Attribute:
            self.fields[attribute.value] = forms.TypedChoiceField(
                label=f"{ATTRIBUTES[attribute]} ({attribute})",
                help_text=USES[attribute],
                choices=[(sides, f"d{sides}") for sides in dice],
                coerce=int,
                initial=dice[(len(dice) - 1) // 2],
                widget=forms.RadioSelect,
            )

    def check(self, answers: Answers) -> None:
        fukai.validate_attributes(_attributes(answers), self.tables)

    def figures(self) -> list[Figure]:
        chosen = {name: sides for name in self.fields if (sides := self.value(name, int))}
        left = fukai.points_left(chosen, self.tables)
        pools = fukai.starting_pools(chosen, needed(self.earlier, "type", str), self.tables)
        return [Figure.points_left(left), Figure("PV", pools.pv), Figure("PE", pools.pe)]


def _attributes(answers: Answers) -> dict[str, int]:
    return {attribute.value: needed(answers, attribute, int) for attribute in Attribute}


def _suggestion(kind: CharacterType, tables: Tables) -> Suggestion:
    build = fukai.suggested_build(kind, tables)
    sheet = fukai.create_from(build, tables)
    titles = {
        CharacterType.ATTACK: gettext("The protector"),
        CharacterType.TECHNIQUE: gettext("The engineer"),
        CharacterType.MAGIC: gettext("The seer"),
    }
    talents = (tables.talents[key].name for key in build.talents)
    description = " · ".join([str(TYPES[kind]), f"{sheet.pv} PV", f"{sheet.pe} PE", *talents])
    answers: dict[str, Mapping[str, Posted]] = {
        ChooseType.key: {"type": kind.value},
        ChooseAttributes.key: build.attributes,
        ChooseTalents.key: {"talents": build.talents, "spells": build.spells},
        ChooseEquipment.key: {"equipment": build.equipment},
    }
    return Suggestion(kind.value, titles[kind], description, answers)


class FukaiCreation(Creation[Sheet, Tables]):
    intro = _(
        "You are a traveller at the edge of the toxic forest. The road, the weather and your own "
        "fatigue will test you more often than any blade."
    )
    steps = (ChooseType, ChooseAttributes, ChooseTalents, ChooseEquipment, Identity[Tables])

    def suggestions(self, tables: Tables) -> list[Suggestion]:
        return [_suggestion(kind, tables) for kind in CharacterType]

    def sheet(self, answers: Answers, tables: Tables) -> Sheet:
        talents, equipment = ChooseTalents.taken, ChooseEquipment.taken
        return fukai.create(
            _attributes(answers),
            needed(answers, "type", str),
            talents(answers, tables),
            equipment(answers, tables),
            tables,
            spells=ChooseTalents.spells_taken(answers, tables),
        )


CREATION = FukaiCreation()
