import re

import pytest

from characters.models import Draft
from tests.characters.creation.guide import answer, confirm, figures, suggest

JOURNALIST = {"FOR": 2, "RAP": 4, "END": 3, "INT": 4, "VOL": 4, "PER": 3}
HOBBIES = {"hobby_weapons": 2, "hobby_law": 1, "hobby_politics": 1, "hobby_athletics": 1}


def scores(response):
    found = re.findall(r"data-skill=.*?<b>(\d)</b>", response.text, re.DOTALL)
    return [int(score) for score in found]


@pytest.fixture
def begun(alice):
    answer(alice, "characteristics", **JOURNALIST)
    answer(alice, "profession", profession="journalist")


def test_the_skills_follow_each_choice(alice):
    response = answer(alice, "characteristics", preview=1, **JOURNALIST)
    assert scores(response) == [1, 1, 2, 3, 1, 1, 0, 0, 1, 2, 0, 2]
    assert figures(response) == {"Points left": "0", "HP": "4"}
    response = answer(alice, "profession", preview=1, profession="journalist")
    assert scores(response) == [2, 2, 3, 4, 2, 3, 0, 0, 1, 2, 0, 2]
    response = answer(alice, "hobbies", preview=1, **HOBBIES)
    assert scores(response) == [3, 2, 4, 4, 2, 3, 2, 0, 1, 2, 1, 2]


@pytest.mark.parametrize(
    ("strength", "words"), [(1, "Still to place: 1"), (4, "To take back: 2"), (7, "no longer")]
)
def test_exactly_twenty_points_are_spent(alice, strength, words):
    response = answer(alice, "characteristics", **JOURNALIST | {"FOR": strength})
    assert (response.status_code, words in response.text) == (422, True)


def test_a_sixth_hobby_point_is_refused(alice, begun):
    assert "5 points at most" in answer(alice, "hobbies", hobby_arts=1, **HOBBIES).text


def test_a_hobby_past_six_is_refused_beside_its_skill(alice, begun):
    assert list(answer(alice, "hobbies", hobby_history=3).context["form"].errors) == [
        "hobby_history"
    ]


def test_going_back_checks_the_later_steps_again(alice, begun):
    answer(alice, "hobbies", hobby_history=2)
    answer(alice, "body")
    answer(alice, "name", name="Léo")
    assert alice.get("creation-step", "summary").status_code == 200
    answer(alice, "profession", profession="historian")
    assert alice.get("creation-step", "summary").url.endswith("/hobbies/")
    assert "No skill goes past 6" in alice.get("creation-step", "hobbies").text


def test_beauty_is_rolled_once_and_the_player_has_no_say(alice, begun):
    answer(alice, "hobbies")
    beauty = int(figures(alice.get("creation-step", "body"))["Beauty"])
    alice.post("create-character", start_over=1)
    suggest(alice, "lawyer")
    answer(alice, "name", name="Inès", beauty=beauty % 6 + 1)
    assert Draft.objects.get().rolled == {"beauty": beauty}
    assert confirm(alice).sheet.beauty == beauty


def test_gear_and_description_reach_the_sheet(alice, begun):
    answer(alice, "hobbies", **HOBBIES)
    answer(alice, "body", weapons="blade", armour="leather_jacket")
    answer(alice, "name", name="Léo", phobias="Dogs")
    sheet = confirm(alice).sheet
    assert (sheet.pv, sheet.phobias) == (4, "Dogs")
    assert (sheet.weapons, sheet.armour) == ({"blade": True}, "leather_jacket")


@pytest.mark.parametrize("profession", ["detective", "lawyer", "police", "journalist", "historian"])
def test_a_suggested_build_leaves_only_the_name(alice, profession):
    assert suggest(alice, profession).url.endswith("/name/")
    answer(alice, "name", name="Someone")
    assert confirm(alice).sheet.profession == profession
