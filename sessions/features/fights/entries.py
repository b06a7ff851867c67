"""What the log says of a fight."""

from django.utils.translation import gettext_lazy as _

from sessions.features.fights.state import Disclosure
from sessions.frame.journal.facts import Facts, Who

ENTRIES = "sessions/fights/log.html"
DISCLOSURES = {
    Disclosure.WORD: _("Unhurt, hurt or down"),
    Disclosure.NOTHING: _("Nothing"),
    Disclosure.GAUGE: _("The exact gauge"),
}


class FightBegun(Facts, frozen=True, kw_only=True):
    kind = "fight-begun"
    heading = _("Start of a fight")
    template = f"{ENTRIES}#begun"
    icon = "swords"
    minor = True


class FightEnded(Facts, frozen=True, kw_only=True):
    kind = "fight-ended"
    heading = _("End of a fight")
    template = f"{ENTRIES}#ended"
    icon = "flag"
    minor = True


class Joined(Facts, frozen=True, kw_only=True):
    """With `who`, they share that fighter's initiative."""

    kind = "fight-joined"
    heading = _("New fighters")
    template = f"{ENTRIES}#joined"
    icon = "user-plus"
    minor = True

    targets: tuple[Who, ...]


class TakenOut(Facts, frozen=True, kw_only=True):
    kind = "fight-left"
    heading = _("Fighter taken out")
    template = f"{ENTRIES}#taken-out"
    minor = True


class Moved(Facts, frozen=True, kw_only=True):
    kind = "fight-moved"
    heading = _("Change in the order")
    template = f"{ENTRIES}#moved"
    minor = True


class Disclosed(Facts, frozen=True, kw_only=True):
    """Without `who`, it is about every enemy."""

    kind = "fight-disclosed"
    heading = _("What players see of an enemy")
    template = f"{ENTRIES}#disclosed"
    icon = "eye"
    minor = True

    disclosure: Disclosure

    @property
    def choice(self) -> str:
        return DISCLOSURES[self.disclosure].lower()


class TurnBegun(Facts, frozen=True, kw_only=True):
    kind = "fight-turn"
    heading = _("Turn in a fight")
    template = f"{ENTRIES}#turn"
    minor = True

    round: int
    mates: tuple[Who, ...] = ()
    """The others who share the turn."""


class Delayed(Facts, frozen=True, kw_only=True):
    kind = "fight-delayed"
    heading = _("Delayed turn")
    template = f"{ENTRIES}#delayed"
    minor = True


class EffectBegun(Facts, frozen=True, kw_only=True):
    kind = "fight-effect"
    heading = _("Timed effect")
    template = f"{ENTRIES}#effect-begun"
    revealable = False

    name: str
    rounds: int


class EffectEnded(Facts, frozen=True, kw_only=True):
    kind = "fight-effect-ended"
    heading = _("End of an effect")
    template = f"{ENTRIES}#effect-ended"
    revealable = False

    name: str
