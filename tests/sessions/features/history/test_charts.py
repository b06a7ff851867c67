from django.template.loader import render_to_string
from django.utils import translation

from sessions.features.history.charts import Axis, Chart, Series


def chart(*series, **options):
    return Chart("pv", "PV", Axis("Day", 0, 4), Axis("PV", 0, 8), series, **options)


def test_points_are_placed_as_shares_of_the_plot_with_high_values_on_top():
    (line,) = chart(Series("Asha", [(0, 8), (1, 2), (4, 0)])).lines
    assert line.path == "0.00,0.00 25.00,75.00 100.00,100.00"


def test_a_stepped_line_holds_its_value_until_the_next_point():
    (line,) = chart(Series("Asha", [(0, 8), (2, 4)]), stepped=True).lines
    assert line.path == "0.00,0.00 50.00,0.00 50.00,50.00"


def test_ticks_are_a_few_round_numbers():
    assert list(Axis("Day", 1, 23).marks()) == [5, 10, 15, 20]
    assert list(Axis("Day", 3, 3).marks()) == [3]


def test_the_table_leaves_a_gap_where_a_series_has_no_point():
    rows = chart(Series("Asha", [(0, 8), (2, 4)]), Series("Bren", [(2, 5)])).rows
    assert rows == [("0", ["8", ""]), ("2", ["4", "5"])]


def test_french_keeps_decimal_points_in_the_drawing_and_names_stay_text():
    with translation.override("fr"):
        html = render_to_string("sessions/chart.html", {"chart": chart(Series("<b>", [(1, 1)]))})
    assert 'cx="25.00%" cy="87.50%"' in html
    assert "<b>" not in html
