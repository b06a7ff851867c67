import pytest

from campaigns.refusals import Refusal
from sessions.games.histoire_veritable.leads import editing
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.sessions.games.histoire_veritable.conftest import ask, file_lead, told, words

DETAILS = {"margin_0": "ALPHA", "margin_2": "BRAVO", "margin_5": "CHARLIE", "margin_8": "DELTA"}
FUMBLE = {"basis": "history", "difficulty": "impossible", "dice": [6]}


def read(person):
    pages = person.get("case-file").text + person.get("table").text
    return [text for text in DETAILS.values() if text in pages]


def lead_of(gm):
    return gm.board.one(FiledLead).lead


@pytest.fixture
def lead(gm):
    return file_lead(gm, shown=True, notes="ECHO", **DETAILS)


def test_a_lead_is_hidden_until_shown(gm, alice, leo):
    screens = [alice.screen(), alice.screen("case-file")]
    for screen in screens:
        screen.receive()
    lead = file_lead(gm, **DETAILS)
    assert [screen.receive() for screen in screens] == ["", ""]
    with pytest.raises(Refusal, match="cannot be looked into"):
        alice.do("check", basis="law", lead=lead)
    gm.do("show-lead", lead=lead)
    assert all("The computer" in screen.receive() for screen in screens)
    assert (read(alice), len(read(gm))) == ([], 4)


@pytest.mark.parametrize(
    ("difficulty", "die", "found"),
    [
        ("normal", 6, 1),
        ("normal", 5, 1),
        ("normal", 4, 2),
        ("very_easy", 1, 3),
        ("unmissable", 1, 4),
    ],
)
def test_a_success_shows_the_party_what_its_margin_reaches(
    alice, bob, nora, lead, difficulty, die, found
):
    bob.do("check", basis="PER", lead=lead, difficulty=difficulty, dice=[die])
    assert read(alice) == list(DETAILS.values())[:found]
    assert "ECHO" not in alice.get("case-file").text


def test_details_reach_an_open_case_file_live(alice, bob, nora, lead):
    screen = alice.screen("case-file")
    screen.receive()
    bob.do("check", basis="PER", lead=lead, dice=[4])
    sent = screen.receive()
    assert ("BRAVO" in sent, "CHARLIE" in sent) == (True, False)


def test_a_second_search_adds_only_what_is_new(bob, nora, lead):
    for die in (6, 4, 4):
        bob.do("check", basis="PER", lead=lead, dice=[die])
    assert [entry.facts.text for entry in bob.log[:6:2]] == [(), ("BRAVO",), ("ALPHA",)]


def test_only_the_gm_is_told_that_a_failure_may_leave_traces(gm, alice, leo, lead):
    alice.do("check", basis="law", lead=lead, dice=[6])
    assert read(alice) == []
    for page in ("table", "case-file"):
        assert "left traces" in gm.get(page).text
        assert "left traces" not in alice.get(page).text


def test_a_critical_failure_destroys_the_lead_but_not_what_was_found(gm, bob, nora, lead):
    bob.do("check", basis="PER", lead=lead, dice=[6])
    bob.do("check", lead=lead, **FUMBLE)
    page = bob.get("case-file").text
    assert ("Lead destroyed" in page, "ALPHA" in page) == (True, True)
    with pytest.raises(Refusal, match="cannot be looked into"):
        bob.do("check", basis="PER", lead=lead)


@pytest.mark.parametrize("roll", [FUMBLE, {"basis": "PER", "dice": [1]}])
def test_undoing_a_search_puts_the_lead_back(gm, bob, nora, lead, roll):
    before = lead_of(gm)
    bob.do("check", lead=lead, **roll)
    assert lead_of(gm) != before
    gm.do("undo", event=bob.log[1].id)
    assert lead_of(gm) == before


def test_a_search_is_not_undone_under_a_later_one_that_reached_the_same_detail(gm, bob, nora, lead):
    for _ in range(2):
        bob.do("check", basis="PER", lead=lead, dice=[6])
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=gm.log[3].id)


@pytest.mark.parametrize(("how", "roll_seen"), [("show", True), ("apply", False)])
def test_a_blind_search_finds_nothing_until_the_gm_lets_it(gm, bob, nora, lead, how, roll_seen):
    bob.do("check", basis="PER", lead=lead, visibility="blind", dice=[4])
    assert read(bob) == []
    gm.do("reveal", event=gm.log[0].id, how=how)
    assert read(bob) == ["ALPHA", "BRAVO"]
    assert ("margin 2" in bob.get("table").text) is roll_seen


