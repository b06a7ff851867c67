"""Knowledge in tiers: the wider the margin of a success, the more of a source it opens."""

from collections.abc import Collection, Mapping

from rules.arguments import MAX_AMOUNT, instance, mapping, whole

CRITICAL = MAX_AMOUNT
"""The reach of a critical success, and the margin of a tier that nothing less opens."""


def reach_of(margin: int, *, success: bool, critical: bool = False) -> int | None:
    """How far a check reaches; None for a failure.

    House default: a critical success opens every tier, whatever its total.
    """
    whole(margin, "margin")
    if not success:
        return None
    return CRITICAL if critical else max(margin, 0)


def reached(
    tiers: Mapping[str, int], reach: int | None, known: Collection[str] = ()
) -> tuple[str, ...]:
    """The tiers within reach that are not `known` yet, by rising margin, then as listed."""
    margins = {key: whole(margin, "margin", 0) for key, margin in mapping(tiers, "tiers").items()}
    instance(known, Collection, "known")
    if reach is None:
        return ()
    within = (key for key, margin in margins.items() if margin <= whole(reach, "reach", 0))
    return tuple(sorted((key for key in within if key not in known), key=margins.__getitem__))
