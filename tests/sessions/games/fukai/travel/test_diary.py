import pytest
from django.utils.html import strip_tags

from campaigns.refusals import Refusal


def test_each_day_writes_its_page(road):
    road.set_out(("plain", 45), ("marsh", 30))
    road.day(march=[2, 2])
    road.day(orientation=[1, 1])
    first, second = road.alice.get("diary", road.trip.id).context["pages"]
    assert [facts.story for facts, _ in first.lines][1:] == [
        "Plain, clear. The day’s difficulty is 6.",
        "Everyone is up. Condition: Asbel 7, Kushana 5.",
        "Kushana holds the course: 30\u00a0km covered.",
        "Behind Asbel the going is hard: each loses a quarter of their PV.",
        "Kushana makes a good camp: PV double, and all PE return.",
    ]
    assert first.lines[4][1] == [("Asbel", ["PV 20 → 15"]), ("Kushana", ["PV 8 → 6"])]
    assert (first.distance, second.distance) == ("30\u00a0km", "")


def test_a_player_s_words_neither_block_an_undo_nor_are_lost_by_it(road):
    road.set_out()
    road.day()
    road.day()
    road.alice.do("write-diary", day=2, text="The wind fell at noon.")
    road.gm.do("undo-travel-day")
    road.gm.do("undo-travel-day")
    html = road.page(road.bob)
    assert "The wind fell at noon." in html
    assert "holds the course" not in html


def test_each_writer_edits_only_their_own_words(road):
    road.set_out()
    for person, text in [(road.alice, "Dust."), (road.bob, "<b>Rain</b>"), (road.alice, "Sun.")]:
        person.do("write-diary", day=1, text=text)
    html = road.page(road.gm, "diary", road.trip.id)
    assert ("Dust." in html, "Sun." in html, "&lt;b&gt;Rain" in html) == (False, True, True)


def test_the_diary_is_still_read_and_written_after_the_end(road):
    road.set_out(("plain", 30, "Pejite"))
    road.day()
    trip = road.trip.id
    road.gm.do("end-journey")
    road.set_out()
    road.alice.do("write-diary", journey=trip, day=1, text="We made it.")
    html = road.page(road.bob, "diary", trip)
    assert "The party reaches Pejite." in html
    assert "We made it." in html
    assert road.bob.url("diary", trip) in road.page(road.bob)


@pytest.mark.parametrize("day", ["", "0", "2", "x", "9" * 5000])
def test_nobody_writes_on_a_page_that_is_not_there(road, day):
    road.set_out()
    with pytest.raises(Refusal, match="no such page"):
        road.alice.do("write-diary", day=day, text="Hm.")


def test_another_campaign_s_diary_is_not_found(road, outsider):
    road.set_out()
    assert outsider.get("diary", road.trip.id).status_code == 404


def test_the_diary_tells_of_statuses_taken_shrugged_off_and_ended(road, ohmu):
    road.set_out()
    road.gm.do("inflict", character=road.asbel, status="injured", difficulty=6)
    road.gm.do("inflict", character=ohmu, status="sick", difficulty=6)
    road.gm.do("begin-day")
    road.roll(road.asbel, [4, 3])
    road.roll(road.kushana, [1, 1])
    road.bob.do("suffer-status", character=road.kushana, status="weary")
    road.gm.do("problem", problem="sleepless_night", characters=[road.asbel])
    text = " ".join(strip_tags(road.page(road.gm, "diary", road.trip.id)).split())
    assert "Asbel now suffers from Injured · difficulty 6" in text
    assert "Asbel no longer Injured" in text
    assert "Kushana now suffers from Weary · difficulty 4" in text
    assert "shrugs off Overexcited, thanks to a condition of 7 · difficulty 7" in text
    assert "Ohmu" not in text


def test_the_diary_tells_of_a_status_picked_for_a_player(road):
    road.set_out()
    road.gm.do("play-days", dice=[4, 3, 1, 1, *[3, 3] * 3], choose="on")
    (status,) = road.sheets[1].statuses
    assert f"{status.title()} (4)" in road.page(road.alice, "diary", road.trip.id)


@pytest.mark.parametrize("then", ["", "Nothing happened."])
def test_words_withdrawn_leave_the_log_and_come_back_with_an_undo(road, then):
    road.set_out()
    road.alice.do("write-diary", day=1, text="Kushana snores.")
    road.bob.do("write-diary", day=1, text="Asbel hums.")
    screen = road.bob.screen()
    screen.receive()
    road.alice.do("write-diary", day=1, text=then, **{"initial-text": "Kushana snores."})
    assert "since been changed or taken out" in screen.receive()
    for person in (road.gm, road.bob):
        assert "snores" not in road.page(person, "table")
        assert "Asbel hums." in road.page(person, "table")
    assert not road.gm.campaign.events.filter(words__contains="snores").exists()
    road.gm.do("undo", event=road.gm.log[0].id)
    assert "Kushana snores." in road.page(road.bob, "table")


def test_words_that_the_gm_undoes_leave_the_players_log(road):
    road.set_out()
    road.alice.do("write-diary", day=1, text="Kushana snores.")
    road.gm.do("undo", event=road.gm.log[0].id)
    assert "snores" not in road.page(road.bob, "table")
