from sessions.features.archive.importing import import_campaign
from sessions.features.counters.state import Counter
from sessions.features.draws.finding import by_name
from tests.cast import Person
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.draws.drawing import draw, table
from tests.sessions.features.notebook.lore.conftest import undo, write


def test_draws_and_counters_travel_in_the_archive_and_can_still_be_undone(gm):
    page = write(gm, title="Deck", text="- A\n- B\n- C")
    gm.do("avoid-repeats", **table(gm, page), on=True)
    gm.do("landscape-tables", landscape="*", weather="Deck")
    gm.do("counter", label="Water", amount=5)
    gm.do("move-counter", counter=gm.board.one(Counter).id, by=-2)
    draw(gm, page, 1)
    files = exported(gm.seat)

    moved = Person(import_campaign(user=UserFactory(), file=pack(files)))
    assert exported(moved.seat) == files
    assert "last-draw-title" in moved.get("table").text
    page, (drawn, counted) = by_name(moved.board, "Deck").page.id, moved.log
    assert draw(moved, page, 1).facts.text == "B"
    undo(moved, drawn)
    undo(moved, counted)
    assert draw(moved, page, 1).facts.text == "A"
    assert moved.board.one(Counter).value == 5
