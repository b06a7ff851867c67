from fractions import Fraction

import pytest

from campaigns.games import GAMES
from campaigns.tables import dump_tables
from campaigns.tables.table import tables_for
from tests.campaigns.tables.pages import errors, in_play, listed, opened, save, send, words


@pytest.mark.parametrize("game", GAMES)
def test_every_table_opens_and_saving_a_row_untouched_changes_nothing(gm, game):
    before = dump_tables(gm.campaign)
    for table, rows in before.items():
        assert str(tables_for(game)[table].title) in words(gm.get("table-rows", table))
        assert save(gm, table, rows[-1]["key"]).status_code == 302
    assert dump_tables(gm.campaign) == before


def test_an_edit_applies_to_the_next_roll_and_tells_the_screens(gm):
    earlier, revision = in_play(gm), gm.campaign.revision
    save(gm, "landscapes", "marsh", name="Bog", multiplier="0,25")
    assert in_play(gm).landscapes["marsh"].multiplier == Fraction(1, 4)
    assert in_play(gm).landscapes["marsh"].name == "Bog"
    assert earlier.landscapes["marsh"].multiplier == Fraction(1, 2)
    assert gm.campaign.board_revision == revision + 1


def test_a_new_row_gets_a_key_of_its_own_and_the_place_asked_for(gm):
    save(gm, "weather", "rain", name="Drizzle")
    save(gm, "weather", name="Rain", modifier=2, position=1)
    assert list(in_play(gm).weather)[:3] == ["rain_2", "clear", "rain"]


@pytest.mark.parametrize(
    ("game", "table", "key", "changes", "field"),
    [
        ("fukai", "landscapes", "marsh", {"multiplier": "0"}, "multiplier"),
        ("fukai", "landscapes", "marsh", {"multiplier": "fast"}, "multiplier"),
        ("fukai", "landscapes", "marsh", {"difficulty": "9" * 30}, "difficulty"),
        ("fukai", "landscapes", "marsh", {"name": "PLAIN"}, "name"),
        ("fukai", "landscapes", "marsh", {"name": "x" * 101}, "name"),
        ("fukai", "transports", "cart", {"pace": 0}, "pace"),
        ("fukai", "problems", "rockfall", {"difficulty": ""}, "difficulty"),
        ("fukai", "problems", "rockfall", {"attributes_2": ""}, "attributes_1"),
        ("fukai", "problems", "rockfall", {"status": ""}, "status_difficulty"),
        ("fukai", "equipment", "tent", {"resistance": 2}, "resistance"),
        ("fukai", "equipment", "knife", {"damage": ""}, "damage"),
        ("fukai", "creation", "values", {"points": 50}, "points"),
        ("fukai", "creation", "values", {"min_die": 5}, "min_die"),
        ("fukai", "creation", "values", {"min_die": 10}, "max_die"),
        ("histoire_veritable", "skills", "law", {"characteristics": []}, "characteristics"),
        ("histoire_veritable", "professions", "police", {"bonuses_law": 7}, "bonuses_law"),
        ("reves", "thresholds", "good", {"hard": 9}, "hard"),
        ("reves", "thresholds", "good", {"easy": 13}, "easy"),
    ],
)
def test_nonsense_is_refused_beside_its_field(gm, table, key, changes, field):
    before = dump_tables(gm.campaign)
    assert list(errors(save(gm, table, key, **changes))) == [field]
    assert dump_tables(gm.campaign) == before


def test_two_edits_of_different_cells_both_hold(gm):
    first, second = opened(gm, "landscapes", "marsh"), opened(gm, "landscapes", "marsh")
    send(gm, "landscapes", "marsh", first | {"difficulty": 11})
    send(gm, "landscapes", "marsh", second | {"modifier": -1})
    marsh = in_play(gm).landscapes["marsh"]
    assert (marsh.difficulty, marsh.modifier) == (11, -1)


def test_two_edits_of_one_cell_show_both_texts_and_then_let_the_later_win(gm):
    late = opened(gm, "problems", "rockfall") | {"text": "Mine"}
    save(gm, "problems", "rockfall", text="Theirs", pv=9)
    conflict = send(gm, "problems", "rockfall", late)
    assert "Theirs" in errors(conflict)["text"]
    form = conflict.context["adminform"].form
    assert form["text"].value() == "Mine"
    send(gm, "problems", "rockfall", late | {"seen": form["seen"].value()})
    rockfall = in_play(gm).problems["rockfall"]
    assert (rockfall.text, rockfall.pv) == ("Mine", 9)


def test_the_history_keeps_who_changed_what_from_what(gm):
    save(gm, "landscapes", "marsh", difficulty=11)
    assert "Difficulty 10 → 11 Gaby" in words(gm.get("table-history", "landscapes", "marsh"))
    assert "→" not in words(gm.get("table-history", "landscapes", "plain"))


def test_what_a_gm_types_stays_text(gm):
    save(gm, "landscapes", "marsh", name="<script>x</script>")
    for page in (
        ("table-rows", "problems"),
        ("table-rows", "landscapes"),
        ("table-add", "problems"),
        ("table-history", "landscapes"),
    ):
        assert b"<script>x" not in gm.get(*page).content


def test_searching_for_epee_finds_the_accented_one(gm):
    save(gm, "equipment", "knife", name="Épée courte")
    assert [row.key for row in listed(gm, "equipment", q="epee")] == ["knife"]


def test_filtering_problems_by_landscape_keeps_those_that_happen_anywhere(gm):
    found = [row.key for row in listed(gm, "problems", by_landscapes="acid_sea")]
    assert found == ["homesickness", "acid_spray", "sleepless_night"]


@pytest.mark.parametrize(
    ("game", "table", "house"),
    [
        ("fukai", "weather", True),
        ("reves", "thresholds", True),
        ("histoire_veritable", "skills", False),
    ],
)
def test_house_values_are_marked_as_ours(gm, table, house):
    assert ("If you own the book" in words(gm.get("table-rows", table))) is house


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_a_new_skill_can_be_given_to_a_profession(gm):
    save(gm, "skills", name="Hacking", characteristics=["INT", "PER"], offset=-6)
    save(gm, "professions", "police", bonuses_hacking=2, bonuses_law="")
    assert in_play(gm).professions["police"].bonuses == {"weapons": 2, "athletics": 1, "hacking": 2}


@pytest.mark.parametrize("game", ["reves"])
def test_the_grid_takes_the_values_of_the_book_and_queries_a_likely_slip(gm):
    save(gm, "thresholds", "weak", easy=10)
    assert in_play(gm).threshold("weak", "easy") == 10
    assert "“Average” has a lower threshold" in words(gm.get("table-rows", "thresholds"))
    assert gm.get("table-add", "thresholds").status_code == 404


def test_the_travel_checks_are_credited_to_the_game(gm):
    page = words(gm.get("table-rows", "checks"))
    assert "DEX + INT From the game" in page
    assert "AGI + AGI House" in page


def test_a_talent_can_fit_attacks(gm):
    save(gm, "talents", name="Fencer", checks=["attack", "dodge"])
    assert in_play(gm).talents["fencer"].checks == ("attack", "dodge")
