import re

import pytest
from django.utils.html import strip_tags

from campaigns.pictures import store
from campaigns.refusals import Refusal
from sessions.features.archive.importing import import_campaign
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.passage_labels import initials
from sessions.features.notebook.search import find
from sessions.features.notebook.versions import versions_of
from sessions.features.seats.merging import merge_seats
from sessions.frame.journal.board import Board
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.notebook.writing import read, titles, write

TEXT = "She limps ||since the fall||.\n\n> [!secret] Kin {INT 9}\n> Lio’s sister, %%a spy%%."
RANDOM = re.compile(r'(?<=value=")\w{16,}|(?<=CSRFToken": ")\w+|data-cursor="[^"]*"')


@pytest.fixture
def page(gm, alice, bob):
    return write(gm, title="Captain", text=TEXT, everyone=True)


def reveal(gm, page, rank, *readers):
    seats = [person.seat for person in readers] or ["everyone"]
    gm.do("reveal-passage", page=page.id, passage=page.passages[rank].id, readers=seats)
    return gm.log[0].id


def known(person, page):
    return re.findall("fall|sister|spy|INT", read(person, page))


def test_one_passage_is_revealed_to_one_player_live_and_nothing_to_the_others(gm, alice, bob, page):
    screens = [person.screen("page", page.id) for person in (alice, bob)]
    for screen in screens:
        screen.receive()
    reveal(gm, page, 1, alice)
    assert "sister" in screens[0].receive()
    assert screens[1].receive() == ""
    assert (known(alice, page), known(bob, page), bob.log) == (["sister"], [], [])
    assert "Gaby reveals a secret of Captain to Alice." in strip_tags(alice.get("table").text)
    assert [[hit.page.id for hit in find(p.board, "SISTER", 5)] for p in (alice, bob)] == [
        [page.id],
        [],
    ]


def test_each_reveal_is_undone_on_its_own_even_after_edits(gm, alice, bob, page):
    first = reveal(gm, page, 0, alice)
    reveal(gm, page, 0, bob)
    write(gm, page.id, text=f"||A new fall|| {TEXT.replace('limps', 'hobbles')}")
    assert known(alice, page) == known(bob, page) == ["fall"]
    gm.do("undo", event=first)
    assert (known(alice, page), known(bob, page), alice.log) == ([], ["fall"], [])
    assert "hobbles" in read(alice, page)


def test_a_nested_passage_comes_with_the_one_around_it_and_goes_with_it(gm, alice, page):
    reveal(gm, page, 2)
    assert known(alice, page) == ["sister", "spy"]
    gm.do("hide-passage", page=page.id, passage=page.passages[1].id)
    assert known(alice, page) == []
    assert "Revealed" not in read(gm, page)
    gm.do("undo", event=gm.log[0].id)
    assert known(alice, page) == ["sister", "spy"]


def test_revealing_twice_or_what_is_gone_is_refused(gm, alice, page):
    reveal(gm, page, 0)
    with pytest.raises(Refusal, match="already know"):
        reveal(gm, page, 0, alice)
    write(gm, page.id, text="Nothing")
    with pytest.raises(Refusal, match="rewritten or removed"):
        reveal(gm, page, 1)


def test_going_back_to_an_earlier_text_gives_its_passages_their_readers(gm, alice, page):
    reveal(gm, page, 0, alice)
    write(gm, page.id, text="Nothing")
    write(gm, page.id, text=TEXT)
    assert known(alice, page) == ["fall"]


def test_a_secret_of_an_unshown_page_opens_it_until_undone(gm, alice, bob):
    page = write(gm, title="Captain", text=TEXT)
    event = reveal(gm, page, 0, alice)
    assert (known(alice, page), bob.pages) == (["fall"], [])
    gm.do("undo", event=event)
    assert alice.get("page", page.id).status_code == 404


def test_see_as_shows_the_page_as_that_player_gets_it(gm, alice, bob, page):
    reveal(gm, page, 0, alice)
    for player in (alice, bob):
        seen = gm.get("page", page.id, **{"as": player.seat.public_id}).text
        assert re.findall("fall\\b|sister|spy", seen) == known(player, page)
    assert "fall<" not in bob.get("page", page.id, **{"as": alice.seat.public_id}).text
    unshown = write(gm, title="Lair")
    assert "does not know" in gm.get("page", unshown.id, **{"as": bob.seat.public_id}).text


def test_a_secrets_picture_is_served_to_its_readers_alone_even_if_its_name_is_guessed(gm, alice):
    picture = store(gm.campaign, b"RIFF").public_id
    fields = {"embeds": {"map": picture}, "everyone": True, "party_edits": True}
    page = write(gm, title="Cave", text="Dark ||![[map]]||", **fields)
    write(alice, page.id, text="Dark ![[map]]")
    assert alice.get("handout", picture).status_code == 404
    assert picture not in read(alice, page)
    reveal(gm, page, 0)
    assert alice.get("handout", picture).status_code == 200


