"""What a check is made on: a skill, a characteristic, or an average of several."""

from django import forms
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.typed import Choices
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from characters.histoire_veritable.reasons import REASONS
from characters.histoire_veritable.terms import DIFFICULTIES, signed
from rules import histoire_veritable as hv
from sessions.features.quick_checks import QuickForm
from sessions.frame.requests.shortcuts import Option
from sessions.games.histoire_veritable.rolls import Graded
from sessions.games.histoire_veritable.typed import tables_at

# No key of a table has a colon.
AVERAGE = ":average"

Groups = list[tuple[str, list[tuple[str, str]]]]


def _scores(tables: hv.Tables, sheet: hv.Sheet | None) -> dict[str, int]:
    return {**hv.sheet_skills(sheet, tables), **sheet.characteristics} if sheet else {}


def basis_options(tables: hv.Tables, sheet: hv.Sheet | None = None) -> list[Option]:
    """The skills, then the characteristics. With a sheet, each has its score."""
    scores = _scores(tables, sheet)
    names = {key: skill.name for key, skill in tables.skills.items()}
    names |= {key: str(word) for key, word in CHARACTERISTICS.items()}
    return [Option(str(key), name, str(scores.get(key, ""))) for key, name in names.items()]


def basis_choices(tables: hv.Tables, sheet: hv.Sheet | None = None) -> Groups:
    """With a sheet, each choice shows its score."""
    scores = _scores(tables, sheet)

    def choice(key: str, name: str) -> tuple[str, str]:
        return key, f"{name}\N{NO-BREAK SPACE}{scores[key]}" if scores else name

    skills = [choice(key, skill.name) for key, skill in tables.skills.items()]
    plain = [choice(key, f"{word} ({key})") for key, word in CHARACTERISTICS.items()]
    plain.append((AVERAGE, gettext("An average…")))
    return [
        (pgettext("Histoire Véritable", "Skills"), skills),
        (pgettext("Histoire Véritable", "Characteristics"), plain),
    ]


class Based(QuickForm, Graded):
    """A form that names what to check."""

    live = True
    quick_field = "basis"
    dial_field = "difficulty"

    basis = forms.ChoiceField(label=_("What is checked?"), required=False)
    averaged = forms.MultipleChoiceField(
        label=_("The average of two to four"),
        choices=[(key, key) for key in CHARACTERISTICS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def dial_options(self) -> list[Option]:
        return [
            Option(str(key), str(name), signed(hv.modifier_of(key)))
            for key, name in DIFFICULTIES.items()
        ]

    def offer_bases(self, choices: Choices) -> None:
        self.offer("basis", choices)
        self.default("basis", hv.Characteristic.PER.value)
        self.keep_choice("basis", str(REASONS["unknown_skill"]))
        if not self.averages:
            self.set_aside("averaged")

    @property
    def averages(self) -> bool:
        return bool(self.value("basis") == AVERAGE)

    @property
    def characteristics_checked(self) -> list[str]:
        """In the order of the sheet; empty for a skill."""
        chosen = self.several("averaged", str) if self.averages else [self.value("basis")]
        return [key for key in CHARACTERISTICS if key in chosen]

    @property
    def complete(self) -> bool:
        return not self.averages or 2 <= len(self.characteristics_checked) <= hv.MAX_AVERAGED

    def clean_averaged(self) -> list[str]:
        if not self.complete:
            raise forms.ValidationError(gettext("Choose two, three or four characteristics."))
        return self.characteristics_checked

    def basis_name(self) -> str:
        """The same in every language, since the journal keeps it."""
        keys = self.characteristics_checked
        if len(keys) > 1:
            return f"({' + '.join(keys)}) / {len(keys)}"
        return keys[0] if keys else tables_at(self.board).skill(self.needed("basis", str)).name
