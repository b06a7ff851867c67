"""Leads: sources of information that give more, the higher the margin."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from rules import knowledge
from rules.arguments import instance, mapping, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.histoire_veritable.checks import CRITICAL_MARGIN, Check, check


@dataclass(frozen=True)
class Detail:
    """Found by a success of at least `margin`. One at margin 8 is a critical's extra.

    Once it is `found` the whole party knows it. Until then, only those in `known_by` do.
    """

    margin: int
    text: str = ""
    found: bool = False
    known_by: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        whole(self.margin, "margin", 0, CRITICAL_MARGIN)

    @property
    def extra(self) -> bool:
        return self.margin == CRITICAL_MARGIN

    def known_to(self, searchers: Collection[str]) -> bool:
        return self.found or any(searcher in searchers for searcher in self.known_by)

    def learnt(self, alone: str | None = None) -> "Detail":
        """Known to the party, or to one searcher `alone`."""
        if alone is None:
            return replace(self, found=True)
        return replace(self, known_by=(*self.known_by, alone))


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


def private_details(lead: Lead, searchers: Collection[str]) -> tuple[str, ...]:
    """The texts that these searchers know, and the party does not."""
    unfound = (detail for _, detail in ordered_details(lead) if not detail.found)
    return tuple(detail.text for detail in unfound if detail.known_to(searchers))


def veil_lead(lead: Lead, searchers: Collection[str]) -> Lead:
    """The lead as these searchers know it: the party's details, then those they keep to themselves.

    Every margin is 0, every id a mere rank, and no trace shows.
    """
    details = [Detail(0, text, found=True) for text in known_details(lead)]
    for _, detail in ordered_details(lead):
        if not detail.found and detail.known_to(searchers):
            knowers = tuple(searcher for searcher in detail.known_by if searcher in searchers)
            details.append(Detail(0, detail.text, known_by=knowers))
    ranked = {f"{rank:04}": detail for rank, detail in enumerate(details)}
    return Lead(ranked, destroyed=lead.destroyed)


def kept_details(lead: Lead, searcher: str, result: Check) -> tuple[str, ...]:
    """The ids that this check reaches, among the details that its searcher keeps from the party."""
    reached = (key for key in _reached(lead, result) if not lead.details[key].found)
    return tuple(key for key in reached if searcher in lead.details[key].known_by)


def reach_of(result: Check) -> int | None:
    return knowledge.reach_of(result.margin, success=result.success, critical=result.critical)


def _reached(lead: Lead, result: Check) -> tuple[str, ...]:
    tiers = {key: detail.margin for key, detail in ordered_details(lead)}
    return knowledge.reached(tiers, reach_of(result))


def rewrite_details(lead: Lead, details: Mapping[str, Detail]) -> Lead:
    """The GM's new details, each known to whoever knew it before.

    What is known follows its text to another margin. A text reworded in place stays known,
    but one written where another has just moved from is new.
    """
    wanted = {_words(detail) for detail in mapping(details, "details").values()}
    rewritten = {}
    for key, detail in details.items():
        earlier = [old for old in lead.details.values() if _words(old) == _words(detail)]
        if not earlier and key in lead.details and _words(lead.details[key]) not in wanted:
            earlier = [lead.details[key]]
        known_by = tuple(dict.fromkeys(searcher for old in earlier for searcher in old.known_by))
        rewritten[key] = replace(detail, found=any(old.found for old in earlier), known_by=known_by)
    return replace(lead, details=rewritten)


def _words(detail: Detail) -> tuple[str, ...]:
    return tuple(detail.text.casefold().split())


def reveal_detail(lead: Lead, detail: str) -> Lead:
    """The GM gives a detail away without a check."""
    if instance(detail, str, "detail") not in lead.details:
        raise RuleError("unknown_detail", detail=detail)
    return replace(lead, details={**lead.details, detail: lead.details[detail].learnt()})


def roll_search(lead: Lead, score: int, modifier: int = 0, *, roller: Roller) -> Check:
    if lead.destroyed:
        raise RuleError("lead_destroyed")
    return check(score, modifier, roller=roller)


def land_search(lead: Lead, result: Check, *, alone: str | None = None) -> tuple[Lead, Finding]:
    """A failure gives nothing and may leave traces; a critical one destroys the source.

    A success informs the party, unless it is that of one searcher `alone`.
    """
    if lead.destroyed:
        return lead, Finding(result)
    if not result.success:
        finding = Finding(result, traces=True, destroyed=result.critical)
        return replace(lead, traces=True, destroyed=result.critical), finding
    reached = _reached(lead, result)
    searchers = () if alone is None else (instance(alone, str, "alone"),)
    new = tuple(key for key in reached if not lead.details[key].known_to(searchers))
    found = {key: lead.details[key].learnt(alone) for key in new}
    return replace(lead, details=lead.details | found), Finding(result, reached, new)


def search(lead: Lead, score: int, modifier: int = 0, *, roller: Roller) -> tuple[Lead, Finding]:
    """Roll and land a search in one call."""
    return land_search(lead, roll_search(lead, score, modifier, roller=roller))
