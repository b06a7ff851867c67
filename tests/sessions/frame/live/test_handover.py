"""A screen that comes back with its cursor goes on from what it holds."""

import re

import pytest

from campaigns.locking import locked, publish
from rules import fukai
from sessions.frame.live import handover
from sessions.frame.screens.drawing import Drawing
from tests.factories import make_character


def page_cursor(person):
    return re.search(r'data-cursor="(\w+)"', person.get("table").text)[1]


@pytest.fixture
def drawn(monkeypatch):
    names, draw = [], Drawing._draw

    def noting(self, board, panel, subject):
        names.append(panel.name)
        return draw(self, board, panel, subject)

    monkeypatch.setattr(Drawing, "_draw", noting)
    return names


def test_a_page_that_goes_live_is_sent_nothing_twice(alice, drawn):
    cursor = page_cursor(alice)
    drawn.clear()
    assert alice.screen(cursor=cursor).update().keys() == {"cursor"}
    assert drawn == []


def test_what_changed_between_the_page_and_its_stream_arrives(gm, alice):
    cursor = page_cursor(alice)
    gm.do("counter", label="Vivres", amount=4, public=True)
    (panel,) = alice.screen(cursor=cursor).update()["panels"]
    assert "Vivres" in panel


def test_a_secret_change_does_not_resend_the_forms_of_a_page(gm, alice):
    asbel = make_character(alice.board.seat, "Asbel", fukai.Sheet())
    gm.do("ask", characters=asbel, common="notice")
    screen = alice.screen(cursor=page_cursor(alice))
    screen.update()
    with locked(gm.campaign.pk) as campaign:
        publish(campaign)
    assert screen.receive() == ""


def test_a_cursor_hands_nothing_to_another_reader_or_language(gm, alice):
    assert alice.screen(cursor=page_cursor(gm)).update()["panels"]
    assert alice.screen(cursor=page_cursor(alice), language="fr").update()["panels"]


def test_a_hidden_tab_that_looks_in_draws_only_what_changed(gm, alice, drawn):
    first = alice.screen(poll="").update()
    gm.do("counter", label="Vivres", amount=4, public=True)
    drawn.clear()
    second = alice.screen(cursor=first["cursor"], poll=first["holds"]).update()
    assert drawn == ["counters"]
    assert len(second["panels"]) == 1


def test_only_the_latest_are_kept(alice, monkeypatch):
    monkeypatch.setattr(handover, "KEPT", 1)
    monkeypatch.setattr(handover, "_left", {})
    early, late = page_cursor(alice), page_cursor(alice)
    assert "panels" in alice.screen(cursor=early).update()
    assert "panels" not in alice.screen(cursor=late).update()
