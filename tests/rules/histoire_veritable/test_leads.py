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
