from tests.sessions.games.histoire_veritable.conftest import words


def test_the_rules_page_shows_the_campaigns_own_values(alice, rewrite):
    rewrite("skills", put={"key": "science", "offset": -12})
    rewrite("armour", put={"key": "shield", "name": "Riot shield", "protection": 7})
    page = words(alice.get("rules").text)
    for expected in ("INT + VOL + PER − 12", "Riot shield −7", "3/2, rounded down"):
        assert expected in page


def test_every_section_that_a_page_links_to_exists(alice):
    page = alice.get("rules").text
    assert all(f'id="{section}"' in page for section in ("skills", "checks", "leads", "combat"))
