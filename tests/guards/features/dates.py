from datetime import timedelta

from django.utils import timezone

from campaigns import calendar_links
from campaigns.membership import add_seat
from campaigns.models import CalendarLink
from sessions.features.dates.state import planned
from tests.guards.groups import rolled_back
from tests.sessions.features.dates.planning import propose, set_date, tick

MEMBERS = "next-date download-date calendar-link revoke-calendar-link choose-zone"
BY_LINK = "calendar-feed"
NO_PAGE = "download-date calendar-link revoke-calendar-link choose-zone calendar-feed"
PLAYERS_ACTIONS = {None: "answer-date"}
GM_ACTIONS = {None: "propose-dates set-date fix-date call-off-date call-the-roll answer-date-for"}


def evening_in(days):
    return f"{timezone.now().date() + timedelta(days)} 20:00"


def furnish(group):
    return {"date": set_date(group.gm, evening_in(7)).id}


def plant(plot):
    """Bob's calendar link."""
    calendar_links.create(seat=plot.bob.seat)
    token = CalendarLink.objects.get(seat=plot.bob.seat).token
    plot.hidden_ids += [token, token[:16]]


def scenes(game, gm, player):
    if game != "reves":
        return
    if standing := planned(gm.board):
        gm.do("call-off-date", date=standing.id)
    propose(gm, evening_in(7), evening_in(8), where="Chez Bob")
    tick(player)
    with rolled_back():
        asked = f"?date={planned(gm.board).id}&seat={add_seat(gm=gm.seat, name='Papi').public_id}"
        yield gm, gm.url("act", "answer-date-for") + asked
    yield gm, gm.url("next-date")
    calendar_links.create(seat=player.seat)
    yield player, player.url("next-date")
    set_date(gm, evening_in(7))
    yield player, player.url("next-date")
    set_date(gm, f"{timezone.now() + timedelta(hours=2):%Y-%m-%d %H:%M}", zone="UTC")
    tick(player, comes=False)
    yield gm, gm.url("table"), gm.url("act", "call-the-roll")
    gm.do("call-the-roll")


def offers(board, chance):
    date = planned(board)
    for name in ("propose-dates", "set-date"):
        yield name, [{"day0": evening_in(chance.randint(1, 9)).split()[0]}]
    if date:
        yield "call-off-date", [{"date": date.id}]
        for name in ("answer-date", "fix-date"):
            yield name, [{"date": date.id, "evening": evening} for evening in date.asked]
        unmanned = board.campaign.seats.filter(user=None, removed=False)
        yield "answer-date-for", [{"date": date.id, "seat": seat.public_id} for seat in unmanned]
    soon = timezone.now() + timedelta(hours=2)
    yield "set-date", [{"day0": f"{soon:%Y-%m-%d}", "hour0": f"{soon:%H:%M}", "zone": "UTC"}]
