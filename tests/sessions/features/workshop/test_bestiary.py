import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from campaigns.pictures import reencode, store
from campaigns.refusals import Refusal
from characters.sheets import sheet_kind
from sessions.features.notebook.saving import save_page
from sessions.features.workshop import bestiary_file, shelves
from sessions.features.workshop.encounters import named_encounter
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.sources import find_sources, stock_of
from sessions.frame.journal.storage import playing
from tests.sessions.features.test_roster import picture
from tests.sessions.features.workshop.preparing import encounter, entry, on_stage, page_in

DOG = "stock-dust_dog"


def source(gm, key):
    return find_sources(gm.board, [key])[key]


def entries(gm):
    return [label.name for label in shelves.own_entries(gm.board)]


def send(gm, content, **fields):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    return gm.post("act", "import-bestiary", file=SimpleUploadedFile("b.json", raw), **fields)


@pytest.mark.parametrize(
    ("game", "count"), [("fukai", 21), ("histoire_veritable", 10), ("reves", 10)]
)
def test_the_stock_is_sound_in_both_languages_and_fills_no_notebook(gm, count):
    board, kind = gm.board, sheet_kind(gm.campaign.game)
    english = stock_of(board)
    with translation.override("fr"):
        french = stock_of(gm.board)
    for key, one in english.items():
        kind.check(one.sheet, board.tables)
        assert one.text != french[key].text
        assert rules_of(board).as_new(board, one.sheet) == one.sheet
    assert gm.get("bestiary").text.count("House values") == len(english) == count
    gm.do("bring-on", source=key, count=6)
    assert on_stage(gm) == [f"{one.name} {number}" for number in range(1, 7)]
    assert gm.board.cast[0].notes == one.text
    assert gm.pages == []


def test_numbers_carry_on_without_telling_of_the_hidden(gm, alice):
    gm.do("bring-on", source=DOG, count=2, hidden=True)
    gm.do("bring-on", source=DOG, count=2)
    gm.do("bring-on", source=DOG)
    assert on_stage(alice) == ["Dust dog 1", "Dust dog 2", "Dust dog 3"]
    assert len(set(on_stage(gm))) == 5


def test_an_edit_of_an_entry_reaches_the_next_copies_only(gm):
    wolf = entry(gm, "Wolf", pv=9, behaviour="Howls.")
    assert gm.log == []
    gm.do("bring-on", source=wolf)
    gm.do("edit-sheet", character=source(gm, wolf).character, max_pv=20)
    gm.do("bring-on", source=wolf)
    assert [(c.name, c.sheet.pv) for c in gm.board.cast] == [("Wolf", 9), ("Wolf 2", 20)]
    assert len(gm.log) == 2


def test_any_character_becomes_an_unhurt_entry(gm, alice, ann):
    alice.do("identity", character=ann, label="Ann", notes="My secret.")
    gm.do("adjust", character=ann, what="lose_pv", amount=5)
    made = source(gm, page_in(gm.do("make-entry", source=ann)))
    assert (made.name, made.text, made.sheet.pv, made.sheet.non_player) == ("Ann", "", 12, True)
    assert gm.sheet(ann).pv == 7


def test_an_adapted_stock_creature_takes_its_place_and_is_still_marked(gm):
    pack = encounter(gm, "Pack", (DOG, 3))
    own = page_in(gm.do("make-entry", source=DOG))
    assert "House values" in source(gm, own).text
    assert named_encounter(gm.board, pack).groups[0][0].key == own
    assert gm.get("bestiary", q="dust").text.count('class="card prepared"') == 1


def test_a_player_who_reads_the_page_gets_nothing_of_the_sheet(gm, alice):
    wolf = entry(gm, "Wolf", pv=97, behaviour="Howls.")
    with playing(gm.board.seat) as play:
        save_page(play, wolf, everyone=True)
    key = source(gm, wolf).character.public_id
    assert "97/97" in gm.get("page", wolf).text
    for page in (alice.get("page", wolf), gm.get("page", wolf, **{"as": alice.seat.public_id})):
        assert "Howls." in page.text
        assert "97/97" not in page.text
        assert key not in page.text


