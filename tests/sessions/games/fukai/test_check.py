import re
from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.games.fukai.travel.leg_fields import as_fields
from tests.sessions.games.fukai.tables import edit

ROPE = fukai.Item(name="Rope", bonus=1, checks=("climb",), resistance=3)
NIMBLE = fukai.Talent(name="Nimble", bonus=2, checks=("climb",))


@pytest.fixture
def climber(alice, hero):
    return hero(alice, items={"rope": ROPE}, talents={"nimble": NIMBLE})


def thrown(person):
    return person.log[0].facts.throw


def preview(person, **fields):
    return person.post("act", "check", preview=1, **fields)


def tiles(response):
    return dict(re.findall(r'class="stat \w*"><span>(.*?)</span>\s*<strong>(.*?)<', response.text))


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([8, 8], "Critical success"),
        ([1, 1], "Fumble"),
        ([6, 6], "Success"),
        ([4, 5], "Narrow success"),
        ([4, 4], "Near miss"),
        ([1, 2], "Dire failure"),
        ([8, 7], "Fine success"),
    ],
)
def test_the_log_tells_everyone_how_a_check_against_nine_went(alice, bob, asbel, dice, words):
    alice.do("check", common="climb", level="hard", dice=dice)
    assert f'<span class="verdict">{words}</span>' in bob.get("table").text


def test_a_critical_succeeds_and_a_fumble_fails_whatever_the_total(alice, asbel):
    alice.do("check", common="climb", difficulty=30, dice=[8, 8])
    assert thrown(alice).result.succeeded
    alice.do("check", common="climb", difficulty=2, circumstance=5, dice=[1, 1])
    assert not thrown(alice).result.succeeded


def test_a_typed_difficulty_takes_the_place_of_the_named_one(alice, asbel):
    alice.do("check", common="climb", level="hard", difficulty=0)
    assert thrown(alice).result.difficulty == 0


def test_any_two_attributes_may_be_rolled_even_one_twice(alice, asbel):
    alice.do("check", first="ESP", second="ESP", dice=[2, 3])
    assert (thrown(alice).result.dice, thrown(alice).result.total) == ((4, 4), 5)


def test_one_die_alone_never_fumbles(alice, asbel):
    alice.do("check", first="VIG", difficulty=4, dice=[1])
    assert thrown(alice).result.outcome == "failure"
    assert alice.sheet(asbel).fumble_points == 0


def test_what_fits_a_check_counts_unasked_and_is_named_in_the_log(alice, bob, climber):
    alice.do("check", common="climb", circumstance=-1, dice=[2, 3])
    assert thrown(alice).result.total == 7
    page = bob.get("table").text
    for modifier in ("+2 <bdi>Nimble", "+1 <bdi>Rope", "−1 <bdi>Circumstances"):
        assert modifier in page


def test_what_does_not_fit_counts_only_if_ticked(alice, climber):
    alice.do("check", common="notice", dice=[2, 3])
    assert thrown(alice).result.total == 5
    alice.do("check", common="notice", bonuses=["item:rope"], dice=[2, 3])
    assert thrown(alice).result.total == 6


def test_an_unticked_item_gives_nothing_and_is_not_in_use(alice, climber):
    fitted = alice.get("act", "check", common="climb").context["form"]["fitted"].value()
    alice.do("check", common="climb", fitted=fitted, bonuses=["talent:nimble"], dice=[1, 1])
    assert thrown(alice).result.bonus == 2
    assert alice.sheet(climber).items["rope"].resistance == 3


def test_ticks_follow_the_chosen_check(alice, climber):
    form = alice.get("act", "check", common="climb").context["form"]
    drawn = {name: form[name].value() for name in ("fitted", "bonuses")}
    assert drawn["bonuses"] == ["item:rope", "talent:nimble"]
    assert preview(alice, common="notice", **drawn).context["form"]["bonuses"].value() == []
    alice.do("check", common="notice", **drawn)
    assert thrown(alice).result.bonus == 0


def test_a_broken_item_gives_no_bonus(alice, hero):
    hero(alice, items={"rope": fukai.Item(name="Rope", bonus=1, checks=("climb",), resistance=0)})
    alice.do("check", common="climb", bonuses=["item:rope"])
    assert thrown(alice).result.bonus == 0


def test_a_status_lowers_the_die_and_the_log_says_why(alice, hero):
    hero(alice, statuses={"injured": fukai.Status(6)})
    alice.do("check", common="climb")
    assert thrown(alice).result.dice == (8, 6)
    assert "AGI d8 → d6 (<bdi>Injured" in alice.get("table").text.replace("\n", " ")


def test_a_landscape_with_a_modifier_is_offered(campaign, alice, asbel):
    assert "landscape" not in alice.get("act", "check").context["form"].fields
    edit(campaign, "FukaiLandscape", "marsh", modifier=-2)
    alice.do("check", common="climb", landscape="marsh", dice=[4, 4])
    assert thrown(alice).result.total == 6


def test_on_the_road_the_landscape_is_that_of_where_the_party_is(campaign, gm, alice, asbel):
    edit(campaign, "FukaiLandscape", "marsh", modifier=-2)
    gm.do("plan-journey", transport="on_foot", **as_fields([fukai.Leg("marsh", Fraction(40))]))
    alice.do("check", common="climb")
    assert thrown(alice).result.bonus == -2
    alice.do("check", common="climb", landscape="-")
    assert thrown(alice).result.bonus == 0


def test_the_form_says_in_plain_sight_that_a_roll_will_be_hidden(alice, asbel):
    badge = '<span class="badge secret">Only the GM, not even me'
    assert badge in preview(alice, common="climb", visibility="blind").text
    assert "badge secret" not in preview(alice, common="climb", visibility="all").text


