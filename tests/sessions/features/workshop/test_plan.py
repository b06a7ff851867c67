"""From the workshop to tonight's plan, and from its links to their buttons."""

import pytest

from sessions.features.notebook.pages import find_page
from sessions.features.notebook.rendering import preview
from tests.sessions.features.draws.drawing import draw
from tests.sessions.features.notebook.writing import write
from tests.sessions.features.workshop.preparing import encounter, first_stock, page_in
from tests.sessions.games.fukai.sheet.browsing import OpenForm


@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_first_draft_links_to_what_was_prepared_since_the_last_plan(gm, game, language):
    gm.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    encounter(gm, "Ambush", (first_stock(gm), 2), loot="2d6 coins")
    gm.do("random-tables", heading="Rumours", text="A fair\nA fire")
    write(gm, title="The sea", category="place")
    page = page_in(OpenForm(gm, "write-plan").send().url)
    assert find_page(gm.board, page).text.startswith("[[Ambush]]\n\n[[Rumours]]\n\n")
    html = gm.get("page", page).text
    assert all(f"/do/{name}/" in html for name in ("start-encounter", "draw", "counter"))
    assert "button-fault" not in html
    assert ("/do/loot/" in html) == (game == "fukai")

    nest = encounter(gm, "Nest", (first_stock(gm), 1))
    assert OpenForm(gm, "write-plan").fields["pages"] == [nest]
    assert gm.log == []


def test_a_title_with_the_signs_of_a_link_still_gets_its_link_and_its_button(gm):
    ambush = encounter(gm, "Ambush [night] | bridge", (first_stock(gm), 2))
    html = gm.get("page", page_in(OpenForm(gm, "write-plan").send().url)).text
    assert f'name="encounter" value="{ambush}"' in html


def test_places_are_offered_unticked_and_an_empty_folder_is_not(gm):
    write(gm, title="Folder of places", category="note", text="")
    write(gm, title="The sea", category="place", text="Acid.")
    html = gm.get("act", "write-plan").text
    assert ("The sea" in html, "Folder of places" in html) == (True, False)
    assert not OpenForm(gm, "write-plan").fields.get("pages")


@pytest.mark.parametrize(("game", "market"), [("fukai", True), ("reves", False)])
def test_the_workshop_leads_to_all_that_can_be_prepared(gm, market):
    html = gm.get("workshop").text
    assert all(f"/do/{name}/" in html for name in ("random-tables", "write-plan"))
    assert ("/do/new-market/" in html) == market


def test_the_editor_shows_the_buttons_that_links_will_get(gm):
    encounter(gm, "Ambush", (first_stock(gm), 2))
    html = preview(gm.board, "[[Ambush]] [[Knife]]")
    assert "Bring on" in html
    assert not any(word in html for word in ("/do/", "Create this page"))


def test_in_the_log_a_row_of_the_games_tables_is_no_page_to_create(gm, alice):
    tables = gm.board.tables
    problem, weather = (
        next(iter(rows.values())).name for rows in (tables.problems, tables.weather)
    )
    row = f"[[Knife]], [[{problem}]], [[{weather}]]"
    draw(gm, write(gm, title="Finds", text=f"- {row}\n- Nothing").id, 1)
    gm.do("put-draw-away")
    html = gm.get("table").text
    assert "Create this page" not in html
    assert all(link in html for link in ("/do/hand-out-item/?row=", "/do/problem/?problem="))

    gm.do("note", text=f"[[{problem}]] [[Nowhere]]")
    assert alice.get("table").text.count("Create this page") == 2