def test_entries_travel_to_another_campaign(gm, outsider, monkeypatch):
    monkeypatch.setattr(bestiary_file, "TURN_SECONDS", 0)
    wolf = entry(gm, "Wolf", pv=9, behaviour="Howls. ||Tame.||", tags="wood")
    entry(gm, "Bear", pv=30)
    model = source(gm, wolf).character.public_id
    gm.post("act", "identity", character=model, label="Wolf", portrait=picture())
    file = gm.get("export-bestiary").content

    assert send(outsider, file).url.endswith("imported=2&skipped=0")
    assert entries(outsider) == ["Bear", "Wolf"]
    there = source(outsider, shelves.own_entries(outsider.board)[1].key)
    assert (there.sheet.pv, there.text, there.tags) == (9, "Howls. ||Tame.||", ("wood",))
    assert there.character.portrait
    assert outsider.log == []

    outsider.do("edit-sheet", character=there.character, max_pv=50)
    assert send(outsider, file).url.endswith("imported=0&skipped=2")
    assert source(outsider, there.key).sheet.pv == 50
    send(outsider, file, overwrite_namesakes="on")
    assert (source(outsider, there.key).sheet.pv, entries(outsider)) == (9, ["Bear", "Wolf"])
    assert len(gm.get("export-bestiary", entry=wolf).json()["entries"]) == 1


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file["entries"][1]["sheet"].update(pv=-4), "entry 2, “Wolf”"),
        (lambda file: file["entries"][1].update(name=" "), "entry 2"),
        (lambda file: file["entries"][1].update(portrait="AAAA"), "entry 2, “Wolf”"),
        (lambda file: file["entries"][1].update(text="||a|| " * 1001), "secret passages"),
        (lambda file: file.update(game="reves"), "another game: REVES"),
        (lambda file: file.update(version=2), "newer Veillée"),
        (lambda file: file.update(format="veillee-character"), "not a Veillée bestiary"),
    ],
)
def test_a_file_with_one_fault_imports_nothing(gm, outsider, spoil, words):
    entry(gm, "Bear")
    entry(gm, "Wolf")
    file = gm.get("export-bestiary").json()
    spoil(file)
    answer = send(outsider, file)
    assert (answer.status_code, entries(outsider)) == (422, [])
    assert words in answer.text


def test_a_deleted_page_takes_its_entry_along_until_it_is_brought_back(gm):
    wolf = entry(gm, "Wolf")
    gm.do("delete-page", page=wolf)
    with pytest.raises(Refusal):
        gm.do("bring-on", source=wolf)
    gm.do("restore-page", page=wolf)
    assert entries(gm) == ["Wolf"]


def test_an_entry_travels_with_the_pictures_that_its_page_shows(gm, outsider, monkeypatch):
    wolf = entry(gm, "Wolf")
    with playing(gm.board.seat) as play:
        cover, lair, cut = (
            store(gm.campaign, reencode(picture(), size=8)).public_id for _ in "123"
        )
        embeds = {"lair.png": lair, "cut.png": cut}
        save_page(play, wolf, text="![[lair.png]]", pictures=[cover], embeds=embeds)
    file = gm.get("export-bestiary").json()
    send(outsider, file)
    (page,) = outsider.pages
    assert (len(page.pictures), list(page.embeds)) == (1, ["lair.png"])
    for key in (page.picture, page.embeds["lair.png"]):
        assert outsider.get("handout", key).status_code == 200

    del file["entries"][0]["pictures"], file["entries"][0]["embeds"]
    send(outsider, file, overwrite_namesakes="on")
    assert outsider.pages[0].pictures == page.pictures

    monkeypatch.setattr(bestiary_file, "LARGEST", 100)
    assert "Export a search or a tag at a time" in gm.get("export-bestiary").text


def test_renaming_its_sheet_renames_the_entry(gm):
    wolf = entry(gm, "Wolf")
    gm.do("identity", character=source(gm, wolf).character, label="Warg")
    assert (entries(gm), gm.log) == (["Warg"], [])
