import html
import re

import pytest

from campaigns.tables.edits import replace_rows
from campaigns.tables.storage import read_rows
from campaigns.tables.table import tables_for
from rules import histoire_veritable as hv
from sessions.frame.requests.state import Request
from sessions.frame.screens import log
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.factories import make_character

JOURNALIST = {"FOR": 2, "RAP": 4, "END": 3, "INT": 4, "VOL": 4, "PER": 3}
HOBBIES = {"weapons": 2, "law": 1, "politics": 1, "athletics": 1}
OFFICER = {"FOR": 3, "RAP": 3, "END": 4, "INT": 1, "VOL": 3, "PER": 6}


def journalist():
    """4 PV; history 4, law 3, weapons 2, unarmed 0."""
    return hv.create(JOURNALIST, "journalist", HOBBIES, beauty=3)


def officer():
    """4 PV; PER 6, weapons 6, history 0."""
    return hv.create(OFFICER, "police", {"weapons": 1}, beauty=4)


def file_lead(gm, label="The computer", **fields):
    gm.do("new-lead", label=label, **fields)
    return gm.board.all(FiledLead)[-1].id


def ask(gm, characters, action="ask", **fields):
    gm.do(action, characters=characters, **fields)
    return gm.board.all(Request)[-1].id


def health(gm, character):
    sheet = gm.sheet(character)
    return sheet.pv, "dead" if sheet.dead else "up" if sheet.conscious else "out"


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def told(person, newest=1):
    """What this person reads in the newest entries of the log."""
    entries = person.log[:newest]
    return words(" ".join(log.render_entry(entry, person.campaign) for entry in entries))


def cards(person):
    """The requests on this person's screen."""
    found = re.findall(r'<section id="request-.*?</section>', person.get("table").text, re.DOTALL)
    return words(" ".join(found))


@pytest.fixture
def game():
    return "histoire_veritable"


@pytest.fixture
def leo(alice):
    return make_character(alice.seat, "Léo", journalist())


@pytest.fixture
def nora(bob):
    return make_character(bob.seat, "Nora", officer())


@pytest.fixture
def thug(gm):
    """6 PV and no armour, in plain sight."""
    sheet = hv.quick_sheet(characteristics={"END": 6, "VOL": 6}, skills={"weapons": 5})
    return make_character(gm.seat, "Thug", sheet, npc=True)


@pytest.fixture
def rewrite(gm):
    """Change one of the GM's tables as the admin does."""

    def change(name, *, put=None, drop=None):
        table = tables_for(gm.campaign.game)[name]
        rows = {row["key"]: row for row in read_rows(gm.campaign.pk, table) if row["key"] != drop}
        if put:
            rows[put["key"]] = rows.get(put["key"], {}) | put
        replace_rows(seat=gm.seat, table=table, rows=list(rows.values()))

    return change
