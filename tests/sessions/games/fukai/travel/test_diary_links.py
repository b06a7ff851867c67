from tests.sessions.features.notebook.lore.conftest import write


def test_the_diary_links_to_the_pages_that_each_reader_knows(road):
    page = write(road.gm, title="Pejite", readers=[road.alice.seat.public_id])
    road.set_out()
    road.alice.do("write-diary", day=1, text="Off to [[Pejite|the city]].\n" + "dust " * 100)
    for route in (("journey",), ("diary", road.trip.id), ("table",)):
        hers, his = (person.get(*route).text for person in (road.alice, road.bob))
        assert f'page:{page}">the city</a>.<br>' in hers
        assert ("the city" in his, page in his, "Pejite" in his) == (True, False, False)
