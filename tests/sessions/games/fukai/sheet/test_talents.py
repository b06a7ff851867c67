import pytest

from campaigns.refusals import Refusal
from rules.fukai import Talent
from tests.sessions.games.fukai.sheet.browsing import OpenForm, undo


def test_a_talent_from_the_list_is_taken_once(alice, asbel):
    alice.do("add-talent", character=asbel, row="light_footed")
    assert alice.sheet(asbel).talents["light_footed"].checks == ("sneak", "dodge")
    with pytest.raises(Refusal):
        alice.do("add-talent", character=asbel, row="light_footed")


def test_a_talent_is_invented_edited_and_removed(gm, alice, asbel):
    alice.do("write-talent", character=asbel, label="Gunner", checks=["pilot"])
    [key] = alice.sheet(asbel).talents
    OpenForm(gm, "edit-talent", character=asbel.public_id, talent=key).send(bonus=2)
    alice.do("remove-talent", character=asbel, talent=key)
    assert alice.sheet(asbel).talents == {}
    undo(gm)
    assert alice.sheet(asbel).talents == {key: Talent(2, ("pilot",), "Gunner")}


def test_a_full_list_names_its_limit(alice, hero):
    learned = hero(alice, talents={str(n): Talent() for n in range(200)})
    with pytest.raises(Refusal, match="200"):
        alice.do("write-talent", character=learned, label="One more")
