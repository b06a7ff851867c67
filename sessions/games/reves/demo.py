"""A short campaign of sky smugglers, played through the real actions."""

from pathlib import Path

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat
from rules import reves
from sessions.features.demo import Actor, do
from sessions.features.notebook.vault.demo import write_notebook
from sessions.frame.journal.board import Board
from sessions.games.reves.chase.state import Pursuit

NAME = _("Smugglers of the Clouds")
NOTEBOOK = Path(__file__).with_name("demo_notebook")


def _hero(seat: Seat, name: str, archetype: str, trade: str, tale: str, gear: list[str]) -> Actor:
    build = reves.suggested_build(archetype)
    best = max(build.ratings, key=lambda key: reves.rung(build.ratings[key]))
    taken = map(reves.Advantage, build.advantages, gear)
    advantages = {str(number): advantage for number, advantage in enumerate(taken, 1)}
    sheet = reves.create(build.ratings, trade, advantages, {best: tale})
    return Actor.hero(seat, name, sheet)


def _crew(players: list[Seat]) -> tuple[Actor, Actor, Actor]:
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


def _on_the_quay(gm: Seat, captain: Actor, scout: Actor, fighter: Actor) -> None:
    do(gm, "open-session", label=gettext("Trouble on the quay"))
    do(gm, "note", text=gettext("Dusk at the sky docks. One crate is left to load, and it hums."))
    crew, watch = [captain.id, scout.id, fighter.id], gettext("Spot the patrol")
    do(gm, "ask", characters=crew, characteristic="perception", label=watch, secret=True)
    captain.answer(4, 5)
    scout.answer(1, 1)
    fighter.answer(6, 6)
    sergeant = Actor.npc(gm, label=gettext("Sergeant Brac"), gear=["contact_weapon"], shown=True)
    captain.do("duel", opponent=sergeant.id, characteristic="appearance", against="perception")
    sergeant.answer(5, 6, 2, 3)
    do(gm, "note", text=gettext("“Turnips, you say? Turnips do not hum.” He draws."))
    sergeant.do("strike", opponent=captain.id)
    captain.answer(1, 2, 3, 4, reply="dodge")
    scout.do("shoot", opponent=sergeant.id, target="moving")
    sergeant.answer(4, 5)
    fighter.do("strike", opponent=sergeant.id)
    sergeant.answer(2, 2, 5, 4)
    do(gm, "close-session")


def _in_the_storm(gm: Seat, captain: Actor, scout: Actor) -> None:
    do(gm, "open-session", label=gettext("Into the storm"))
    do(gm, "heal", characters=[captain.id], levels=1, label=gettext("A night’s rest"))
    Actor.npc(gm, label=gettext("The thing in the crate"), rating="superhuman", creature=True)
    hunter = Actor.npc(
        gm,
        label=gettext("Lieutenant Vairon"),
        rating="good",
        vehicle="individual_vehicle",
        vehicle_name=gettext("The Customs Hornet"),
        shown=True,
    )
    write_notebook(gm, captain.seat, NOTEBOOK)
    do(gm, "chase", pursuer=f"{hunter.id}:1", quarry=f"{captain.id}:1", quarry_gunner=scout.id)
    do(gm, "chase-roll", 2, 2, 4, 5)
    do(gm, "chase-move", role="pursuer", move="keep")
    do(gm, "chase-order", role="pursuer", order="fire")
    do(captain.seat, "chase-order", role="quarry", order="fire")
    do(gm, "chase-roll", 5, 4, role="pursuer")
    do(scout.seat, "chase-roll", 3, 2, role="quarry")
    do(gm, "scene", difficulty="hard", label=gettext("The storm breaks"))
    cutter = Actor.npc(
        gm,
        label=gettext("Captain Orsolle"),
        vehicle="collective_vehicle",
        vehicle_name=gettext("The Vigilant"),
    )
    (chase,) = Board(gm).all(Pursuit)
    do(gm, "chase-join", chase=chase.id, vehicle=f"{cutter.id}:1", distance="very_far")
    do(gm, "chase-roll", 3, 5, 4, 3, npcs=1)
    do(captain.seat, "chase-roll", 1, 3, role="quarry")


def play(gm: Seat, players: list[Seat]) -> None:
    """It ends in mid-chase, with the first player to choose the distance to two pursuers."""
    captain, scout, fighter = _crew(players)
    _on_the_quay(gm, captain, scout, fighter)
    _in_the_storm(gm, captain, scout)
