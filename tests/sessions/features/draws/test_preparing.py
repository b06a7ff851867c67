import pytest
from django.utils import translation

from campaigns.refusals import Refusal
from rules import draws
from sessions.features.draws.finding import by_name, tagged
from sessions.features.draws.page_tables import tables_in
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.rendering import render_page
from tests.factories import CampaignFactory, SeatFactory
from tests.guards.groups import Group
from tests.sessions.features.draws.drawing import draw, show
from tests.sessions.features.notebook.lore.conftest import write

GAMES = ["fukai", "histoire_veritable", "reves"]


def group_speaking(game, language):
    campaign = CampaignFactory(game=game, language=language)
    for role in ("gm", "player", "player", "player"):
        SeatFactory(campaign=campaign, role=role)
    return Group(game, campaign=campaign)


def test_a_table_pasted_from_a_book_becomes_a_page_and_leaves_no_trace(gm, alice):
    gm.do(
        "random-tables", heading="Night", text="2d6\tWhat\r\n2–6\tOwls\r\n7–12\tBats ||HUSH-HUSH||"
    )
    (page,) = tagged(gm.board)
    assert (gm.log, alice.pages) == ([], [])
    assert draw(gm, page.id, 5).facts.text == "Owls"
    bats = draw(gm, page.id, 6).facts
    assert (bats.text, bats.secrets) == ("Bats", ("HUSH-HUSH",))


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("Name;Weight\nAda;much\nBen;1", "the weight “much” is not a whole number"),
        ("Name;Weight\nAda;0\nBen;0", "no row to draw"),
        ("row\n" * 1001, "limited to 1000 rows"),
        ("a" + "\n" * 20_001 + "b", "limited to 20000 lines"),
        ("d6\n1-3 Owls\n3-6 Bats", "overlap"),
    ],
    ids=range(5),
)
def test_a_paste_that_cannot_be_read_comes_back_with_the_reason(gm, text, sentence):
    answer = gm.post("act", "random-tables", heading="Night", text=text)
    assert answer.status_code == 422
    assert sentence in answer.text
    assert text.strip() in answer.text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_each_games_stock_is_added_once_and_all_its_rows_lead_somewhere(db, game, language):
    gm = group_speaking(game, language).gm
    gm.do("add-stock-tables")
    with pytest.raises(Refusal):
        gm.do("add-stock-tables")
    board = gm.board
    pages = [find_page(board, page.id) for page in tagged(board)]
    assert len(pages) >= 3
    assert gm.log == []
    for page in pages:
        assert "-fault" not in render_page(board, page)
        assert all(len(draws.left(table.rows)) > 1 for table in tables_in(page))
        assert by_name(board, page.title).table.is_random
        assert "{" not in draw(gm, page.id).facts.text


def test_links_offer_buttons_to_the_gm_alone(gm, alice):
    write(gm, title="Letter", text="Dear all", category="object", everyone=True)
    write(gm, title="Town", text="Long words. " * 9 + "\n\n## Talk\n\n- a\n- b", category="place")
    plan = write(gm, title="Plan", text="[[Letter]] [[Town]] [[Town#Talk]] {draw: Town#Talk}")
    html = render_page(gm.board, find_page(gm.board, plan))
    assert html.count('hx-get="' + gm.url("act", "show-page")) == 1
    assert html.count('hx-post="' + gm.url("act", "draw")) == 2

    write(gm, plan, everyone=True)
    assert "/do/" not in render_page(alice.board, find_page(alice.board, plan))


def test_a_shown_draw_links_to_a_page_whose_title_holds_a_bar(gm, alice):
    inn = write(gm, title="Inn | Stable", everyone=True)
    page = write(gm, title="Places", text="- [[Inn Stable|there]]\n- nowhere")
    show(gm, draw(gm, page, 1))
    assert f'data-beside="page:{inn}">there</a>' in alice.get("table").text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_each_demo_has_a_plan_for_tonight_whose_buttons_all_work(db, game, language):
    with translation.override(language):
        gm = group_speaking(game, language).play_demo().gm
    plan = next(page for page in gm.pages if page.title in ("Tonight’s plan", "Le plan de ce soir"))
    html = render_page(gm.board, plan)
    assert not plan.shown
    assert "-fault" not in html
    assert "missing" not in html
    for action in ("show-page", "ask-written", "draw", "counter", "start-encounter"):
        assert gm.url("act", action) in html
