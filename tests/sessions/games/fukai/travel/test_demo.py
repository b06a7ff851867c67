from sessions.games.fukai.travel import demo


def test_the_demonstration_travels_three_days_with_a_problem(road):
    demo.play(road.gm.board.seat, [road.alice.board.seat, road.bob.board.seat])
    assert (road.journey.day, road.journey.step) == (4, "dawn")
    html = road.page(road.alice)
    assert "Sandstorm" in html
    assert "Sand in the bread" in html
