import pytest

from campaigns.refusals import Refusal
from sessions.features.counters import state
from sessions.features.counters.state import Counter
from sessions.frame.screens.panels import SHARED_SCREEN
from tests.sessions.features.notebook.lore.conftest import undo, write


def make(gm, label="Alarm", **fields):
    gm.do("counter", label=label, **fields)
    return gm.board.all(Counter)[-1].id


def move(gm, counter, by):
    gm.do("move-counter", counter=counter, by=by)
    return gm.log[0]


def value(person):
    return person.board.one(Counter).value


def test_a_secret_counter_sends_players_nothing_until_it_is_made_public(gm, alice):
    screens = [alice.screen(), gm.screen(SHARED_SCREEN)]
    for screen in screens:
        screen.receive()
    counter = make(gm, segments=6)
    assert gm.log == []
    move(gm, counter, 2)
    assert [screen.receive() for screen in screens] == ["", ""]

    gm.do("counter", counter=counter, label="Alarm", segments=6, amount=2, public=True)
    assert all("2/6" in screen.receive() for screen in screens)
    assert (alice.log, alice.board.one(Counter).moves) == ([], {})
    assert "move-counter" not in alice.get("table").text


def test_each_move_is_undone_apart_from_the_others(gm, alice):
    counter = make(gm, amount=10, public=True)
    first, _second, _third = (move(gm, counter, by) for by in (-1, -3, 5))
    undo(gm, first)
    assert value(alice) == 12
    assert sum(entry.undone for entry in alice.log) == 1


def test_an_undo_takes_no_counter_below_zero(gm):
    counter = make(gm)
    up, _down = move(gm, counter, 1), move(gm, counter, -1)
    undo(gm, up)
    assert value(gm) == 0
    move(gm, counter, 1)
    assert value(gm) == 1


def test_old_moves_are_folded_and_still_undone(gm, monkeypatch):
    monkeypatch.setattr(state, "MOST_MOVES", 2)
    counter = make(gm)
    entries = [move(gm, counter, 1) for _ in range(3)]
    assert (value(gm), len(gm.board.one(Counter).moves)) == (3, 1)
    undo(gm, entries[-1])
    assert value(gm) == 2


def test_a_clock_says_that_it_is_full_and_goes_no_further(gm):
    counter = make(gm, segments=4, amount=3)
    assert move(gm, counter, 5).facts.warning == "The clock is full."
    with pytest.raises(Refusal, match="no further"):
        move(gm, counter, 1)


def test_a_value_typed_in_the_form_is_a_move_and_a_new_name_survives_its_undo(gm):
    counter = make(gm, amount=3)
    gm.do("counter", counter=counter, label="Water", amount=20)
    assert value(gm) == 20
    undo(gm, gm.log[0])
    assert (gm.board.one(Counter).name, value(gm)) == ("Water", 3)


def test_the_form_offers_to_remove_its_own_counter_and_none_when_it_is_new(gm):
    assert "/do/remove-counter/" not in gm.get("act", "counter").text
    counter = make(gm)
    form = gm.get("act", "counter", counter=counter).text
    assert f"/do/remove-counter/?counter={counter}" in form


def test_a_removed_counter_comes_back_by_an_undo(gm):
    counter = make(gm, amount=3)
    gm.do("remove-counter", counter=counter)
    with pytest.raises(Refusal, match="no longer in play"):
        move(gm, counter, 1)
    undo(gm, gm.log[0])
    assert value(gm) == 3


def test_two_counters_cannot_share_a_name(gm):
    make(gm, "Épée")
    with pytest.raises(Refusal, match="Another counter"):
        make(gm, "epee")


def test_a_page_starts_a_counter_then_moves_it_and_hides_it_from_players(gm, alice):
    page = write(gm, title="Plan", text="{clock: Alarm 4} [[Alarm]]", everyone=True)
    assert 'name="segments" value="4"' in gm.get("page", page).text
    make(gm, segments=4, amount=1)
    assert "1/4" in gm.get("page", page).text
    assert "1 → 2" in gm.get("page", page).text
    assert "1/4" not in alice.get("page", page).text


def test_a_link_fills_in_the_form_of_a_new_counter(gm):
    assert gm.get("act", "counter", daily=-1).context["form"]["daily"].value() == "-1"


def test_a_counter_changed_as_it_is_made_public_keeps_its_former_value_secret(gm, alice):
    counter = make(gm, amount=731)
    gm.do("counter", counter=counter, label="Alarm", amount=5, public=True)
    assert value(alice) == 5
    assert alice.log == []
