"""Revealing what was secret, and landing the consequences that waited for it."""

from collections.abc import Iterable

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec.structs import asdict, replace

from campaigns.codec import JsonObject, encode
from sessions.frame.journal.facts import Facts, read
from sessions.frame.journal.play import Consequential, Play, veil
from sessions.models import Audience, Event


class Concealed(Facts, frozen=True, kw_only=True):
    """All that the table learns of a hidden roll: that there was one, and what it cost."""

    kind = "concealed"
    heading = _("Hidden roll")
    template = "sessions/entries/concealed.html"
    is_roll = True


class Settled(Consequential, frozen=True, kw_only=True):
    """A hidden event's consequences, applied while the event itself stays hidden."""

    kind = "settled"
    heading = _("Consequences")
    template = "sessions/entries/settled.html"

    event: str

    def take_back(self, play: Play) -> None:
        _cover(play.earlier(self.event), held=True)


class Quotation(msgspec.Struct, frozen=True, kw_only=True):
    """A revealed event, and how secret it was."""

    event: str
    of: str
    data: JsonObject
    audience: str
    held: bool
    author: str = ""

    @property
    def shown(self) -> Facts:
        return read(self.of, self.data)


class Revealed(Consequential, frozen=True, kw_only=True):
    kind = "revealed"
    heading = pgettext_lazy("noun", "Reveal")
    template = "sessions/entries/revealed.html"
    discloses = True
    revealable = False

    event: str
    of: str
    data: JsonObject
    audience: str
    held: bool
    author: str = ""
    along: tuple[Quotation, ...] = ()
    """The events revealed with it: a request's rolls."""

    @property
    def quotations(self) -> tuple[Quotation, ...]:
        first = Quotation(
            event=self.event,
            of=self.of,
            data=self.data,
            audience=self.audience,
            held=self.held,
            author=self.author,
        )
        return first, *self.along

    def take_back(self, play: Play) -> None:
        for quotation in self.quotations:
            event = play.earlier(quotation.event)
            _cover(event, held=quotation.held)
            event.audience, event.withdrawn = quotation.audience, True


def reveal(play: Play, event: Event, along: Iterable[Event] = ()) -> None:
    """Show everyone these whole events, in one entry.

    Their consequences land on the sheets as they now stand.
    """
    events = [event, *along]
    ids = [one.public_id for one in events]
    # Consequences that were applied beforehand are now told in the open, and must stay.
    applied = play.campaign.events.filter(kind=Settled.kind, undone=False, facts__event__in=ids)
    play.depend_on(*ids, *applied.values_list("public_id", flat=True))
    play.group = event.group
    revealed = Revealed(**asdict(_quoted(event)))
    entry = play.record(revealed)
    first, *others = [_open_up(play, one) for one in events]
    # Revealing is the GM's own choice, even where an event names a hidden character.
    entry.audience = Audience.ALL
    entry.facts = encode(replace(revealed, data=first.data, along=tuple(others)))


def settle(play: Play, event: Event) -> None:
    play.depend_on(event.public_id)
    play.group = event.group
    play.record(Settled(event=event.public_id))
    veil(event, _release(play, event).veiled())


def _cover(event: Event, *, held: bool) -> None:
    facts = read(event.kind, event.facts)
    if held and isinstance(facts, Consequential):
        facts = facts.unlanded()
    event.facts, event.held = encode(facts), held
    veil(event, facts.veiled())


def _quoted(event: Event) -> Quotation:
    return Quotation(
        event=event.public_id,
        of=event.kind,
        data=event.facts,
        audience=event.audience,
        held=event.held,
        author=event.author,
    )


def _open_up(play: Play, event: Event) -> Quotation:
    before = _quoted(event)
    event.audience, event.veiled = Audience.ALL, None
    if isinstance(facts := _release(play, event), Consequential):
        facts.disclose(play)
    play.account()
    return replace(before, data=event.facts)


def _release(play: Play, event: Event) -> Facts:
    facts = read(event.kind, event.facts)
    if event.held and isinstance(facts, Consequential):
        play.landing = Audience(event.audience)
        facts = facts.restated(play)
        event.facts, event.held = encode(facts), False
        play.land(facts)
    play.amend(event)
    return facts
