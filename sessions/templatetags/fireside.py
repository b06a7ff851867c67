"""Comments and reactions on the pages of the history. The live log holds none."""

from collections.abc import Iterable

from django import template
from django.template import Context

from campaigns.models import Seat
from sessions.features.fireside.commenting import readers_of
from sessions.features.fireside.favourites import pickable
from sessions.features.fireside.talk import Talk, talk_on
from sessions.features.history.paging import Moment

register = template.Library()


def _reader(context: Context) -> Seat:
    seat: Seat = context["request"].seat
    return seat


@register.simple_tag(takes_context=True)
def with_talk(context: Context, moments: Iterable[Moment]) -> list[tuple[Moment, Talk]]:
    said = talk_on(_reader(context), (moment.entry.id for moment in moments))
    return [(moment, said[moment.entry.id]) for moment in moments]


@register.inclusion_tag("sessions/fireside/entry.html", takes_context=True)
def talk_under(context: Context, moment: Moment) -> dict[str, object]:
    seat, entry, session = _reader(context), moment.entry, moment.session
    pickables = pickable(seat, session) if session and not seat.is_gm else None
    return {
        "campaign": seat.campaign,
        "is_gm": seat.is_gm,
        "reader": seat,
        "entry": entry,
        "talk": talk_on(seat, [entry.id])[entry.id],
        "session": session,
        "may_pick": pickables is not None and pickables.filter(public_id=entry.id).exists(),
        "readers": readers_of(entry),
    }
