"""A demonstration: three investigators, two evenings, and a contract that was bought."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.typed import Posted
from campaigns.models import Seat
from rules import histoire_veritable as hv
from sessions.features.demo import Actor, do
from sessions.features.notebook.vault.demo import write_notebook
from sessions.frame.journal.board import Board
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.typed import tables_at

NAME = _("The Valmont Affair")
NOTEBOOK = Path(__file__).with_name("demo_notebook")


def _investigator(
    seat: Seat,
    name: str,
    build: hv.Build,
    beauty: int,
    looks: str,
    weapons: Sequence[str] = (),
    armour: str | None = None,
) -> Actor:
    choices = build.characteristics, build.profession, build.hobbies
    sheet = hv.create(*choices, beauty=beauty, tables=tables_at(Board(seat)))
    equipped = hv.equip(sheet, weapons=weapons, armour=armour)
    return Actor.hero(seat, name, replace(equipped, looks=looks))


def _spread(*scores: int) -> dict[str, int]:
    return {key.value: score for key, score in zip(hv.Characteristic, scores, strict=True)}


class Affair:
    def __init__(self, gm: Seat, players: list[Seat]) -> None:
        self.gm = gm
        hobbies = {"weapons": 2, "law": 1, "politics": 1, "athletics": 1}
        build = hv.Build(_spread(2, 4, 3, 4, 4, 3), "journalist", hobbies)
        looks = gettext("A crumpled raincoat, and a notebook in every pocket.")
        self.journalist = _investigator(players[0], "Léo Marchand", build, 3, looks)
        build = hv.Build(_spread(1, 2, 3, 6, 4, 4), "lawyer", {"economics": 3, "eloquence": 1})
        looks = gettext("Never raises her voice, and never needs to.")
        self.lawyer = _investigator(players[1], "Inès Carvalho", build, 5, looks)
        build = hv.Build(_spread(4, 4, 4, 1, 3, 4), "detective", {"unarmed": 3, "driving": 2})
        looks = gettext("A former boxer, who distrusts anything with a keyboard.")
        self.detective = _investigator(
            players[2], "Max Delorme", build, 2, looks, ["handgun"], "leather_jacket"
        )

    def lead(self, label: str, **fields: Posted) -> str:
        do(self.gm, "new-lead", label=label, **fields)
        return Board(self.gm).all(FiledLead)[-1].id

    def first_evening(self) -> None:
        gm = self.gm
        do(gm, "open-session", label=gettext("The ring road contract"))
        do(gm, "note", text=gettext("Valmont, a builder, stands trial for bribery in ten days."))
        accounts = self.lead(
            gettext("Valmont’s accounts"),
            summary=gettext("Eleven boxes, handed over with a bad grace."),
            margin_0=gettext("Three invoices for “advice” fall just before the council’s vote."),
            margin_3=gettext("They were paid to Orphée Conseil, a firm with no staff."),
            margin_8=gettext("Valmont’s signature on them is forged."),
            shown=True,
        )
        self.journalist.do("check", 1, basis="economics", lead=accounts)
        self.lawyer.do("check", 1, basis="economics", difficulty="unmissable", lead=accounts)
        computer = self.lead(
            gettext("The accountant’s computer"),
            margin_0=gettext("His diary has a lunch every Thursday, with “O.”"),
            margin_4=gettext("A deleted message names the deputy mayor."),
            shown=True,
        )
        self.journalist.do("check", 1, basis="science", lead=computer)
        do(self.detective.seat, "note", text=gettext("Move over. How hard can it be?"))
        self.detective.do("check", 6, basis="science", difficulty="arduous", lead=computer)
        do(gm, "close-session")

    def second_evening(self) -> None:
        gm = self.gm
        do(gm, "open-session", label=gettext("Level −3"))
        thug = Actor.npc(gm, label=gettext("The man in the car park"), fighting=4, weapons="blade")
        watchers = [self.journalist.id, self.detective.id]
        do(gm, "ask", characters=watchers, basis="PER", difficulty="hard", secret=True)
        self.journalist.answer(5)
        self.detective.answer(2)
        thug.do("show-character")
        thug.do("attack", 2, weapon="blade", target=self.journalist.id)
        self.detective.do("attack", 1, weapon="fists", target=thug.id, difficulty="easy")
        write_notebook(gm, self.journalist.seat, NOTEBOOK)
        do(gm, "note", text=gettext("The man drops. A key card slips out of his sleeve."))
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
        everyone = [self.journalist.id, self.lawyer.id, self.detective.id]
        do(gm, "ask", characters=everyone, basis="resourcefulness", difficulty="easy", lead=card)


def play(gm: Seat, players: list[Seat]) -> None:
    affair = Affair(gm, players)
    affair.first_evening()
    affair.second_evening()