def test_no_secret_changes_a_byte_of_a_players_notebook(gm, alice, bob):
    shared = {"everyone": True, "party_edits": True}
    older = write(gm, title="Port", text="Ships of the [[Cult|order]].", **shared)
    newer = write(gm, title="Inn", text="Near the [[Port]].", tags=["town"], **shared)
    queries = [{}, {"q": "cult"}, {"q": "ships"}, {"tag": "cult"}, {"kind": "faction"}]

    def everything():
        pages = [alice.get("notebook", **query) for query in queries]
        pages += [alice.get(r, p.id) for r in ("page", "page-edit") for p in (older, newer)]
        return [RANDOM.sub("", page.text) for page in pages], versions_of(alice.board, older.id)

    everything()
    before = everything()
    screens = [alice.screen("notebook"), alice.screen("page", older.id), alice.screen()]
    for screen in screens:
        screen.receive()
    fields = {"tags": ["cult", "town"], "category": "faction", "pinned": True}
    cult = write(gm, title="Cult", text="Ships in [[Port]]", parent=newer.id, **fields)
    text = (
        "> [!gm]\n> The cult owns the [[Inn]].\n\nShips ||full of cultists|| of the [[Cult|order]]."
    )
    reveal(gm, write(gm, older.id, text=text), 0, bob)
    write(gm, older.id, parent=write(gm, title="Realm").id)
    write(bob, title="Cult?", text="[[Inn]]", about=older.id, private=True)
    gm.do("show-page", page=cult.id, readers=[bob.seat])
    assert [screen.receive() for screen in screens] == ["", "", ""]
    after = everything()
    assert after[0] == before[0]
    assert [(v.id, v.created) for v in after[1]] == [(v.id, v.created) for v in before[1]]


def test_no_version_gives_a_player_what_has_since_become_a_secret(gm, alice):
    page = write(gm, title="Bob", text="Draft: a spy")
    write(gm, page.id, text="A baker and a spy", everyone=True, party_edits=True)
    write(gm, page.id, text="A baker ||and a spy||")
    write(alice, page.id, text="A good baker")
    texts = [version.page.text for version in versions_of(alice.board, page.id)]
    assert texts == ["A good baker", "A baker"]
    assert len(versions_of(gm.board, page.id)) == 4


def test_a_private_page_is_not_even_the_gms(gm, alice):
    picture = store(gm.campaign, b"RIFF").public_id
    page = write(alice, title="Diary", text="I stole it", private=True, pictures=[picture])
    assert titles(alice.get("notebook", q="stole").text) == ["Diary"]
    assert titles(gm.get("notebook", q="stole").text) == []
    assert gm.get("page", page.id).status_code == gm.get("handout", picture).status_code == 404
    files = exported(gm.seat)
    assert b"stole" not in b"".join(files.values())
    assert picture not in "".join(files)


def test_readers_versions_and_the_index_travel_in_the_archive(gm, alice, page):
    reveal(gm, page, 0, alice)
    write(gm, page.id, title="Skipper", aliases=["Ana"])
    files = exported(gm.seat)
    heir = import_campaign(user=UserFactory(), file=pack(files))
    assert exported(heir) == files
    hers = Board(heir.campaign.seats.get(name="Alice"))
    assert [hit.page.text for hit in find(hers, "ana fall", 5)] == ["She limps ||since the fall||."]
    assert [v.page.title for v in versions_of(Board(heir), page.id)] == ["Skipper", "Captain"]


def test_merging_two_seats_carries_readers_and_authors(gm, alice, bob, page):
    reveal(gm, page, 0, bob)
    diary = write(bob, title="Diary", text="||mine||", private=True)
    merge_seats(gm=gm.board.seat, kept=alice.seat, gone=bob.seat, name="Alice")
    assert known(alice, page) == ["fall"]
    assert find_page(alice.board, diary.id).text == "||mine||"
    assert [version.author for version in versions_of(alice.board, diary.id)] == ["Alice"]
    gm.do("undo", event=next(e.id for e in gm.log if e.kind == "passage-revealed"))
    assert known(alice, page) == []


def test_links_followed_under_see_as_keep_the_players_eyes(gm, alice, page):
    port = write(gm, title="Port", text="Ask the [[Captain#Kin]].", everyone=True)
    write(gm, page.id, parent=port.id)
    eyes = {"as": alice.seat.public_id}
    for here, there in ((port, page), (page, port)):
        seen = gm.get("page", here.id, **eyes).text
        queries = re.findall(f'href="{gm.url("page", there.id)}([^"#]*)', seen)
        assert queries == [f"?as={alice.seat.public_id}"] * 2


def test_the_gm_alone_is_told_of_a_mark_that_is_never_closed(gm, alice, page):
    warning = "A secret mark is never closed"
    assert warning not in gm.get("page", page.id).text
    page = write(gm, page.id, text="She limps ||since the fall.")
    assert warning in gm.get("page", page.id).text
    reveal(gm, page, 0, alice)
    assert warning not in alice.get("page", page.id).text


def test_a_secret_inside_one_that_was_hidden_again_does_not_come_back_with_it(gm, alice, page):
    reveal(gm, page, 2, alice)
    gm.do("hide-passage", page=page.id, passage=page.passages[1].id)
    reveal(gm, page, 1, alice)
    assert known(alice, page) == ["sister"]


def test_initials_tell_the_players_apart():
    names = ["Camille", "Carl", "Noa", "Noah", "Sacha"]
    assert [initials(name, names) for name in names] == ["Cam", "Car", "Noa", "Noah", "S"]
