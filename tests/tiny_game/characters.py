"""How the site shows a sheet, and guides its creation."""

from django import forms

from campaigns.values import Values, needed
from characters.creation import Creation, Identity, Step
from characters.plain_sheet import PlainSheet
from characters.sheets import Gauge
from tests.tiny_game import rules

TRAITS = {"might": "Might", "wits": "Wits"}


class LanternSheet(PlainSheet[rules.Sheet, None]):
    sheet_type = rules.Sheet
    labels = {**TRAITS, "life": "Life"}

    def gauges(self, sheet: rules.Sheet, tables: None) -> list[Gauge]:
        return [Gauge("life", "Life", sheet.life, rules.FULL_LIFE)]

    def fallen(self, sheet: rules.Sheet) -> str:
        return "" if sheet.life else "snuffed out"

    def check(self, sheet: rules.Sheet, tables: None) -> None:
        rules.validate(sheet)


class Gift(Step[None]):
    key = "gift"
    short = "Gift"
    title = "What is this character good at?"

    gift = forms.ChoiceField(label="Gift", choices=TRAITS, widget=forms.RadioSelect)


class LanternCreation(Creation[rules.Sheet, None]):
    intro = "You carry a lantern through the night."
    steps = (Gift, Identity[None])

    def sheet(self, answers: Values, tables: None) -> rules.Sheet:
        return rules.create(needed(answers, "gift", rules.Trait))
