"""What the log says of the stage."""

from django.utils.translation import gettext_lazy as _

from sessions.frame.journal.facts import Facts, Who

ENTRIES = "sessions/workshop/log.html"


class CameOn(Facts, frozen=True, kw_only=True):
    kind = "came-on"
    heading = _("Arrival on stage")
    template = f"{ENTRIES}#came-on"
    icon = "log-in"
    revealable = False
    discloses = True

    targets: tuple[Who, ...]


class WentOff(Facts, frozen=True, kw_only=True):
    kind = "went-off"
    heading = _("Exit from the stage")
    template = f"{ENTRIES}#went-off"
    icon = "log-out"
    minor = True

    targets: tuple[Who, ...]
