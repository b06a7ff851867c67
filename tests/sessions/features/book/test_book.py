import io
import re
from base64 import b64decode
from collections import Counter

import pytest
from PIL import Image

from campaigns.pictures.storage import store
from characters.models import Character
from sessions.features.book.offline import Offline
from sessions.features.maps.points import Point
from sessions.features.maps.still import still
from sessions.features.story.stories import story_of
from sessions.games.fukai.travel.diary import trips
from sessions.models import Page
from tests.guards.groups import ID, Group
from tests.sessions.features.history.playing import note
from tests.sessions.features.maps.charting import new_map, new_pin, painted
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.games.fukai.conftest import asbel, hero  # noqa: F401

DATA = re.compile(r"data:image/[\w+]+;base64,([\w+/=]+)")
EVERYONE = {"for": "everyone"}


def book(person, **query):
    response = person.get("export-book", **query)
    assert response["Content-Disposition"].startswith("attachment")
    return b"".join(response.streaming_content).decode()


def body(person, **query):
    return book(person, **query).partition("</head>")[2]


def leads_to(html, words):
    """What stands just after the anchor of the link with these words."""
    anchor = re.search(rf'<a href="#([\w-]+)">{words}</a>', html)[1]
    return " ".join(re.sub("<[^>]*>", " ", html.partition(f'id="{anchor}">')[2]).split())


def picture(campaign, size, colour="teal"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "WEBP")
    return store(campaign, file.getvalue()).public_id


@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
def test_a_played_campaign_stands_without_the_site(db, game):
    group = Group(game).play_demo()
    for html in (book(group.gm), book(group.players[0]), book(group.gm, **EVERYONE)):
        html = DATA.sub("data:", html)
        ids = Counter(re.findall(r' id="([^"]*)"', html))
        addresses = set(re.findall(r'(?:href=|src=|action=|url\()"([^"]*)"', html))
        assert set(ids.values()) == {1}
        assert addresses <= {"data:", *(f"#{one}" for one in ids)}
        assert not re.search(r"<(script|form|button|input|link|img)\b| hx-|@import", html)
        assert not ID.search(html)
        assert all(one.name in html for one in group.gm.board.party)
        assert html.count('id="chapter-') == group.campaign.game_sessions.count() > 0
        assert html.count('id="journey-') == len(trips(group.gm.board))


def test_an_empty_campaign_is_a_cover_and_says_so(gm):
    assert "These pages are still blank" in book(gm)
    assert "<a " not in book(gm)


def test_each_copy_holds_what_its_reader_knows_and_says_whose_it_is(gm, alice, bob):
    write(gm, title="Mill", text="Flour. ||A corpse.||", everyone=True)
    gm.do("show-page", page=write(gm, title="Letter", text="Burn this."), readers=[alice.seat])
    write(bob, title="Doubts", text="I trust nobody.", private=True)
    marks = "Flour", "A corpse", "Burn this", "I trust nobody", "It holds secrets", "’s own copy"

    def found(person, **query):
        html = book(person, **query)
        return [int(mark in html) for mark in marks]

    assert found(gm) == [1, 1, 1, 0, 1, 1]
    assert found(alice) == [1, 0, 1, 0, 0, 1]
    assert found(bob) == [1, 0, 0, 1, 0, 1]
    assert found(gm, **EVERYONE) == found(bob, **EVERYONE) == [1, 0, 0, 0, 0, 0]


def test_secrets_leave_no_anchor_count_or_gap(gm, alice, asbel):  # noqa: F811
    mill = write(gm, title="Mill", text="See [[Cellar]] and [[Well]].", everyone=True)
    write(gm, title="Well", text="Deep.", everyone=True)
    sheet = new_map(gm)
    before = book(alice), book(gm, **EVERYONE)
    cellar = write(gm, title="Cellar", category="place")
    Page.objects.filter(public_id=cellar).update(picture=picture(gm.campaign, (50, 50)))
    write(gm, title="Attic", parent=mill)
    write(gm, mill, text="See [[Cellar]] and [[Well]].\n\n> [!secret]\n> # Rats\n> Many.")
    new_pin(gm, sheet, "Lair")
    Character(campaign=gm.campaign, name="Lurker", hidden=True, data=asbel.data).save()
    new_map(gm, "The underworld", shown=False)
    assert (book(alice), book(gm, **EVERYONE)) == before
    assert all(word in book(gm) for word in ("Attic", "Rats", "Lair", "Lurker", "The underworld"))


