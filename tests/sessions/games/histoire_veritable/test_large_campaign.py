"""More leads than a page holds, and more non-player characters than any list shows."""

import re
from dataclasses import replace

import pytest

from rules import histoire_veritable as hv
from sessions.frame.journal.rows import AT_HAND
from sessions.frame.journal.storage import playing
from sessions.frame.screens.drawing import Drawing
from sessions.games.histoire_veritable.leads.case_file import PAGE
from sessions.games.histoire_veritable.leads.gm_actions import file_away
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.factories import make_character
from tests.sessions.games.histoire_veritable.conftest import ask, file_lead, health


@pytest.fixture
def leads(gm):
    """Two pages and two leads, all shown."""
    details = {"margin_2": hv.Detail(2, "Unfound")}
    filed = [
        FiledLead(title=f"Dossier {number}", shown=True, lead=hv.Lead(details))
        for number in range(2 * PAGE + 2)
    ]
    with playing(gm.board.seat) as play:
        for one in filed:
            file_away(play, one, "created")
    return [one.id for one in filed]


@pytest.fixture
def drawn(monkeypatch):
    """The fragments drawn since the list was last cleared."""
    keys, draw = [], Drawing._draw

    def noting(self, board, panel, subject):
        keys.append((panel.name, subject))
        return draw(self, board, panel, subject)

    monkeypatch.setattr(Drawing, "_draw", noting)
    return keys


def crowd(gm, *, hidden=False, **health):
    seat, sheet = gm.board.seat, replace(hv.quick_sheet(), **health)
    for number in range(AT_HAND + 1):
        make_character(seat, f"Guard {number}", sheet, npc=True, hidden=hidden)


def listed(text):
    return re.findall(r'<article id="lead-(\w+)"', text.replace('\\"', '"'))


def test_the_pages_of_the_case_file_hold_every_lead_the_newest_first(alice, leads):
    pages = [listed(alice.get("case-file", page=number).text) for number in (3, 2, 1)]
    assert pages == [leads[:2], leads[2:-PAGE], leads[-PAGE:]]
    assert listed(alice.get("case-file", page="no such page").text) == leads[-PAGE:]


def test_a_search_finds_only_what_its_reader_knows(gm, alice, leads):
    gm.do("give-detail", lead=leads[0], detail="margin_2")
    lead = file_lead(gm, "L’épée", notes="Forged", shown=True)
    hidden = file_lead(gm, "Épée cachée")

    def found(person, words):
        return listed(person.get("case-file", q=words).text)

    assert (found(alice, "EPEE"), found(gm, "EPEE")) == ([lead], [lead, hidden])
    assert (found(alice, "forged"), found(gm, "forged")) == ([], [lead])
    assert found(alice, "unfound") == [leads[0]]


def test_a_change_to_one_lead_draws_and_sends_no_other(gm, alice, leads, drawn):
    screen = alice.screen("case-file")
    screen.receive()
    gm.do("give-detail", lead=leads[-3], detail="margin_2")
    drawn.clear()
    assert listed(screen.receive()) == [leads[-3]]
    assert [subject for name, subject in drawn if name == "lead"] == [leads[-3]]
    gm.do("undo", event=gm.log[0].id)
    assert listed(screen.receive()) == [leads[-3]]


def test_a_lead_on_no_first_page_can_be_looked_into(alice, leo, leads):
    assert f'value="{leads[0]}"' in alice.get("act", "check").text
    alice.do("check", basis="history", lead=leads[0], dice=[1])
    assert alice.log[0].facts.text == ("Unfound",)


def test_a_wound_leaves_the_body_of_the_sheet_alone(gm, alice, leo, drawn):
    gm.do("health", characters=[leo], effect="damage", amount=3)
    screen = alice.screen()
    screen.receive()
    gm.do("health", characters=[leo], effect="heal", amount=1)
    drawn.clear()
    screen.receive()
    assert {"signs", "body"} & {name for name, _ in drawn} == {"signs"}


@pytest.mark.parametrize("freely", [False, True])
def test_a_requested_attack_reaches_a_target_who_is_in_no_list(gm, alice, leo, thug, freely):
    crowd(gm)
    request = ask(gm, leo, "ask-attack", target=thug, difficulty="very_easy")
    assert re.search(f'value="{thug.public_id}"[^>]*checked', alice.get("act", "attack").text)
    fields = {"target": thug} if freely else {"request": request, "character": leo}
    alice.do("attack", weapon="handgun", dice=[2], **fields)
    assert health(gm, thug)[0] < 6


def test_a_hidden_reserve_does_not_crowd_out_the_targets_in_sight(gm, leo, thug):
    crowd(gm, hidden=True)
    assert thug.public_id in gm.get("act", "ask-attack").text


def test_the_gm_can_search_for_a_target_when_all_those_at_hand_are_dead(gm, leo, thug):
    crowd(gm, pv=0, conscious=False, dead=True)
    form = gm.get("act", "ask-attack").text
    assert ('name="find"' in form, thug.public_id in form) == (True, False)
    assert thug.public_id in gm.post("act", "ask-attack", preview=1, find="thug").text
