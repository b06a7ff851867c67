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
