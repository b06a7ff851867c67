"""Time zones, for those who write a date and for those whose browser cannot tell theirs."""

from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

REGIONS = (
    "Africa",
    "America",
    "Antarctica",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


@cache
def _cities() -> list[str]:
    return sorted(name for name in available_timezones() if name.split("/")[0] in REGIONS)


def zone_choices(own: str) -> list[tuple[str, str]]:
    """The reader's own comes first, whatever old name their browser gives it."""
    return [(name, name.replace("_", " ")) for name in dict.fromkeys([own, "UTC", *_cities()])]


def instant(day: date, hour: time, zone: str) -> datetime:
    """By the offset of that day, not today's. An hour that is skipped or repeated is refused."""
    local = datetime.combine(day, hour.replace(second=0, microsecond=0), ZoneInfo(zone))
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise ValidationError(
            gettext(
                "The clocks change at this hour, so it is skipped or comes twice. Pick another."
            )
        )
    return local.astimezone(UTC)
