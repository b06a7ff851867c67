"""How the site shows a Fukai sheet."""

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext

from characters.fukai import bounds, changes, display
from characters.sheets import Badge, Delta, Gauge, SheetKind
from rules import fukai
from rules.fukai import Alert, Sheet, Tables


class FukaiSheet(SheetKind[Sheet, Tables]):
    sheet_type = Sheet
    template = "characters/fukai/sheet.html"
    in_brief = "characters/fukai/in_brief.html"
    busy = frozenset({"pv", "pe", "fumble_points"})
    corners = {"alerts": ("pv", "pe"), "fumbles": ("fumble_points",)}
    acts_when_fallen = True

    def fallen(self, sheet: Sheet) -> str:
        return gettext("No PV left") if Alert.NO_PV in fukai.warnings(sheet) else ""

    def gauges(self, sheet: Sheet, tables: Tables) -> list[Gauge]:
        return [
            Gauge("pv", "PV", sheet.pv, sheet.max_pv),
            Gauge("pe", "PE", sheet.pe, sheet.max_pe, "energy"),
        ]

    def badges(self, sheet: Sheet, tables: Tables) -> list[Badge]:
        alerts = {Alert.NO_PV: gettext("No PV left"), Alert.NO_PE: gettext("No PE left")}
        badges = [Badge(alerts[alert], "bad") for alert in fukai.warnings(sheet)]
        badges += [Badge(status.label, "warn") for status in display.statuses(sheet, tables)]
        if sheet.condition is not None:
            badges.append(Badge(gettext("Condition %(value)s") % {"value": sheet.condition}))
        if sheet.fumble_points:
            text = pgettext("badge", "Fumble points: %(count)s") % {"count": sheet.fumble_points}
            badges.append(Badge(text))
        if sheet.may_raise or sheet.must_suffer:
            badges.append(Badge(gettext("A choice to make"), "accent"))
        if sheet.levels_due:
            badges.append(Badge(gettext("A level to take"), "accent"))
        return badges

    def context(self, sheet: Sheet, tables: Tables) -> Mapping[str, object]:
        return display.whole_sheet(sheet, tables)

    def check(self, sheet: Sheet, tables: Tables) -> None:
        bounds.check_sheet(sheet)

    def describe(self, delta: Delta) -> str:
        return changes.describe(delta)

    def subject(self, path: tuple[str, ...], tables: Tables) -> str:
        return display.status_name(path[1], tables) if path[0] == "statuses" and path[1:] else ""


SHEET = FukaiSheet()
