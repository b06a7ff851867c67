"""What surrounds an entry's words: its sound, its portrait and its time."""

import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone, translation
from django.utils.dates import MONTHS, MONTHS_3, WEEKDAYS

from campaigns.templatetags.avatars import initials
from campaigns.templatetags.times import when
from config.translations import catalogued
from sessions.frame.screens.log import Shown, render_entry
from tests.sessions.features.history.playing import check
from tests.sessions.features.test_roster import picture


def sounds(person, count=1):
    return [Shown(entry, person.campaign).sound for entry in person.log[:count]]


@pytest.mark.parametrize(
    ("dice", "sound"), [((6, 6), "critical"), ((1, 1), "fumble"), ((5, 4), "dice")]
)
def test_a_public_roll_sounds_like_its_result(gm, alice, tess, dice, sound):
    check(alice, *dice, character=tess)
    assert sounds(gm) == sounds(alice) == [sound]


def test_a_blind_roll_looks_and_sounds_the_same_whatever_it_was(gm, alice, tess):
    seen = set()
    for dice in ((6, 6), (1, 1), (5, 4)):
        check(alice, *dice, character=tess, visibility="blind")
        assert sounds(gm, 2) == ["", "dice"]
        entry = alice.log[0]
        html = render_entry(entry, alice.campaign).replace(entry.id, "")
        seen.add(re.sub("<time.*</time>", "", html))
    assert len(seen) == 1


def test_a_critical_sounds_when_it_is_revealed(gm, alice, tess):
    hidden = check(alice, 6, 6, character=tess, visibility="blind")
    gm.do("reveal", event=hidden)
    assert sounds(alice) == ["critical"]


def test_a_note_is_silent(alice):
    alice.do("note", text='<span class="die d6">')
    assert sounds(alice) == [""]


def test_a_revealed_roll_does_not_give_away_a_hidden_portrait(gm, alice, stranger):
    gm.post("act", "identity", character=stranger.public_id, label="Stranger", portrait=picture())
    portrait = gm.board.find(stranger.public_id).portrait
    gm.do("reveal", event=check(gm, 2, 3, character=stranger, visibility="hidden"))
    assert portrait in render_entry(gm.log[1], gm.campaign)
    assert portrait not in alice.get("table").text + alice.get("journal").text

    screen = alice.screen()
    screen.receive()
    gm.do("show-character", character=stranger)
    assert portrait in screen.update()["entries"][0]
    assert portrait in alice.get("journal").text


def test_a_picker_shows_each_portrait_as_it_now_is(gm, tess):
    assert 'data-initials="T"' in gm.get("act", "presence").text
    gm.post("act", "identity", character=tess.public_id, label="Tess", portrait=picture())
    address = gm.url("portrait", tess.public_id, gm.board.find(tess.public_id).portrait)
    assert address in gm.get("act", "presence").text


@pytest.mark.parametrize(
    ("name", "letters"),
    [("éloïse", "É"), ("Jean-Marc de Kerr", "JK"), ("Soldier 12", "S12"), ("🐉", "🐉"), ("", "")],
)
def test_initials_tell_characters_apart(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize(
    ("language", "zone", "style", "words"),
    [
        ("fr", "Europe/Paris", "moment", "8 mars 2025 00:30"),
        ("fr", "America/Montreal", "weekday", "vendredi 7 mars 2025"),
        ("en", "America/Montreal", "time", "6:30 p.m."),
        ("fr", "UTC", "time", "23:30 UTC"),
    ],
)
def test_a_time_follows_the_readers_language_and_zone(language, zone, style, words):
    with translation.override(language), timezone.override(zone):
        assert f">{words}<" in when(datetime(2025, 3, 7, 23, 30, tzinfo=UTC), style)


def test_no_word_of_a_game_takes_the_place_of_a_month_or_a_day():
    calendar = {str(name) for names in (MONTHS, MONTHS_3, WEEKDAYS) for name in names.values()}
    assert not calendar & {message.id for _, message in catalogued() if not message.context}
