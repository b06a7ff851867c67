"""The benchmarks' judges. The benchmarks themselves run with `make bench`."""

import math

import pytest

from tests.benchmarks.figures import Figure, at_most, percentile
from tests.benchmarks.load import faults_of


@pytest.mark.parametrize(
    ("stored", "heard", "faults"),
    [
        ([2, 1, 3], [2, 1, 3], {}),
        ([1, 2, 3], [1, 3], {"lost": 1}),
        ([1, 3], [1, 2, 3], {"lost": 1}),
        ([1, 2, 3], [1, 2, 2, 3], {"repeated": 1}),
        ([1, 2, 3, 3], [1, 2, 3], {"repeated": 1}),
        ([1, 2, 3], [1, 2, 3, 99], {"repeated": 1}),
        ([1, 2, 3], [1, 3, 2], {"out of order": 1}),
    ],
)
def test_a_screen_is_held_to_what_was_sent_and_stored(stored, heard, faults):
    found = faults_of({1, 2, 3}, stored, heard)
    assert {kind: count for kind, count in found.items() if count} == faults


def test_rolls_that_never_arrive_count_against_the_percentile():
    assert percentile([1] * 95 + [math.inf] * 5, 95) == 1
    assert percentile([1] * 94 + [math.inf] * 6, 95) == math.inf


def test_a_verdict_follows_the_median_of_the_runs():
    ratio = Figure([11, 13, 30]).over(Figure([10, 10, 10]))
    row = "| a roll | 1.3 × (1.1–3): why | at most 1.2 × | **missed** |"
    assert str(at_most("a roll", ratio, 1.2, "why")) == row
    assert at_most("a roll", ratio, 1.3, "why").met
