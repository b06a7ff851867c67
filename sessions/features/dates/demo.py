"""The demo's group is looking for its next evening. Its first player has yet to answer."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Seat
from sessions.features.dates.state import USUAL_HOURS, NextDate
from sessions.features.demo import do
from sessions.frame.journal.board import Board


def propose_evenings(gm: Seat, players: list[Seat]) -> None:
    rows: dict[str, str] = {}
    for row, days in enumerate((7, 8, 14)):
        rows |= {f"day{row}": str(timezone.localdate() + timedelta(days)), f"hour{row}": "20:00"}
    do(gm, "propose-dates", zone="Europe/Paris", hours=USUAL_HOURS, **rows)
    (date,) = Board(gm).all(NextDate)
    first, second, _third = date.asked
    for seat, evening in ((players[1], first), (players[1], second), (players[2], second)):
        do(seat, "answer-date", date=date.id, evening=evening, comes=True)