def test_a_search_that_lands_on_a_lead_hidden_meanwhile_tells_nothing(gm, bob, nora, lead):
    bob.do("check", basis="PER", lead=lead, visibility="private", dice=[4])
    roll = gm.log[0].id
    gm.do("hide-lead", lead=lead)
    gm.do("reveal", event=roll)
    assert read(bob) == []


def test_asking_for_a_check_against_a_hidden_lead_shows_it(gm, alice, leo):
    request = ask(gm, leo, basis="history", lead=file_lead(gm, **DETAILS))
    assert "History and geography · The computer" in alice.get("table").text
    alice.do("check", request=request, character=leo, dice=[2])
    assert read(alice) == ["ALPHA", "BRAVO"]


def test_a_leads_own_difficulty_overrules_the_players(gm, bob, nora):
    lead = file_lead(gm, shown=True, difficulty="arduous")
    assert "Arduous (−2)" in bob.get("act", "check", lead=lead).text
    bob.do("check", basis="PER", lead=lead, difficulty="unmissable", dice=[1])
    assert bob.log[1].facts.check.target == 4


def test_the_gm_may_keep_a_lead_for_requests(gm, bob, nora):
    lead = file_lead(gm, shown=True, by_request=True, **DETAILS)
    with pytest.raises(Refusal, match="cannot be looked into"):
        bob.do("check", basis="PER", lead=lead)
    bob.do("check", request=ask(gm, nora, basis="PER", lead=lead), character=nora, dice=[6])
    assert read(bob) == ["ALPHA"]


def test_the_gm_gives_one_detail_away(gm, alice, lead):
    gm.do("give-detail", lead=lead, detail="margin_5")
    assert read(alice) == ["CHARLIE"]


def test_editing_a_lead_keeps_what_was_found_meanwhile(gm, bob, nora, lead):
    stored = gm.get("act", "edit-lead", lead=lead).context["form"].stored
    form = stored | {f"initial-{name}": value for name, value in stored.items()}
    bob.do("check", basis="PER", lead=lead, dice=[6])
    bob.do("check", lead=lead, **FUMBLE)
    gm.do(
        "edit-lead", lead=lead, **form | {"margin_0": "ALPHA!", "margin_2": "", "margin_3": "New"}
    )
    details = {d.margin: (d.text, d.found) for d in lead_of(gm).details.values() if d.margin < 5}
    assert details == {0: ("ALPHA!", True), 3: ("New", False)}
    assert lead_of(gm).destroyed


def test_a_found_detail_stays_found_at_another_margin_and_its_successor_is_secret(
    gm, alice, bob, nora, lead
):
    bob.do("check", basis="PER", lead=lead, dice=[6])
    moved = DETAILS | {"margin_0": "BRAVO", "margin_2": "", "margin_3": "ALPHA"}
    gm.do("edit-lead", lead=lead, label="The computer", **moved, **{"initial-margin_2": "BRAVO"})
    page = alice.get("case-file").text
    assert ("ALPHA" in page, "BRAVO" in page) == (True, False)


def test_a_detail_rewritten_under_the_open_dialog_is_not_given_away_unread(gm, alice, lead):
    opened = gm.get("act", "give-detail", lead=lead, detail="margin_0").context["form"]
    gm.do("edit-lead", lead=lead, label="The computer", margin_0="DELTA")
    sent = {"lead": lead, "detail": "margin_0"}
    again = gm.post("act", "give-detail", read=opened["read"].value(), **sent)
    assert ("rewritten meanwhile" in again.text, read(alice)) == (True, [])
    gm.do("give-detail", read=again.context["form"]["read"].value(), **sent)
    assert read(alice) == ["DELTA"]


@pytest.mark.parametrize("visibility", ["all", "blind"])
def test_an_undone_discovery_is_no_longer_readable(gm, alice, bob, nora, lead, visibility):
    bob.do("check", basis="PER", lead=lead, visibility=visibility, dice=[6])
    if visibility == "blind":
        gm.do("reveal", event=gm.log[0].id)
    assert read(alice) == ["ALPHA"]
    gm.do("undo", event=gm.log[0].id)
    assert read(alice) == []
    assert b"ALPHA" not in alice.get("export-json").getvalue()


def test_a_lead_shown_by_mistake_leaves_no_name_once_undone(gm, alice, lead):
    gm.do("undo", event=gm.log[0].id)
    assert "The computer" not in alice.get("table").text


