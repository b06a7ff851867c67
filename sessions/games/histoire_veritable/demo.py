"""A demonstration: three investigators, two evenings, and a contract that was bought."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat
from rules import histoire_veritable as hv
from rules.dice import Scripted
from sessions.features.characters.roster import bring_in
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.typed import tables_at

NAME = _("The Valmont Affair")


def _do(seat: Seat, action: str, die: int | None = None, **fields: Any) -> None:
    perform(seat, action, form_data(**fields), roller=Scripted([die] if die else []))


def _investigator(
    seat: Seat, name: str, build: hv.Build, beauty: int, looks: str, **gear: Any
) -> str:
    with playing(seat) as play:
        choices = build.characteristics, build.profession, build.hobbies
        sheet = hv.equip(hv.create(*choices, beauty=beauty, tables=tables_at(play)), **gear)
        return bring_in(play, name=name, sheet=replace(sheet, looks=looks), seat=seat).public_id


def _spread(*scores: int) -> dict[str, int]:
    return {key.value: score for key, score in zip(hv.Characteristic, scores, strict=True)}


class Affair:
    def __init__(self, gm: Seat, players: list[Seat]) -> None:
        self.gm = gm
        self.press, self.bar, self.agency = players[:3]
        hobbies = {"weapons": 2, "law": 1, "politics": 1, "athletics": 1}
        build = hv.Build(_spread(2, 4, 3, 4, 4, 3), "journalist", hobbies)
        looks = gettext("A crumpled raincoat, and a notebook in every pocket.")
        self.journalist = _investigator(self.press, "Léo Marchand", build, 3, looks)
        build = hv.Build(_spread(1, 2, 3, 6, 4, 4), "lawyer", {"economics": 3, "eloquence": 1})
        looks = gettext("Never raises her voice, and never needs to.")
        self.lawyer = _investigator(self.bar, "Inès Carvalho", build, 5, looks)
        build = hv.Build(_spread(4, 4, 4, 1, 3, 4), "detective", {"unarmed": 3, "driving": 2})
        looks = gettext("A former boxer, who distrusts anything with a keyboard.")
        gear = {"weapons": ["handgun"], "armour": "leather_jacket"}
        self.detective = _investigator(self.agency, "Max Delorme", build, 2, looks, **gear)

    def lead(self, label: str, **fields: Any) -> str:
        _do(self.gm, "new-lead", label=label, **fields)
        return Board(self.gm).all(FiledLead)[-1].id

    def answer(self, seat: Seat, character: str, die: int) -> None:
        request = Board(seat).all(Request)[-1].id
        _do(seat, "check", die, request=request, character=character)

    def first_evening(self) -> None:
        gm = self.gm
        _do(gm, "open-session", label=gettext("The ring road contract"))
        _do(gm, "note", text=gettext("Valmont, a builder, stands trial for bribery in ten days."))
        accounts = self.lead(
            gettext("Valmont’s accounts"),
            summary=gettext("Eleven boxes, handed over with a bad grace."),
            margin_0=gettext("Three invoices for “advice” fall just before the council’s vote."),
            margin_3=gettext("They were paid to Orphée Conseil, a firm with no staff."),
            margin_8=gettext("Valmont’s signature on them is forged."),
            shown=True,
        )
        _do(self.press, "check", 1, basis="economics", lead=accounts)
        _do(self.bar, "check", 1, basis="economics", difficulty="unmissable", lead=accounts)
        computer = self.lead(
            gettext("The accountant’s computer"),
            margin_0=gettext("His diary has a lunch every Thursday, with “O.”"),
            margin_4=gettext("A deleted message names the deputy mayor."),
            shown=True,
        )
        _do(self.press, "check", 1, basis="science", lead=computer)
        _do(self.agency, "note", text=gettext("Move over. How hard can it be?"))
        _do(self.agency, "check", 6, basis="science", difficulty="arduous", lead=computer)
        _do(gm, "close-session")

    def second_evening(self) -> None:
        gm = self.gm
        _do(gm, "open-session", label=gettext("Level −3"))
        _do(gm, "npc", label=gettext("The man in the car park"), fighting=4, weapons="blade")
        thug = Board(gm).at_hand[-1].public_id
        watchers = [self.journalist, self.detective]
        _do(gm, "ask", characters=watchers, basis="PER", difficulty="hard", secret=True)
        self.answer(self.press, self.journalist, 5)
        self.answer(self.agency, self.detective, 2)
        _do(gm, "show-character", character=thug)
        _do(gm, "attack", 2, character=thug, weapon="blade", target=self.journalist)
        _do(self.agency, "attack", 1, weapon="fists", target=thug, difficulty="easy")
        _do(gm, "note", text=gettext("The man drops. A key card slips out of his sleeve."))
        self.lead(
            gettext("The deputy mayor’s villa"),
            margin_2=gettext("The safe holds the real invoices."),
            notes=gettext("Show it once they have read the key card."),
        )
        card = self.lead(
            gettext("A key card"),
            summary=gettext("White plastic, with a lyre printed on it."),
            margin_0=gettext("The lyre is the emblem of Orphée Conseil."),
            margin_2=gettext("It opens a gate in the hills, not an office."),
        )
        everyone = [self.journalist, self.lawyer, self.detective]
        _do(gm, "ask", characters=everyone, basis="resourcefulness", difficulty="easy", lead=card)


def play(gm: Seat, players: list[Seat]) -> None:
    affair = Affair(gm, players)
    affair.first_evening()
    affair.second_evening()
