import pytest

from campaigns.refusals import Refusal
from tests.sessions.features.draws.drawing import draw, show, table
from tests.sessions.features.fights.tracking import undo_with_dependents
from tests.sessions.features.notebook.lore.conftest import undo, write

BELL = "| 2d6 | What |\n|---|---|\n| 2 | Low |\n| 3-11 | 1d6 wolves |\n| 12 | High |"


@pytest.mark.parametrize(
    ("text", "face", "result"),
    [
        (BELL, 36, "High"),
        ("Intro.\n\n- Ada\n- Ben\n\nAfter.", 2, "Ben"),
        ("> [!gm] Rumours\n> {dice: d2}\n>\n> 1. Ada\n> 2. Ben", 2, "Ben"),
        ("## Sky (2d4)\n\n- a\n- b\n- c\n- d\n- e\n- f\n- g", 3, "b"),
        ("Meetings (d100)\n01–95 Nobody\n96–00 A ghost", 20, "A ghost"),
        ("| Year | What |\n|---|---|\n| 1850 | War |\n| 1901 | Peace |", 2, "1901 — Peace"),
        ("| Who | Where |\n|---|---|\n| Ada | Mill |\n| Ben | Well |", 1, "Ada — Mill"),
    ],
)
def test_any_table_or_list_of_a_page_is_drawn_from(gm, text, face, result):
    page = write(gm, title="Page", text=text)
    assert f'name="table" value="{table(gm, page)["table"]}"' in gm.get("page", page).text
    assert draw(gm, page, face).facts.text == result


def test_a_draw_is_the_gms_alone_until_it_is_shown_and_again_once_undone(gm, alice):
    page = write(gm, title="Night", text=BELL, everyone=True)
    screen = alice.screen()
    screen.receive()
    drawn = draw(gm, page, 2, 4)
    assert "4 wolves" in gm.get("table").text
    assert not drawn.can_reveal
    assert (screen.receive(), alice.log) == ("", [])
    assert "/do/draw/" not in alice.get("page", page).text

    show(gm, drawn)
    assert "4 wolves" in screen.receive()
    with pytest.raises(Refusal, match="already been shown"):
        show(gm, drawn)

    assert undo_with_dependents(gm, drawn) == ["draw-shown"]
    assert "wolves" not in alice.get("table").text
    assert "last-draw-title" not in gm.get("table").text


def test_the_last_draw_leaves_with_its_session_and_the_next_one_shows(gm):
    page = write(gm, title="Night", text=BELL)
    gm.do("open-session")
    draw(gm, page, 36)
    assert "last-draw-title" in gm.get("table").text
    gm.do("close-session")
    assert "last-draw-title" not in gm.get("table").text
    draw(gm, page, 36)
    assert "last-draw-title" in gm.get("table").text


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("- A well ||with HUSH-HUSH in it||.\n- x", "A well."),
        ("| d2 | a | b |\n|---|---|---|\n| 1 | Open | %%HUSH-HUSH%% |\n| 2 | x | y |", "Open"),
        (
            "| d2 | a | b |\n|---|---|---|\n| 1 | Open %%HUSH-HUSH | HUSH-HUSH%% |\n| 2 | x | y |",
            "Open",
        ),
        ("> [!secret] HUSH-HUSH\n> - Open <!-- HUSH-HUSH -->\n> - x", "Open"),
        ("- [[HUSH-HUSH|A woman]] waits {check: HUSH-HUSH 9}\n- x", "A woman waits"),
        ("- At [[Mill#HUSH-HUSH|the mill]]\n- x", "At [[Mill|the mill]]"),
        ("- Open ||{draw: HUSH-HUSH}||\n- x", "Open"),
        ("- Open {draw: HUSH-HUSH}\n- x", "Open one"),
        ("- Open\n  ||HUSH-HUSH\n  HUSH-HUSH||\n- x", "Open"),
    ],
)
def test_showing_a_draw_tells_no_secret_passage_and_no_hidden_target(gm, alice, text, told):
    write(gm, title="HUSH-HUSH", text="- one ||HUSH-HUSH||\n- two")
    write(gm, title="Mill", everyone=True)
    page = write(gm, title="HUSH-HUSH table", text=text)
    show(gm, draw(gm, page, *[1] * (1 + text.count("draw:"))))
    assert alice.log[0].data == {"who": None, "text": told}
    assert "HUSH-HUSH" not in alice.get("table").text + alice.get("journal").text