def test_links_lead_inside_the_book_or_are_only_words(gm):
    text = "[[Well|the well]], [[#Loft|upstairs]], [[Nowhere]], [out](https://example.org/)"
    write(gm, title="Mill", text=f"{text} <script>\n\n# Loft\nDusty.")
    write(gm, title="Well", text="Deep.")
    html = body(gm)
    assert leads_to(html, "the well").startswith("Well")
    assert leads_to(html, "upstairs").startswith("Loft Dusty.")
    assert ", Nowhere, out &lt;script&gt;" in html


def test_the_gms_buttons_are_left_out_and_dice_stay_in_their_sentence(gm):
    table = "| d2 | Weather |\n|---|---|\n| 1 | Rain |\n| 2 | Sun |"
    write(gm, title="Skies", text=table, tags=["table"])
    write(gm, title="Road", text="It takes {2d6} days, under [[Skies]].")
    html = body(gm)
    assert "Rain" in html
    assert "2d6" in html
    assert "Draw at random" not in html


def test_a_recap_is_read_once_in_its_chapter_with_the_cards(gm, alice, bob, asbel):  # noqa: F811
    gm.do("open-session")
    note(gm, "Dusk falls on the old mill, and the wind drops.")
    gm.do("close-session")
    session = gm.campaign.game_sessions.last()
    assert "Dusk falls" in book(bob)
    gm.do("edit-recap", session=session)
    (recap,) = story_of(gm.board, session).pages
    write(gm, recap.id, text="We lit a fire.")
    write(gm, title="Mill", text=f"As told [[{recap.title}|that night]].", everyone=True)
    alice.do("fill-card", session=session, voice="So cold.", wish="A duel", wish_for_gm=True)
    html = book(bob)
    assert html.count("We lit a fire.") == 1
    assert leads_to(html, "that night").startswith(str(session))
    assert "So cold." in html
    assert ["A duel" in book(one) for one in (gm, alice, bob)] == [True, True, False]


def test_a_picture_is_there_once_and_no_larger_than_a_page_needs(gm):
    shared, broken = picture(gm.campaign, (2400, 1200)), store(gm.campaign, b"RIFF").public_id
    for title in ("Mill", "Well"):
        page = Page.objects.filter(public_id=write(gm, title=title))
        page.update(picture=shared, more_pictures=[broken])
    html = body(gm)
    (data,) = DATA.findall(html)
    assert Image.open(io.BytesIO(b64decode(data))).size == (1200, 600)
    assert html.count('<use href="#picture-1"/>') == 1


def test_a_map_comes_with_its_picture_and_its_pins_lead_to_their_pages(gm):
    write(gm, title="Dunmere", text="A wet town.")
    new_pin(gm, new_map(gm, picture=painted()), "Dunmere")
    html = body(gm)
    assert len(DATA.findall(html)) == 1
    assert "A wet town." in leads_to(html, "<bdi>Dunmere</bdi>")[:60]


def test_a_pin_with_a_hidden_page_leads_where_it_would_without_one(gm, alice):
    region, town = new_map(gm), new_map(gm, "Streets")
    write(gm, title="Dunmere")
    pin = new_pin(gm, region, "Dunmere", leads_to=town.id)
    gm.do("show-pin", pin=pin.id, readers=["everyone"])
    assert pin.page
    assert leads_to(body(alice), "<bdi>Dunmere</bdi>").startswith("Streets")


def test_a_close_view_of_a_large_map_brings_its_tiles_once(gm):
    sheet = new_map(gm, picture=painted(2600, 600))
    close = still(gm.board, sheet, around=[Point(500, 5000)])
    offline = Offline(gm.campaign, {})
    first, second = offline.rewrite(close), offline.rewrite(close)
    tiles = [Image.open(io.BytesIO(b64decode(data))) for data in DATA.findall(first)]
    assert len(tiles) == close.count("<image") == second.count("<use") > 1
    assert all(tile.getpixel((5, 5))[0] > 150 for tile in tiles), "the left half is red"
    assert not DATA.search(second)


def test_a_characters_notes_are_for_its_player_and_the_gm(gm, alice, bob, asbel):  # noqa: F811
    asbel.notes = "I took the key."
    asbel.save(update_fields=["notes"])
    copies = book(gm), book(alice), book(bob), book(alice, **EVERYONE)
    assert ["I took the key." in html for html in copies] == [True, True, False, False]


def test_it_is_written_in_the_language_of_the_request(gm):
    response = gm.client.get(gm.url("export-book"), headers={"Accept-Language": "fr"})
    gm.client.get(gm.url("history"), headers={"Accept-Language": "en"})
    assert "Sommaire" in b"".join(response.streaming_content).decode()
