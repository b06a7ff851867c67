"""Dates as an iCalendar file. Hours are in UTC, which every calendar turns into its own."""

from collections.abc import Iterable
from datetime import UTC, timedelta

from icalendar import Calendar, Event

from campaigns.models import Campaign
from sessions.features.dates.state import NextDate
from sessions.frame.journal.board import Board

REFRESH = timedelta(hours=1)


def fixed_dates(board: Board) -> list[NextDate]:
    """Past ones too, or they would vanish from a calendar that subscribes."""
    return [date for date in (*board.finished(NextDate), *board.all(NextDate)) if date.fixed]


def download(campaign: Campaign, date: NextDate) -> bytes:
    """It bears no name, or some programs would make it a calendar of its own."""
    return bytes(_calendar(campaign, [date]).to_ical())


def feed(campaign: Campaign, dates: Iterable[NextDate]) -> bytes:
    calendar = _calendar(campaign, dates)
    calendar.add("name", campaign.name)
    calendar.add("x-wr-calname", campaign.name)
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    return bytes(calendar.to_ical())


def _calendar(campaign: Campaign, dates: Iterable[NextDate]) -> Calendar:
    calendar = Calendar()
    calendar.add("prodid", "-//Veillee//Next date//EN")
    calendar.add("version", "2.0")
    for date in dates:
        calendar.add_component(_event(campaign, date))
    return calendar


def _event(campaign: Campaign, date: NextDate) -> Event:
    """Its UID names no site, so it holds when the campaign moves to another."""
    starts = date.evenings[date.fixed].starts.astimezone(UTC)
    event = Event()
    event.add("uid", f"{date.id}@veillee")
    event.add("sequence", date.sequence)
    event.add("dtstamp", date.changed.astimezone(UTC))
    event.add("dtstart", starts)
    event.add("dtend", starts + timedelta(hours=date.hours))
    event.add("summary", campaign.name)
    event.add("status", "CANCELLED" if date.called_off else "CONFIRMED")
    if date.place:
        event.add("location", date.place)
    return event
