from fractions import Fraction

from rules.counters import bounded, chance_of_lasting, daily_move, days_it_lasts


def test_a_counter_stops_at_zero_and_a_clock_at_its_last_segment():
    assert [bounded(-1), bounded(30), bounded(7, 6)] == [0, 30, 6]


def test_seven_rations_feed_three_travellers_for_two_days():
    assert days_it_lasts(7, daily_move(-1, each=True, travellers=3)) == 2


def test_only_a_clock_ends_by_going_up():
    assert [days_it_lasts(2, 1, 6), days_it_lasts(2, 1), days_it_lasts(2, 0)] == [4, None, None]


def test_a_supply_lasts_if_the_party_arrives_within_its_days():
    arrival = Fraction(0), Fraction(1, 2), Fraction(1)
    assert [chance_of_lasting(days, arrival) for days in (0, 2, 9)] == [0, Fraction(1, 2), 1]
