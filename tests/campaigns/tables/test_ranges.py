"""A table of ranges never overlaps or leaves a gap, by any path."""

import pytest

from tests.campaigns.tables.pages import (
    act,
    confirm,
    errors,
    faults,
    in_play,
    listed,
    save,
    upload,
    words,
)


def ranges(gm):
    return [(row.low, row.high) for row in in_play(gm).qualities.values()]


@pytest.mark.parametrize(
    ("key", "changes", "field", "said"),
    [
        ("success", {"high": 4}, "high", "“Success” and “Fine success” would overlap"),
        ("success", {"low": 2}, "low", "gap would be left between “Narrow success” and “Success”"),
        ("success", {"high": 0}, "high", "would end before it starts"),
        ("dire_failure", {"low": -20}, "low", "its start must be empty"),
        ("brilliant_success", {"high": 20}, "high", "its end must be empty"),
    ],
)
def test_a_form_refuses_an_overlap_or_a_gap(gm, key, changes, field, said):
    assert said in errors(save(gm, "qualities", key, **changes))[field]


def test_a_boundary_moves_when_the_neighbours_may_follow(gm):
    save(gm, "qualities", "success", high=4, fit=True)
    save(gm, "qualities", name="Miracle", low=12, fit=True)
    assert ranges(gm)[4:] == [(1, 4), (5, 6), (7, 11), (12, None)]


def test_deleting_ranges_widens_their_neighbours(gm):
    rows = listed(gm, "qualities")
    confirm(gm, act(gm, "qualities", "delete", [rows[0], rows[5]]))
    assert ranges(gm) == [(None, -3), (-2, -1), (0, 0), (1, 6), (7, None)]


def test_restoring_one_range_cannot_make_it_overlap(gm):
    save(gm, "qualities", "success", high=2, fit=True)
    assert "would overlap" in words(act(gm, "qualities", "restore", listed(gm, "qualities")[4:5]))


@pytest.mark.parametrize("start", [-1, 1])
def test_an_import_names_both_rows_of_an_overlap_or_a_gap(gm, start):
    response = upload(gm, "qualities", f"name,from,to\nBad,,-1\nGood,{start},", replace=True)
    assert faults(response) == [(2, "To margin"), (3, "From margin")]


def test_an_import_can_replace_every_range(gm):
    confirm(gm, upload(gm, "qualities", "name,from,to\nGood,0,\nBad,,-1", replace=True))
    assert ranges(gm) == [(None, -1), (0, None)]