@pytest.mark.parametrize(
    "text", ["- ||Hidden||\n- x", "%%\n1. Hidden\n%%\n2. x", "- ||1 key||\n- x"]
)
def test_a_row_that_is_all_secret_cannot_be_shown(gm, text):
    with pytest.raises(Refusal, match="nothing that the players may read"):
        show(gm, draw(gm, write(gm, title="Page", text=text), 1))


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("| 1-3 | Wolf |\n| 3-6 | Bear |", "Rows “1-3 Wolf” and “3-6 Bear” overlap: both hold 3."),
        ("| 1-2 | Wolf |\n| 5-6 | Bear |", "a gap from 3 to 4, by row “5-6 Bear”."),
        ("| 1-2 | Wolf |\n| 3-7 | Bear |", "does not fit d6"),
    ],
)
def test_overlaps_and_gaps_are_named_on_the_page_for_the_gm(gm, alice, rows, fault):
    page = write(gm, title="Page", text=f"| d6 | What |\n|---|---|\n{rows}", everyone=True)
    assert fault in gm.get("page", page).text
    assert "draw-fault" not in alice.get("page", page).text
    with pytest.raises(Refusal, match=fault):
        draw(gm, page)


def test_a_row_draws_on_a_heading_and_on_a_page_even_once_it_is_renamed(gm):
    names = write(gm, title="Names", text="- Ada\n- Ben")
    text = "- {draw: Names} the {draw: Trades}\n- x\n\n## Trades\n\n- smith\n- cook"
    page = write(gm, title="People", text=text)
    write(gm, names, title="First names")
    assert draw(gm, page, 1, 2, 1).facts.text == "Ben the smith"


@pytest.mark.parametrize(
    ("row", "reason"), [("{draw: Loop}", "10 draws deep"), ("{draw: Void}", "draws on “Void”")]
)
def test_a_draw_that_cannot_end_is_refused_and_leaves_nothing(gm, row, reason):
    page = write(gm, title="Loop", text=f"- a {row}\n- b {row}")
    with pytest.raises(Refusal, match=reason):
        draw(gm, page)
    assert gm.log == []


@pytest.fixture
def deck(gm):
    page = write(gm, title="Deck", text="## Cards\n\n- A\n- B\n- C")
    gm.do("avoid-repeats", **table(gm, page), on=True)
    assert gm.log == []
    return page


def test_a_table_without_repeats_runs_out_and_is_filled_again(gm, deck):
    assert [draw(gm, deck, 1).facts.text for _ in range(3)] == ["A", "B", "C"]
    assert "Rows left: 0 of 3" in gm.get("page", deck).text
    with pytest.raises(Refusal, match="Every row of “Cards” has been drawn"):
        draw(gm, deck)
    assert draw(gm, deck, 2, refill=True).facts.text == "B"
    assert "Rows left: 2 of 3" in gm.get("page", deck).text


def test_undoing_one_draw_puts_its_row_back_and_no_other(gm, deck):
    first, _second = draw(gm, deck, 1), draw(gm, deck, 1)
    undo(gm, first)
    assert [draw(gm, deck, 1).facts.text for _ in range(2)] == ["A", "C"]


def test_rows_stay_out_when_their_table_is_edited_and_renamed(gm, deck):
    draw(gm, deck, 1)
    write(gm, deck, text="- x\n- y\n\n## Fates\n\n- A\n- New\n- B\n- C")
    assert draw(gm, deck, 1, rank=1).facts.text == "New"
    assert [draw(gm, deck, 1).facts.text for _ in range(2)] == ["x", "x"]


def test_a_table_that_has_left_its_page_is_refused(gm, deck):
    button = table(gm, deck)
    write(gm, deck, text="Nothing.")
    with pytest.raises(Refusal, match="no longer in its page"):
        gm.do("draw", **button)


def test_dice_in_a_sentence_above_a_list_are_not_its_die(gm):
    page = write(gm, title="Wolf", text="## Claws, for 1d6 damage\n\n1. Stalk\n2. Leap")
    assert "draw-fault" not in gm.get("page", page).text
    assert draw(gm, page, 2).facts.text == "Leap"


def test_a_list_of_tasks_is_no_table(gm):
    page = write(gm, title="To do", text="- [ ] Draw the map\n- [x] Name the inn")
    assert "/do/draw/" not in gm.get("page", page).text
