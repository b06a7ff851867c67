"""A sample campaign of Fukai, played through the real actions."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat
from rules import fukai
from rules.dice import Scripted
from sessions.features.characters.roster import bring_in
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request
from sessions.games.fukai.travel import demo as travel
from sessions.games.fukai.typed import tables_at

NAME = _("The Road of Spores")


def _do(seat: Seat, action: str, *dice: int, **fields: Any) -> None:
    perform(seat, action, form_data(**fields), roller=Scripted(dice))


class Hero:
    """A player and their character, made from the suggested build of a type."""

    def __init__(self, seat: Seat, name: str, kind: fukai.CharacterType) -> None:
        self.seat = seat
        with playing(seat) as play:
            sheet = fukai.create_from(fukai.suggested_build(kind, tables_at(play)), tables_at(play))
            self.id = bring_in(play, name=name, sheet=sheet, seat=seat).public_id

    @property
    def request(self) -> Request:
        return [r for r in Board(self.seat).all(Request) if r.awaits(self.id)][-1]

    def do(self, action: str, *dice: int, **fields: Any) -> None:
        _do(self.seat, action, *dice, character=self.id, **fields)

    def answer(self, *dice: int, **fields: Any) -> None:
        request = self.request
        self.do(request.action, *dice, request=request.id, **fields)

    def help(self, other: "Hero", *dice: int) -> None:
        self.do("help", *dice, call=other.request.id, helped=other.id)


def play(gm: Seat, players: list[Seat]) -> None:
    fighter = Hero(players[0], "Maëlle", fukai.CharacterType.ATTACK)
    tinker = Hero(players[1], "Tobias", fukai.CharacterType.TECHNIQUE)
    seer = Hero(players[2], "Sélène", fukai.CharacterType.MAGIC)
    _do(gm, "open-session", label=gettext("The wreck in the orchard"))
    _morning(gm, fighter, tinker, seer)
    _wreck(gm, fighter, tinker, seer)
    _fight(gm, fighter, tinker, seer)
    _do(gm, "close-session")
    _do(gm, "open-session", label=gettext("The way back to the forest"))
    travel.play(gm, players)
    _do(gm, "begin-day")
    fighter.answer(4, 3)
    tinker.answer(2, 3)
    seer.answer(4, 4)


def _morning(gm: Seat, fighter: Hero, tinker: Hero, seer: Hero) -> None:
    text = gettext("At dawn, a cargo airship lies in the orchard. Something scratches in its hold.")
    _do(gm, "note", text=text)
    _do(gm, "ask-condition")
    fighter.answer(5, 3)
    tinker.answer(2, 3)
    seer.answer(5, 7)
    seer.do("raise-attribute", attribute="INT")


def _wreck(gm: Seat, fighter: Hero, tinker: Hero, seer: Hero) -> None:
    everyone = [fighter.id, tinker.id, seer.id]
    _do(gm, "ask", characters=everyone, common="notice", level="hard", secret=True)
    fighter.answer(2, 3)
    tinker.answer(4, 5)
    seer.answer(6, 5)
    hatch = {"common": "craft", "level": "very_hard", "purpose": gettext("Force the hatch")}
    tinker.do("check", 1, 1, **hatch)
    _do(tinker.seat, "note", text=gettext("That spanner was my grandmother’s…"))
    tinker.do("check", wait_for_help=True, **hatch)
    seer.help(tinker, 3, 4)
    tinker.answer(4, 3, concentration="both")


def _fight(gm: Seat, fighter: Hero, tinker: Hero, seer: Hero) -> None:
    name = gettext("Wounded wingworm")
    _do(gm, "npc", label=name, count=1, die=6, pv=20, armour=1, shown=True)
    insect = Board(gm).at_hand[-1].public_id
    _do(gm, "ask-initiative", 4, 3, characters=[fighter.id, tinker.id, seer.id], others=[insect])
    fighter.answer(3, 3)
    tinker.answer(1, 3)
    seer.answer(1, 2)
    _do(gm, "next-turn")
    _do(gm, "attack", 5, 3, 4, character=insect, target=fighter.id)
    _do(gm, "next-turn")
    fighter.do("attack", 8, 8, 3, 4, weapon="ceramic_sword", target=insect)
    _do(seer.seat, "note", text=gettext("Stop! It is only frightened. Let me try."))
    seer.do("oppose", opponent=insect, common="calm_creature")
    _do(gm, "opposed", 5, 4, request=seer.request.id, character=insect)
    seer.answer(3, 4, 7, 5, 2, 4)
    _do(gm, "end-fight")
    text = gettext("The insect folds its wings. Someone will have to lead it back to the forest.")
    _do(gm, "note", text=text)
    _do(gm, "note", text=gettext("The airship was carrying its eggs."), hidden=True)
