import pytest

from campaigns.fukai.models import FukaiEquipment
from campaigns.refusals import Refusal
from campaigns.tables.storage import renew_stamp
from rules.fukai import Good
from sessions.features.archive.importing import import_campaign
from sessions.frame.screens.panels import SHARED_SCREEN
from sessions.games.fukai.towns.state import PlaceMarket, market_of, open_markets
from tests.cast import Person
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.notebook.writing import read, write
from tests.sessions.games.fukai.sheet.browsing import OpenForm, undo
from tests.sessions.games.fukai.tables import edit
from tests.sessions.games.fukai.towns.conftest import Town


def test_preparing_leaves_no_entry_and_sends_a_player_nothing(gm, alice, town):
    screens, entries = [alice.screen(), gm.screen(SHARED_SCREEN)], len(gm.log)
    assert all("Pejite" in screen.receive() for screen in screens)
    other = Town(gm, "Tolmekia")
    other.adjust(price_tent=99)
    assert len(alice.board.finished(PlaceMarket)) == 1
    gm.do("remove-market", market=other.market)
    assert [screen.receive() for screen in screens] == ["", ""]
    assert (len(gm.log), market_of(gm.board, other.page)) == (entries, None)


def test_a_name_is_enough_to_make_the_place_and_its_market(gm):
    address = gm.do("new-market", label="Seftel", size="village")
    assert "Open the market" in gm.client.get(address).text
    with pytest.raises(Refusal, match="already has a market"):
        gm.do("new-market", label="seftel", size="city")


def test_players_get_the_name_of_a_hidden_place_but_not_its_page(gm, alice, town):
    write(gm, town.page, title="Traitors’ den")
    table = alice.get("table").text
    assert ("Pejite" in table, town.page in table, "Traitors" in table) == (True, False, False)
    undo(gm)
    assert "Pejite" not in alice.get("table").text


def test_a_page_that_players_read_shows_them_no_market(gm, alice, closed_town):
    write(gm, closed_town.page, everyone=True)
    assert "Tent" in gm.get("page", closed_town.page).text
    assert "Tent" not in alice.get("page", closed_town.page).text


def test_goods_are_priced_added_and_taken_off(gm, closed_town):
    closed_town.adjust(
        price_tent=5, stock_tent="", price_knife="", care="", more="ohmu_shell_armour"
    )
    terms = market_of(gm.board, closed_town.page).terms
    assert (terms.goods["tent"], terms.goods["ohmu_shell_armour"]) == (Good(5), Good(78))
    assert ("knife" in terms.goods, terms.care, terms.inn) == (False, None, 10)


def test_a_bad_price_changes_nothing_and_keeps_the_form(gm, closed_town):
    form = OpenForm(gm, "edit-market", market=closed_town.market)
    assert form.send(**{"price-tent": "-1", "inn": "7"}).status_code == 422
    assert (form.fields["inn"], market_of(gm.board, closed_town.page).terms.inn) == (["7"], 10)


def test_goods_follow_their_rows(gm, alice, asbel, town):
    edit(gm.campaign, "FukaiEquipment", "tent", name="Yurt")
    FukaiEquipment.objects.filter(key="knife").delete()
    renew_stamp(gm.campaign)
    assert ("Yurt" in town.left, "Knife" in town.left) == (True, False)
    with pytest.raises(Refusal, match="no longer for sale"):
        alice.do("buy", character=asbel, good="knife")
    town.adjust(inn=3)


def test_a_second_visit_finds_what_was_left_unless_it_is_restocked(gm, alice, asbel, town):
    alice.do("buy", character=asbel, good="tent", quantity=2)
    gm.do("close-market")
    town.open()
    assert town.left["Tent"] == 1
    town.open(restock=True)
    assert town.left["Tent"] == 3
    undo(gm)
    assert town.left["Tent"] == 1


def test_opening_a_market_closes_the_other_and_its_forms(gm, alice, asbel, town):
    form = OpenForm(alice, "buy", good="tent")
    Town(gm, "Tolmekia").open()
    assert [trade.name for trade, _ in open_markets(gm.board)] == ["Tolmekia"]
    assert "The market is closed" in form.send().text
    assert not alice.sheet(asbel).items


def test_a_deleted_page_lets_its_market_close_and_brings_it_back(gm, alice, asbel, town):
    gm.do("delete-page", page=town.page)
    alice.do("buy", character=asbel, good="tent")
    gm.do("close-market")
    with pytest.raises(Refusal, match="no longer exists"):
        town.open()
    gm.do("restore-page", page=town.page)
    town.open()
    assert town.left["Tent"] == 2


def test_undoing_the_closing_of_a_market_since_removed_breaks_nothing(gm, alice, town):
    with pytest.raises(Refusal, match="Close the market first"):
        gm.do("remove-market", market=town.market)
    gm.do("close-market")
    gm.do("remove-market", market=town.market)
    undo(gm)
    assert (open_markets(gm.board), alice.get("table").status_code) == ([], 200)


def test_a_link_to_the_place_opens_its_market_for_the_gm_alone(gm, alice, closed_town):
    write(gm, closed_town.page, everyone=True)
    plan = write(gm, title="Plan", text="[[Pejite]] {loot: 3 coins}", everyone=True)
    assert all(action in read(gm, plan) for action in ("do/open-market", "do/loot"))
    assert "/do/" not in read(alice, plan)


def test_an_archive_keeps_the_market_and_its_purchases_undoable(gm, alice, asbel, town):
    alice.do("buy", character=asbel, good="tent")
    town.gm = Person(import_campaign(user=UserFactory(), file=pack(exported(gm.seat))))
    assert town.left["Tent"] == 2
    undo(town.gm)
    assert town.left["Tent"] == 3
