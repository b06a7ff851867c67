"""A short campaign of sky smugglers, played through the real actions."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat
from rules import reves
from rules.dice import Scripted
from sessions.features.characters.roster import bring_in
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request

NAME = _("Smugglers of the Clouds")


def _do(seat: Seat, action: str, dice: Sequence[int] = (), **fields: Any) -> None:
    perform(seat, action, form_data(**fields), roller=Scripted(dice))


def _answer(seat: Seat, character: str, dice: Sequence[int], **fields: Any) -> None:
    request = Board(seat).all(Request)[-1]
    _do(seat, request.action, dice, request=request.id, character=character, **fields)


def _hero(seat: Seat, name: str, archetype: str, trade: str, tale: str, gear: list[str]) -> str:
    build = reves.suggested_build(archetype)
    best = max(build.ratings, key=lambda key: reves.rung(build.ratings[key]))
    taken = map(reves.Advantage, build.advantages, gear)
    advantages = {str(number): advantage for number, advantage in enumerate(taken, 1)}
    sheet = reves.create(build.ratings, trade, advantages, {best: tale})
    with playing(seat) as table:
        return bring_in(table, name=name, sheet=sheet, seat=seat).public_id


def _crew(players: list[Seat]) -> tuple[str, str, str]:
    captain = _hero(
        players[0],
        "Isaure",
        "captain",
        gettext("Airship captain"),
        gettext("Once talked a mutiny into scrubbing the deck."),
        [gettext("The Petrel"), gettext("Six loyal riggers"), gettext("Her mother’s sabre")],
    )
    scout = _hero(
        players[1],
        "Tancrède",
        "scout",
        gettext("Lookout and gunner"),
        gettext("Grew up in a lighthouse, counting distant sails."),
        [gettext("Long rifle"), gettext("Boathook"), gettext("Oilskin"), gettext("A tame crow")],
    )
    fighter = _hero(
        players[2],
        "Maëlle",
        "fighter",
        gettext("Former royal guard"),
        gettext("Learned to fence on a tightrope."),
        [gettext("Court sword"), gettext("Duelling pistol"), gettext("Dented cuirass")],
    )
    return captain, scout, fighter


def _npc(gm: Seat, **fields: Any) -> str:
    _do(gm, "npc", **fields)
    return Board(gm).at_hand[-1].public_id


def _on_the_quay(gm: Seat, players: list[Seat], crew: tuple[str, str, str]) -> None:
    captain = crew[0]
    _do(gm, "open-session", label=gettext("Trouble on the quay"))
    _do(gm, "note", text=gettext("Dusk at the sky docks. One crate is left to load, and it hums."))
    watch = gettext("Spot the patrol")
    _do(gm, "ask", characters=crew, characteristic="perception", label=watch, secret=True)
    for seat, hero, dice in zip(players, crew, ([4, 5], [1, 1], [6, 6]), strict=True):
        _answer(seat, hero, dice)
    sergeant = _npc(gm, label=gettext("Sergeant Brac"), gear=["contact_weapon"], shown=True)
    _do(players[0], "duel", opponent=sergeant, characteristic="appearance", against="perception")
    _answer(gm, sergeant, [5, 6, 2, 3])
    _do(gm, "note", text=gettext("“Turnips, you say? Turnips do not hum.” He draws."))
    _do(gm, "strike", character=sergeant, opponent=captain)
    _answer(players[0], captain, [1, 2, 3, 4], reply="dodge")
    _do(players[1], "shoot", opponent=sergeant, target="moving")
    _answer(gm, sergeant, [4, 5])
    _do(players[2], "strike", opponent=sergeant)
    _answer(gm, sergeant, [2, 2, 5, 4])
    _do(gm, "close-session")


def _in_the_storm(gm: Seat, players: list[Seat], crew: tuple[str, str, str]) -> None:
    captain, scout, _fighter = crew
    _do(gm, "open-session", label=gettext("Into the storm"))
    _do(gm, "heal", characters=[captain], levels=1, label=gettext("A night’s rest"))
    _npc(gm, label=gettext("The thing in the crate"), rating="superhuman", creature=True)
    hunter = _npc(
        gm,
        label=gettext("Lieutenant Vairon"),
        rating="good",
        vehicle="individual_vehicle",
        vehicle_name=gettext("The Customs Hornet"),
        shown=True,
    )
    _do(gm, "chase", pursuer=f"{hunter}:1", quarry=f"{captain}:1", quarry_gunner=scout)
    _do(gm, "chase-roll", [2, 2, 4, 5])
    _do(gm, "chase-move", role="pursuer", move="keep")
    _do(gm, "chase-order", role="pursuer", order="fire")
    _do(players[0], "chase-order", role="quarry", order="fire")
    _do(gm, "chase-roll", [5, 4], role="pursuer")
    _do(players[1], "chase-roll", [3, 2], role="quarry")
    _do(gm, "scene", difficulty="hard", label=gettext("The storm breaks"))
    _do(gm, "chase-roll", [3, 5], role="pursuer")
    _do(players[0], "chase-roll", [1, 3], role="quarry")


def play(gm: Seat, players: list[Seat]) -> None:
    """It ends in mid-chase, with the first player to choose the distance."""
    crew = _crew(players)
    _on_the_quay(gm, players, crew)
    _in_the_storm(gm, players, crew)
