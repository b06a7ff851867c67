"""Any input gives tables that the rules can play with, or a message."""

import contextlib
from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from hypothesis import example, given, settings
from hypothesis import strategies as st

from campaigns.games import GAMES
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.tables import proposals, usage
from campaigns.tables.files.exporting import cells_of, to_csv, to_xlsx
from campaigns.tables.files.importing import read_file, read_pasted
from campaigns.tables.formula_escaping import escape_cell, unescape_cell
from campaigns.tables.spelling import new_key
from campaigns.tables.storage import names_in, stock_rows
from campaigns.tables.table import tables_for
from rules import fukai
from sessions.frame.games import INSTALLED

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
TABLES = [(game, name) for game in GAMES for name in tables_for(game)]
AWKWARD = [
    "",
    " ",
    "0",
    "-1",
    "1/0",
    "1e99",
    "9" * 5000,
    "٣",
    "²",
    "%",
    "+",
    ",",
    '"',
    "\t",
    "\n",
    "'",
    "=",
    "#",
    "x",
    "_x0041_",
    "VIG",
    "Law +9",
    "rain",
    "oui",
    "é",
]
PIECES = st.sampled_from(AWKWARD) | st.text(max_size=4) | st.integers(-9, 20).map(str)
CELLS = st.lists(PIECES, min_size=1, max_size=3).map("".join)


@pytest.fixture(autouse=True)
def nothing_in_use(monkeypatch):
    monkeypatch.setattr(usage, "guards", [])


def stock(game):
    campaign = Campaign(game=game, language="fr")
    book = {name: stock_rows(campaign, table) for name, table in tables_for(game).items()}
    return campaign, book, names_in(game, book)


def try_import(game, name, read, source, replace):
    """The rows that an import gives, if it is accepted."""
    (campaign, book, names), table = stock(game), tables_for(game)[name]
    with contextlib.suppress(Refusal):
        reading = read(table, source, names)
        proposal = proposals.importing(campaign, book, table, reading.entries, replace=replace)
        if not reading.problems and not proposal.problems:
            tables = INSTALLED[game].tables.playable(book | {name: proposal.rows})
            if game == "fukai":
                fukai.validate_tables(tables)
            return proposal.rows
    return None


@seeded
@given(
    st.sampled_from(TABLES),
    st.lists(st.tuples(st.integers(0, 999), CELLS), max_size=3),
    st.booleans(),
)
def test_a_table_with_any_cells_is_playable_or_refused(which, changes, replace):
    (game, name), (_, book, names) = which, stock(which[0])
    lines = [list(map(str, line)) for line in cells_of(tables_for(game)[name], book[name], names)]
    for place, cell in changes:
        line = lines[place % len(lines)]
        line[place // len(lines) % len(line)] = cell
    rows = try_import(game, name, read_pasted, "\n".join(map("\t".join, lines)), replace)
    assert changes or rows == book[name]


@seeded
@given(
    st.sampled_from(TABLES),
    st.sampled_from([to_csv, to_csv, to_xlsx]),
    st.integers(0, 9999),
    st.binary(max_size=4),
    st.integers(0, 4),
)
def test_a_damaged_file_is_playable_or_refused(which, write, place, noise, lost):
    (game, name), (_, book, names) = which, stock(which[0])
    data = write(tables_for(game)[name], book[name], names)
    place %= len(data)
    rows = try_import(game, name, read_file, data[:place] + noise + data[place + lost :], True)
    assert noise or lost or rows == book[name]


@seeded
@given(CELLS, CELLS, st.sampled_from([to_csv, to_csv, to_xlsx]))
@example("Total", "—", to_csv)
@example("14/07/1789", "| a | b |\n|---|---|", to_csv)
def test_any_text_that_a_form_accepts_imports_back_unchanged(name, text, write):
    (_, book, names), table = stock("fukai"), tables_for("fukai")["talents"]

    with contextlib.suppress(ValidationError):
        cells = {
            "name": table.column("name").read(name, names),
            "text": table.column("text").read(text, names),
        }
        rows = [book["talents"][0] | cells | {"key": new_key(cells["name"], ())}]
        assert try_import("fukai", "talents", read_file, write(table, rows, names), True) == rows


@seeded
@given(st.fractions(Fraction(1, 1000), 10, max_denominator=1000))
@example(Fraction(33, 100))
@example(Fraction(667, 1000))
def test_any_multiplier_survives_being_written_as_a_decimal(multiplier):
    (_, book, names), table = stock("fukai"), tables_for("fukai")["landscapes"]
    rows = [book["landscapes"][0] | {"multiplier": str(multiplier)}]
    assert (
        try_import("fukai", "landscapes", read_file, to_csv(table, rows, names), False)[0]
        == rows[0]
    )


@seeded
@given(st.text("'=+-@# \t\r\na", max_size=5))
def test_escaping_is_safe_and_reversible(text):
    assert not escape_cell(text).lstrip(" ").startswith(tuple("=+-@"))
    assert unescape_cell(escape_cell(text)) == text
