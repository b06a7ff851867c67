"""Leads: sources of information that give more, the higher the margin."""

from dataclasses import dataclass, field, replace

from rules.arguments import instance, mapping, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.histoire_veritable.checks import CRITICAL_MARGIN, Check, check


@dataclass(frozen=True)
class Detail:
    """Found by a success of at least `margin`. One at margin 8 is a critical's extra."""

    margin: int
    text: str = ""
    found: bool = False

    def __post_init__(self) -> None:
        whole(self.margin, "margin", 0, CRITICAL_MARGIN)

    @property
    def extra(self) -> bool:
        return self.margin == CRITICAL_MARGIN


@dataclass(frozen=True)
class Lead:
    """Details by id. `traces` tells the GM that a failed search may have been noticed."""

    details: dict[str, Detail] = field(default_factory=dict)
    traces: bool = False
    destroyed: bool = False

    def __post_init__(self) -> None:
        for detail in mapping(self.details, "details").values():
            instance(detail, Detail, "details")


@dataclass(frozen=True)
class Finding:
    """One search: the ids of the details that it `reached`, and those of them that are `new`."""

    check: Check
    reached: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    traces: bool = False
    destroyed: bool = False


def ordered_details(lead: Lead) -> tuple[tuple[str, Detail], ...]:
    """Every detail with its id, by rising margin: the GM's view."""
    return tuple(sorted(lead.details.items(), key=lambda item: (item[1].margin, item[0])))


def known_details(lead: Lead) -> tuple[str, ...]:
    """All that the party may know: the texts found, which outlive the source, without margins."""
    return tuple(detail.text for _, detail in ordered_details(lead) if detail.found)


def reveal_detail(lead: Lead, detail: str) -> Lead:
    """The GM gives a detail away without a check."""
    if instance(detail, str, "detail") not in lead.details:
        raise RuleError("unknown_detail", detail=detail)
    return replace(
        lead, details={**lead.details, detail: replace(lead.details[detail], found=True)}
    )


def roll_search(lead: Lead, score: int, modifier: int = 0, *, roller: Roller) -> Check:
    if lead.destroyed:
        raise RuleError("lead_destroyed")
    return check(score, modifier, roller=roller)


def land_search(lead: Lead, result: Check) -> tuple[Lead, Finding]:
    """A failure gives nothing and may leave traces; a critical one destroys the source."""
    if lead.destroyed:
        return lead, Finding(result)
    if not result.success:
        finding = Finding(result, traces=True, destroyed=result.critical)
        return replace(lead, traces=True, destroyed=result.critical), finding
    reached = tuple(key for key, detail in ordered_details(lead) if detail.margin <= result.margin)
    new = tuple(key for key in reached if not lead.details[key].found)
    found = {key: replace(lead.details[key], found=True) for key in new}
    return replace(lead, details=lead.details | found), Finding(result, reached, new)


def search(lead: Lead, score: int, modifier: int = 0, *, roller: Roller) -> tuple[Lead, Finding]:
    """Roll and land a search in one call."""
    return land_search(lead, roll_search(lead, score, modifier, roller=roller))