def test_the_odds_follow_the_form(alice, asbel):
    # Two d8 reach 9 in 36 throws of 64, and 8 in 43.
    shown = tiles(preview(alice, common="climb", level="hard"))
    assert shown == {"Success": "56.2%", "Critical": "1.6%", "Fumble": "1.6%"}
    assert tiles(preview(alice, common="climb", level="hard", circumstance=1))["Success"] == "67.2%"
    assert alice.log[0].kind == "created"


def test_luck_holds_the_exact_odds_of_the_roll(alice, asbel):
    alice.do("check", common="climb", level="hard", dice=[2, 3])
    (luck,) = alice.log[0].facts.luck()
    assert luck.dice == ((8, 2), (8, 3))
    sixty_fourths = {outcome: chance * 64 for outcome, chance in luck.odds.items()}
    assert sixty_fourths == {"critical": 1, "success": 35, "failure": 27, "fumble": 1}


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"common": "condition"},
        {"first": "STR"},
        {"common": "climb", "difficulty": "1e9"},
        {"common": "climb", "circumstance": "21"},
        {"common": "climb", "item_in_use": "sword"},
        {"common": "climb", "concentration": "point"},
    ],
)
def test_a_check_that_makes_no_sense_comes_back_with_the_reason(alice, climber, fields):
    assert preview(alice, **fields).status_code == 200
    response = alice.post("act", "check", **fields)
    assert response.status_code == 422
    assert "errorlist" in response.text
    assert alice.log[0].kind == "created"


def test_nobody_rolls_for_another_players_character(bob, asbel, kushana):
    with pytest.raises(Refusal):
        bob.do("check", character=asbel, common="climb")


class TestFumbles:
    def test_it_wears_the_item_and_gives_everyone_present_a_point(self, alice, climber, kushana):
        alice.do("check", common="climb", dice=[1, 1])
        assert alice.sheet(climber).items["rope"].resistance == 2
        assert [alice.sheet(c).fumble_points for c in (climber, kushana)] == [1, 1]

    def test_the_roller_names_the_item_in_use(self, alice, hero):
        asbel = hero(alice, items={"rope": ROPE, "lamp": fukai.Item(name="Lamp", resistance=1)})
        alice.do("check", common="climb", item_in_use="lamp", dice=[1, 1])
        items = alice.sheet(asbel).items
        assert (items["rope"].resistance, items["lamp"].broken) == (3, True)

    def test_the_absent_and_non_players_gain_nothing(self, gm, alice, asbel, kushana, ohmu):
        gm.campaign.characters.filter(pk=kushana.pk).update(present=False)
        alice.do("check", common="climb", dice=[1, 1])
        assert [gm.sheet(c).fumble_points for c in (asbel, kushana, ohmu)] == [1, 0, 0]

    def test_a_non_players_fumble_costs_nothing(self, gm, asbel, ohmu):
        gm.do("check", character=ohmu, common="climb", dice=[1, 1])
        assert not gm.log[0].held
        assert gm.sheet(asbel).fumble_points == 0

    def test_undone_it_takes_back_the_points_and_restores_the_item(
        self, gm, alice, climber, kushana
    ):
        before = [gm.sheet(c) for c in (climber, kushana)]
        alice.do("check", common="climb", concentration="energy", dice=[1, 1])
        gm.do("undo", event=gm.log[0].id)
        assert [gm.sheet(c) for c in (climber, kushana)] == before

    def test_it_is_not_undone_under_a_roll_that_used_its_item(self, gm, alice, climber):
        alice.do("check", common="climb", dice=[1, 1])
        alice.do("check", common="climb", dice=[2, 3])
        with pytest.raises(Refusal, match="later entry"):
            gm.do("undo", event=gm.log[1].id)


class TestConcentration:
    @pytest.mark.parametrize(
        ("kind", "pe", "way", "bonus", "left"),
        [
            ("attack", 7, "energy", 1, (4, 1)),
            ("attack", 1, "energy", 1, (0, 1)),
            ("attack", 7, "point", 1, (7, 0)),
            ("attack", 7, "both", 2, (4, 0)),
            ("technique", 7, "both", 3, (4, 0)),
        ],
    )
    def test_each_way_has_its_cost_and_its_bonus(self, alice, hero, kind, pe, way, bonus, left):
        asbel = hero(alice, type=kind, pe=pe, fumble_points=1)
        alice.do("check", common="climb", concentration=way, dice=[2, 3])
        assert thrown(alice).result.bonus == bonus
        assert (alice.sheet(asbel).pe, alice.sheet(asbel).fumble_points) == left

    def test_a_campaign_may_round_the_cost_up(self, campaign, alice, hero):
        asbel = hero(alice, pe=7)
        edit(campaign, "FukaiOptions", round_up=True)
        alice.do("check", common="climb", concentration="energy")
        assert alice.sheet(asbel).pe == 3

    def test_it_cannot_be_paid_at_no_pe(self, alice, hero):
        hero(alice, pe=0)
        with pytest.raises(Refusal, match="not open"):
            alice.do("check", common="climb", concentration="energy")

    def test_the_form_shows_the_cost_and_the_odds_of_each_way(self, alice, hero):
        hero(alice, pe=7, fumble_points=1)
        page = preview(alice, common="climb", level="hard").text
        assert re.findall(r'choice-title">(.*?)<.*?description">(.*?)<', page) == [
            ("Nothing", "No bonus · 56.2% to succeed"),
            ("3 PE", "+1 · 67.2% to succeed"),
            ("1 fumble point", "+1 · 67.2% to succeed"),
            ("3 PE and 1 fumble point", "+2 · 76.6% to succeed"),
        ]
