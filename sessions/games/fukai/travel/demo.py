"""Three days on the road for the demonstration, through the real actions."""

from collections.abc import Callable
from fractions import Fraction

from django.utils.translation import gettext

from campaigns.forms.typed import Posted
from campaigns.models import Seat
from rules.dice import Seeded
from rules.fukai import Leg
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.requests.state import Request
from sessions.games.fukai.travel.leg_fields import as_fields

SEED = 7


def _route() -> dict[str, str]:
    return as_fields(
        [
            Leg("steppe", Fraction(60)),
            Leg("desert", Fraction(20), town=True, name=gettext("Salt Well")),
            Leg("toxic_forest_edge", Fraction(40)),
            Leg("mountain", Fraction(30), town=True, name=gettext("Highmill")),
        ]
    )


def _by_typed_legs(gm: Seat) -> None:
    start = {"origin": gettext("The valley"), "from_town": "on"}
    perform(gm, "plan-journey", form_data(transport="mount", **start, **_route()))


def play(gm: Seat, players: list[Seat], set_out: Callable[[Seat], None] = _by_typed_legs) -> None:
    """For a party that exists. It stops at the dawn of the fourth day."""
    roller, party = Seeded(SEED), Board(gm).present

    def do(seat: Seat, action: str, **fields: Posted) -> None:
        perform(seat, action, form_data(**fields), roller=roller)

    def everyone_answers() -> None:
        request = Board(gm).all(Request)[-1]
        for character in party:
            owner = next((seat for seat in players if seat.pk == character.seat_id), gm)
            do(owner, request.action, request=request.id, character=character.public_id)

    do(gm, "add-ship", label=gettext("The Dandelion"), transport="airship", resistance=4)
    set_out(gm)
    do(gm, "play-days", choose="on")
    first = gettext("We left before the mills woke. I turned round twice, and told nobody.")
    do(players[0], "write-diary", day=1, text=first)

    do(gm, "begin-day", weather="strong_wind")
    everyone_answers()
    do(gm, "problem", problem="sandstorm", characters=[one.public_id for one in party])
    everyone_answers()
    do(gm, "play-days", choose="on")
    second = gettext("Sand in the bread, sand in the map. The mounts found the way before we did.")
    do(players[-1], "write-diary", day=2, text=second)

    do(gm, "play-days", choose="on", weather="clear")
