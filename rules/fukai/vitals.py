"""PV and PE, always between zero and their maximum."""

from dataclasses import replace
from enum import StrEnum

from rules.arguments import whole
from rules.fukai.sheet import Sheet


class Alert(StrEnum):
    NO_PV = "no_pv"
    NO_PE = "no_pe"


def harm(sheet: Sheet, pv: int = 0, pe: int = 0) -> Sheet:
    return replace(
        sheet,
        pv=max(0, sheet.pv - whole(pv, "pv", 0)),
        pe=max(0, sheet.pe - whole(pe, "pe", 0)),
    )


def heal(sheet: Sheet, pv: int = 0, pe: int = 0) -> Sheet:
    return replace(
        sheet,
        pv=min(sheet.max_pv, sheet.pv + whole(pv, "pv", 0)),
        pe=min(sheet.max_pe, sheet.pe + whole(pe, "pe", 0)),
    )


def set_maxima(sheet: Sheet, max_pv: int, max_pe: int) -> Sheet:
    """Current values rise with their maxima, and fall only to stay within them."""
    raised = replace(sheet, max_pv=whole(max_pv, "max_pv", 1), max_pe=whole(max_pe, "max_pe", 0))
    return heal(raised, max(0, max_pv - sheet.max_pv), max(0, max_pe - sheet.max_pe))


def warnings(sheet: Sheet) -> tuple[Alert, ...]:
    """An empty pool has no effect of its own: the GM decides."""
    pools = ((Alert.NO_PV, sheet.pv), (Alert.NO_PE, sheet.pe))
    return tuple(alert for alert, left in pools if left <= 0)