class TestSearchingAlone:
    @pytest.fixture
    def applied(self, gm, bob, nora, lead):
        bob.do("check", basis="PER", lead=lead, visibility="private", dice=[4])
        roll = gm.log[0].id
        gm.do("reveal", event=roll, how="apply")
        return roll

    def test_a_private_check_informs_its_player_alone(self, gm, alice, bob, nora, lead):
        screens = [person.screen("case-file") for person in (alice, bob)]
        bob.do("check", basis="PER", lead=lead, visibility="private", dice=[4])
        gm.do("reveal", event=gm.log[0].id, how="apply")
        assert ["BRAVO" in screen.receive() for screen in screens] == [False, True]
        assert (read(alice), read(bob)) == ([], ["ALPHA", "BRAVO"])
        assert "Known only to Nora" in words(gm.get("case-file").text)
        assert b"ALPHA" not in alice.get("export-json").getvalue()

    def test_its_player_alone_finds_the_lead_by_those_words(self, alice, bob, lead, applied):
        pages = [person.get("case-file", q="bravo").text for person in (alice, bob)]
        assert [f'id="lead-{lead}"' in page for page in pages] == [False, True]

    @pytest.mark.parametrize("entry", ["roll", "discovery"])
    def test_a_later_reveal_tells_the_party_and_can_be_undone(self, gm, alice, bob, applied, entry):
        gm.do("reveal", event=applied if entry == "roll" else gm.log[0].id)
        assert "BRAVO" in alice.get("case-file").text
        gm.do("undo", event=gm.log[0].id)
        assert (read(alice), read(bob)) == ([], ["ALPHA", "BRAVO"])

    def test_a_private_check_revealed_outright_informs_the_party_once(
        self, gm, alice, bob, nora, lead
    ):
        bob.do("check", basis="PER", lead=lead, visibility="private", dice=[4])
        gm.do("reveal", event=gm.log[0].id)
        assert alice.get("table").text.count("BRAVO") == 1

    def test_the_party_can_still_find_what_one_of_them_knows(self, alice, leo, lead, applied):
        alice.do("check", basis="history", lead=lead, dice=[4])
        assert read(alice) == ["ALPHA"]

    def test_what_a_character_knows_goes_with_it_to_another_player(
        self, gm, alice, bob, nora, applied
    ):
        gm.do("hand-over", character=nora, seat=alice.seat)
        assert ["ALPHA" in one.get("case-file").text for one in (alice, bob)] == [True, False]

    @pytest.mark.parametrize("hidden", [False, True])
    def test_a_non_player_character_informs_nobody_but_the_gm(self, gm, alice, thug, lead, hidden):
        if hidden:
            gm.do("hide-character", character=thug)
        gm.do("check", character=thug, basis="PER", lead=lead, dice=[1])
        gm.do("reveal", event=next(one.id for one in gm.log if one.facts.is_roll))
        assert read(alice) == []
        assert "BRAVO" in told(gm, 3)


def test_the_gm_mends_a_destroyed_lead(gm, bob, nora, lead):
    bob.do("check", lead=lead, **FUMBLE)
    gm.do("edit-lead", lead=lead, label="The computer", **{"initial-destroyed": True})
    bob.do("check", basis="PER", lead=lead, dice=[6])
    assert read(bob) == ["ALPHA"]


def test_a_full_case_file_names_its_limit(gm, lead, monkeypatch):
    monkeypatch.setattr(editing, "MAX_LEADS", 1)
    with pytest.raises(Refusal, match="at most 1 leads"):
        file_lead(gm)


def test_what_the_gm_writes_stays_text(gm, alice):
    lead = file_lead(
        gm, "<u>a</u>", summary="<script>b</script>", margin_0="<img src=c>", shown=True
    )
    gm.do("give-detail", lead=lead, detail="margin_0")
    pages = alice.get("case-file").text + alice.get("table").text
    assert not any(markup in pages for markup in ("<u>a", "<script>b", "<img src=c"))


def test_outsiders_have_no_case_file(gm, outsider):
    assert outsider.client.get(gm.url("case-file")).status_code == 404


def test_the_check_s_form_names_a_lead_that_its_player_knows(gm, alice, leo, lead):
    assert "Looking into “The computer”" in alice.get("act", "check", lead=lead).text
    gm.do("hide-lead", lead=lead)
    assert "The computer" not in alice.get("act", "check", lead=lead).text
