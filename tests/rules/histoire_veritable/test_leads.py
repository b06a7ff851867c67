from dataclasses import replace

import pytest

from rules import histoire_veritable as hv
from rules.dice import Scripted
from tests.rules.refusals import refusal

LEAD = hv.Lead(
    {"z": hv.Detail(0, "name"), "a": hv.Detail(8, "confession"), "m": hv.Detail(3, "account")}
)


@pytest.mark.parametrize(
    ("modifier", "face", "known"),
    [
        (0, 6, ("name",)),
        (0, 4, ("name",)),
        (0, 3, ("name", "account")),
        (3, 2, ("name", "account")),
        (3, 1, ("name", "account", "confession")),
    ],
)
def test_a_success_gives_the_details_that_its_margin_reaches(modifier, face, known):
    lead, finding = hv.search(LEAD, 6, modifier, roller=Scripted([face]))
    assert hv.known_details(lead) == known
    assert not finding.traces


def test_a_second_search_tells_new_details_from_known_ones():
    _, finding = hv.search(hv.reveal_detail(LEAD, "z"), 6, roller=Scripted([1]))
    assert (finding.reached, finding.new) == (("z", "m"), ("m",))


def test_a_failure_gives_nothing_and_may_leave_traces():
    lead, finding = hv.search(LEAD, 0, roller=Scripted([6]))
    assert (hv.known_details(lead), finding.traces, lead.traces, lead.destroyed) == (
        (),
        True,
        True,
        False,
    )


def test_a_critical_failure_destroys_the_source_but_not_what_was_learnt():
    lead, finding = hv.search(hv.reveal_detail(LEAD, "z"), 0, -3, roller=Scripted([6]))
    assert (lead.destroyed, finding.destroyed, hv.known_details(lead)) == (True, True, ("name",))
    with refusal("lead_destroyed"):
        hv.search(lead, 6, roller=Scripted([1]))


def test_a_blind_search_finds_nothing_in_a_lead_destroyed_since():
    rolled = hv.roll_search(LEAD, 6, roller=Scripted([1]))
    ashes = replace(LEAD, destroyed=True)
    assert hv.land_search(ashes, rolled) == (ashes, hv.Finding(rolled))


def test_a_lone_search_informs_its_searcher_and_not_the_party():
    rolled = hv.check(6, roller=Scripted([1]))
    lead, _ = hv.land_search(hv.reveal_detail(LEAD, "z"), rolled, alone="Nora")
    assert hv.known_details(lead) == ("name",)
    assert [hv.private_details(lead, [name]) for name in ("Nora", "Léo")] == [("account",), ()]
    again = [hv.land_search(lead, rolled, alone=name)[1].new for name in ("Nora", "Léo", None)]
    assert again == [(), ("m",), ("m",)]


@pytest.mark.parametrize(
    ("texts", "known"),
    [
        ({"a": "known", "b": "secret"}, ("known",)),
        ({"a": "reworded", "b": "secret"}, ("reworded",)),
        ({"b": "secret", "c": "Known "}, ("Known ",)),
        ({"a": "secret", "b": "known"}, ("known",)),
        ({"a": "new", "b": "secret", "c": "known"}, ("known",)),
        ({"a": "known", "c": "known"}, ("known", "known")),
        ({"a": "secret"}, ()),
        ({"b": "secret", "c": "known, and more"}, ()),
    ],
)
def test_what_is_known_follows_its_text_to_another_margin(texts, known):
    details = {key: hv.Detail("abc".index(key), text) for key, text in texts.items()}
    for alone in (None, "Nora"):
        lead = hv.Lead({"a": hv.Detail(0, "known").learnt(alone), "b": hv.Detail(1, "secret")})
        lead = hv.rewrite_details(lead, details)
        told = hv.known_details(lead), hv.private_details(lead, ["Nora"])
        assert told == (((), known) if alone else (known, ()))


def test_a_veiled_lead_holds_what_the_party_knows_then_what_the_searchers_keep():
    details = {
        "kept": hv.Detail(1, "diary", known_by=("leo", "nora")),
        "hers": hv.Detail(2, "letter", known_by=("nora",)),
        "told": hv.Detail(5, "account", found=True, known_by=("nora",)),
        "deep": hv.Detail(8, "confession"),
    }
    veiled = hv.veil_lead(hv.Lead(details, traces=True, destroyed=True), ["leo"])
    assert [detail for _, detail in hv.ordered_details(veiled)] == [
        hv.Detail(0, "account", found=True),
        hv.Detail(0, "diary", known_by=("leo",)),
    ]
    assert (veiled.traces, veiled.destroyed) == (False, True)
    assert not veiled.details.keys() & details.keys()
