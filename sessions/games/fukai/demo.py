"""A sample campaign of Fukai, played through the real actions."""

from pathlib import Path

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat
from rules import fukai
from sessions.features.demo import Actor, do
from sessions.features.notebook.vault.demo import write_notebook
from sessions.frame.journal.board import Board
from sessions.games.fukai import demo_map
from sessions.games.fukai.roads.demo import draw_roads
from sessions.games.fukai.towns.demo import stock_the_town
from sessions.games.fukai.typed import tables_at
from sessions.games.fukai.wayfaring import demo as travel

NAME = _("The Road of Spores")
NOTEBOOK = Path(__file__).with_name("demo_notebook")


def _hero(seat: Seat, name: str, kind: fukai.CharacterType) -> Actor:
    """Made from the suggested build of a type."""
    tables = tables_at(Board(seat))
    return Actor.hero(seat, name, fukai.create_from(fukai.suggested_build(kind, tables), tables))


def play(gm: Seat, players: list[Seat]) -> None:
    fighter = _hero(players[0], "Maëlle", fukai.CharacterType.ATTACK)
    tinker = _hero(players[1], "Tobias", fukai.CharacterType.TECHNIQUE)
    seer = _hero(players[2], "Sélène", fukai.CharacterType.MAGIC)
    do(gm, "open-session", label=gettext("The wreck in the orchard"))
    _morning(gm, fighter, tinker, seer)
    _wreck(gm, fighter, tinker, seer)
    _fight(gm, fighter, tinker, seer)
    write_notebook(gm, fighter.seat, NOTEBOOK)
    stock_the_town(gm)
    sheet, pins = demo_map.draw(gm, players)
    draw_roads(gm, sheet, pins)
    do(gm, "close-session")
    do(gm, "open-session", label=gettext("The way back to the forest"))
    travel.play(gm, players, sheet, pins)
    do(gm, "begin-day")
    fighter.answer(4, 3)
    tinker.answer(2, 3)
    seer.answer(4, 4)


def _morning(gm: Seat, fighter: Actor, tinker: Actor, seer: Actor) -> None:
    text = gettext("At dawn, a cargo airship lies in the orchard. Something scratches in its hold.")
    do(gm, "note", text=text)
    do(gm, "ask-condition")
    fighter.answer(5, 3)
    tinker.answer(2, 3)
    seer.answer(5, 7)
    seer.do("raise-attribute", attribute="INT")


def _wreck(gm: Seat, fighter: Actor, tinker: Actor, seer: Actor) -> None:
    everyone = [fighter.id, tinker.id, seer.id]
    do(gm, "ask", characters=everyone, common="notice", level="hard", secret=True)
    fighter.answer(2, 3)
    tinker.answer(4, 5)
    seer.answer(6, 5)
    hatch = {"common": "craft", "level": "very_hard", "purpose": gettext("Force the hatch")}
    tinker.do("check", 1, 1, **hatch)
    do(tinker.seat, "note", text=gettext("That spanner was my grandmother’s…"))
    tinker.do("check", wait_for_help=True, **hatch)
    seer.do("help", 3, 4, call=tinker.request.id, helped=tinker.id)
    tinker.answer(4, 3, concentration="both")


def _fight(gm: Seat, fighter: Actor, tinker: Actor, seer: Actor) -> None:
    name = gettext("Wounded wingworm")
    insect = Actor.npc(gm, label=name, count=1, die=6, pv=20, armour=1, shown=True)
    do(gm, "ask-initiative", 4, 3, characters=[fighter.id, tinker.id, seer.id], others=[insect.id])
    fighter.answer(3, 3)
    tinker.answer(1, 3)
    seer.answer(1, 2)
    do(gm, "next-turn")
    insect.do("attack", 5, 3, 4, target=fighter.id)
    do(gm, "next-turn")
    fighter.do("attack", 8, 8, 3, 4, weapon="ceramic_sword", target=insect.id)
    do(seer.seat, "note", text=gettext("Stop! It is only frightened. Let me try."))
    seer.do("oppose", opponent=insect.id, common="calm_creature")
    insect.answer(5, 4)
    seer.answer(3, 4, 7, 5, 2, 4)
    do(gm, "end-fight")
    text = gettext("The insect folds its wings. Someone will have to lead it back to the forest.")
    do(gm, "note", text=text)
    do(gm, "note", text=gettext("The airship was carrying its eggs."), hidden=True)
