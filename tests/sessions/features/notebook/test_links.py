import re

import pytest

from campaigns.refusals import Refusal
from sessions.features.notebook.links import backlinks
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.rendering import render_text
from sessions.features.notebook.sources import editable_source, known_source
from tests.sessions.features.notebook.writing import read, titles, write


def targets(html):
    return re.findall(r'data-beside="page:(\w+)"', html)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("[[L’Épée]]", "L’Épée"),
        ("[[l'e\u0301pe\u0301e]]", "l&#x27;e\u0301pe\u0301e"),
        ("[[LA LAME|she]]", "she"),
        ("[[Arms/L’Épée.md#Its past]]", "Arms/L’Épée.md › Its past"),
        ("| a |\n| - |\n| [[la lame|cell]] |", "cell"),
        ("| a |\n| - |\n| [[la lame\\|cell]] |", "cell"),
        ("[[Blade #3]]", "Blade #3"),
    ],
)
def test_a_link_finds_a_page_by_any_name_and_spelling(gm, link, words):
    sword = write(gm, title="L’Épée", aliases=["la lame", "Blade #3"])
    assert f'data-beside="page:{sword.id}">{words}</a>' in render_text(gm.board, link)


def test_a_link_to_a_heading_lands_on_it(gm):
    sword = write(gm, title="Sword", text="## Son *passé*")
    (anchor,) = re.findall(r'href="[^"#]+#([\w-]+)"', render_text(gm.board, "[[Sword#son passe]]"))
    assert f'<h4 id="{anchor}">' in read(gm, sword)


def test_what_is_typed_stays_text(gm):
    page = write(gm, title="A", text='[[<b>"x|<i>]] ||<script>|| `[[A]]` [x]([[A]] "||y||")')
    assert not re.search("<(b|i|script)>|⸢|<code><a", read(gm, page))


def test_links_survive_a_renaming_even_when_the_name_is_taken_again(gm, alice):
    inn = write(gm, title="Inn")
    road = write(gm, title="Road", text="To the [[Inn]]", everyone=True)
    write(gm, inn.id, title="The Gull")
    write(gm, inn.id, title="The Tern", everyone=True)
    newer = write(gm, title="Inn", everyone=True)
    assert targets(read(gm, road)) == targets(read(alice, road)) == [inn.id]
    assert targets(render_text(alice.board, "[[Inn]]")) == [newer.id]
    assert [page.id for page in backlinks(gm.board, gm.pages[0])] == [road.id]
    assert backlinks(gm.board, newer) == []
    assert known_source(gm.board, road) == "To the [[The Tern|Inn]]"


@pytest.mark.parametrize("title", ["The Gull [closed]", "The Gull | cellar", "Gull#2", "Gull #2"])
@pytest.mark.parametrize("link", ["[[Inn]]", "[[Inn|there]]"])
def test_a_new_title_with_the_signs_of_a_link_breaks_no_link_to_it(gm, alice, title, link):
    inn = write(gm, title="Inn", everyone=True)
    road = write(gm, title="Road", text=f"To {link}", everyone=True, party_edits=True)
    write(gm, inn.id, title=title)
    assert targets(render_text(gm.board, known_source(gm.board, road))) == [inn.id]

    source = editable_source(alice.board, find_page(alice.board, road.id))
    assert write(alice, road.id, text=f"{source}, by night").text == f"To {link}, by night"


def test_a_name_that_players_never_knew_leads_them_nowhere(gm, alice):
    page = write(gm, title="Bob the killer")
    write(gm, page.id, title="Bob", everyone=True)
    write(gm, page.id, title="Robert")
    text = "[[Bob the killer]] [[Bob]]"
    assert [len(targets(render_text(p.board, text))) for p in (gm, alice)] == [2, 1]


def test_a_folder_tells_namesakes_apart(gm):
    north, south = (write(gm, title=title) for title in ("North", "South"))
    first, second = (write(gm, title="Inn", parent=page.id) for page in (north, south))
    assert targets(render_text(gm.board, "[[South/Inn]] [[Inn]]")) == [second.id, first.id]


def test_a_link_to_no_page_offers_to_create_it(gm):
    address = re.search('href="([^"]+)"', render_text(gm.board, "[[Salt well|there]]"))[1]
    assert 'value="Salt well"' in gm.client.get(address).text


def test_a_link_to_a_secret_page_is_a_link_to_no_page_and_hides_its_target(gm, alice):
    text = "[[Murderer#Motive|a stranger]] and [[Lair]]"
    page = write(gm, title="Road", text=text, everyone=True, party_edits=True)

    def all_that_she_gets():
        board = alice.board
        known = find_page(board, page.id)
        return read(alice, page), editable_source(board, known), known_source(board, known)

    before = all_that_she_gets()
    write(gm, title="Murderer")
    write(gm, title="Lair")
    assert all_that_she_gets() == before
    assert not re.search("Murderer|Motive", "".join(before))
    write(alice, page.id, text=f"We met {before[1]}")
    assert find_page(gm.board, page.id).text == f"We met {text}"


def test_a_backlink_from_a_secret_passage_appears_once_that_is_revealed(gm, alice):
    lio = write(gm, title="Lio", everyone=True)
    page = write(gm, title="Captain", text="||Sister of [[Lio]]||", everyone=True)
    assert "Captain" not in alice.get("page", lio.id).text
    gm.do("reveal-passage", page=page.id, passage=page.passages[0].id, readers=[alice.seat])
    assert "Captain" in alice.get("page", lio.id).text
    assert titles(alice.get("notebook", links=lio.id).text) == ["Captain"]


def test_no_page_stands_under_itself(gm):
    top = write(gm, title="Top")
    below = write(gm, title="Below", parent=top.id)
    with pytest.raises(Refusal, match="under itself"):
        write(gm, top.id, parent=below.id)
