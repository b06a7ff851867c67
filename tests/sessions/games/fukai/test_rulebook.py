from rules import fukai
from sessions.frame.games import INSTALLED
from sessions.games.fukai.attempt_roll import AttemptRoll
from tests.sessions.games.fukai.tables import edit


def page(person):
    return person.get("rules").text.replace("> <", "><")


def test_it_shows_the_campaigns_own_values_and_options(campaign, alice):
    assert "7 PE cost 3" in page(alice)
    edit(campaign, "FukaiOptions", round_up=True, exceed_to_cure=True, inn_price=37)
    edit(campaign, "FukaiDifficulty", "hard", name="<Tough>", value=11)
    for words in ("7 PE cost 4", "must exceed", "37 a head", "&lt;Tough&gt;</bdi></th><td>11"):
        assert words in page(alice)


def test_it_never_lists_the_gms_problems(alice):
    problems, text = alice.board.tables.problems, page(alice)
    assert len(problems) == len(fukai.STOCK.problems)
    assert not [problem.name for problem in problems.values() if problem.name in text]


def test_every_roll_links_to_a_section_that_exists(alice):
    rolls = [roll for roll in INSTALLED["fukai"].actions.values() if issubclass(roll, AttemptRoll)]
    text = page(alice)
    assert all(f'id="{roll.rule}"' in text for roll in rolls)
