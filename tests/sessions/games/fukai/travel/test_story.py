import pytest
from django.utils import translation

from tests.sessions.features.story.reading import told
from tests.sessions.games.fukai.travel.test_ship import SKY, add, wreck


def test_a_wreck_is_told_without_naming_its_cause_twice(road, gm, bob):
    add(gm, resistance=3)
    road.set_out(SKY, transport="airship")
    road.morning()
    wreck(road)
    assert told(bob).endswith(": air pirates. Of Heron, only a wreck is left.")


def test_a_journey_with_no_name_is_given_none(road, gm, bob):
    gm.do("open-session")
    road.set_out(SKY, transport="airship")
    assert told(bob).endswith(" sets out on a journey of 900 km.")
    assert gm.campaign.events.get(kind="fukai.journey").facts["title"] == ""


@pytest.mark.parametrize("stored", ["", "Journey", "Voyage"])
@pytest.mark.parametrize(
    ("language", "story", "entry"),
    [
        ("en", " sets out on a journey of 900 km.", ": Journey, 900"),
        ("fr", " pour un voyage de 900 km.", ": Voyage, 900"),
    ],
)
def test_a_journey_has_no_name_in_either_language(road, gm, bob, stored, language, story, entry):
    gm.do("open-session")
    road.set_out(SKY, transport="airship")
    departure = gm.campaign.events.get(kind="fukai.journey")
    departure.facts["title"] = stored
    departure.save()
    with translation.override(language):
        assert told(bob).endswith(story)
        assert entry in bob.log[0].facts.story
