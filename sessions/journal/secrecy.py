"""Revealing what was secret, and landing the consequences that waited for it."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.journal.facts import Facts, read
from sessions.journal.play import Play, veil
from sessions.models import Audience, Event


class Concealed(Facts, frozen=True, kw_only=True):
    """All that the table learns of a hidden roll: that there was one, and what it cost."""

    kind = "concealed"
    heading = _("Hidden roll")
    template = "sessions/entries/concealed.html"
    is_roll = True


class Settled(Facts, frozen=True, kw_only=True):
    """A hidden event's consequences, applied while the event itself stays hidden."""

    kind = "settled"
    heading = _("Consequences")
    template = "sessions/entries/settled.html"

    event: str

    def take_back(self, play: Play) -> None:
        event = play.campaign.events.get(public_id=self.event)
        event.held = True
        play.amend(event)


class Revealed(Facts, frozen=True, kw_only=True):
    kind = "revealed"
    heading = pgettext_lazy("noun", "Reveal")
    template = "sessions/entries/revealed.html"

    event: str
    of: str
    data: dict[str, Any]
    audience: str
    held: bool

    @property
    def shown(self) -> Facts:
        return read(self.of, self.data)

    def take_back(self, play: Play) -> None:
        event = play.campaign.events.get(public_id=self.event)
        veil(event, self.shown.veiled())
        event.audience, event.held, event.withdrawn = self.audience, self.held, True
        play.amend(event)


def reveal(play: Play, event: Event) -> None:
    """Show everyone the whole event. Its consequences land on the sheets as they now stand."""
    facts = read(event.kind, event.facts)
    revealed = Revealed(
        event=event.public_id,
        of=event.kind,
        data=event.facts,
        audience=event.audience,
        held=event.held,
    )
    play.depend_on(event.public_id)
    play.group = event.group
    # Revealing is the GM's own choice, even where the event names a hidden character.
    play.record(revealed).audience = Audience.ALL
    veil(event, facts)
    event.audience = Audience.ALL
    _release(play, event)


def settle(play: Play, event: Event) -> None:
    play.depend_on(event.public_id)
    play.group = event.group
    play.record(Settled(event=event.public_id))
    _release(play, event)


def _release(play: Play, event: Event) -> None:
    if event.held:
        event.held = False
        play.land(read(event.kind, event.facts))
    play.amend(event)
