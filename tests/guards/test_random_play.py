"""What holds after any sequence of actions, in every game."""

import pytest

from characters.sheets import sheet_kind
from sessions.features.archive.importing import import_campaign
from sessions.frame.actions.undoing import Undo
from sessions.frame.journal.documents import document, split, with_side
from sessions.frame.journal.facts import KINDS
from sessions.models import Change
from tests.cast import everyone
from tests.factories import UserFactory
from tests.guards.crawling import crawl
from tests.guards.effort import THOROUGH
from tests.guards.walking import Walk
from tests.sessions.features.archive.files import exported, pack

STEPS = 200 if THOROUGH else 60
ABSENT = object()
LADDER = {"weak", "average", "good", "excellent", "superhuman"}


def fukai_in_range(sheet):
    return (
        0 <= sheet.pv <= sheet.max_pv
        and 0 <= sheet.pe <= sheet.max_pe
        and set(sheet.attributes.values()) <= {4, 6, 8, 10, 12}
        and min(sheet.coins, sheet.fumble_points, sheet.levels_due) >= 0
        and all(0 <= item.resistance <= item.max_resistance for item in sheet.items.values())
    )


def histoire_veritable_in_range(sheet):
    scores = sheet.characteristics
    most = (scores["END"] + scores["VOL"] + 1) // 2
    return 0 <= sheet.pv <= most and all(1 <= score <= 6 for score in scores.values())


def reves_in_range(sheet):
    return {*sheet.ratings.values()} <= LADDER and sheet.health in {None, *LADDER}


IN_RANGE = {
    "fukai": fukai_in_range,
    "histoire_veritable": histoire_veritable_in_range,
    "reves": reves_in_range,
}


def documents(campaign):
    """Each character, piece and page that exists, as it is stored."""
    seats = {seat.pk: seat for seat in campaign.seats.all()}
    tables = campaign.characters, campaign.pieces, campaign.pages
    rows = [row for table in tables for row in table.filter(removed=False)]
    return {row.public_id: document(row, seats) for row in rows}


def replayed(events):
    """The same, from these events alone. Each change must start where the last one ended."""
    told = {}
    for change in Change.objects.filter(event__in=events).order_by("event_id", "id"):
        path = split(change.path)
        if not path:
            told[change.target] = change.sides["after"]
            continue
        value = told[change.target]
        for key in path:
            value = value.get(key, ABSENT)
        assert value == change.sides.get("before", ABSENT), change.path
        told[change.target] = with_side(told[change.target], path, change.sides, "after")
    return told


def check_sheets(group):
    board = group.gm.board
    for character in everyone(board):
        assert IN_RANGE[group.game](character.sheet), character.sheet
        sheet_kind(group.game).check(character.sheet, board.tables)


def standing(campaign):
    undoable = [name for name, kind in KINDS.items() if kind.undoable]
    return campaign.events.filter(undone=False, kind__in=undoable).order_by("id")


def undo_back_to(group, mark):
    while event := standing(group.campaign).filter(id__gt=mark).last():
        group.gm.do("undo", event=event)


def check_moving_house(group):
    files = exported(group.gm.seat)
    assert exported(import_campaign(user=UserFactory(), file=pack(files))) == files


def check_pages(person):
    for address, page in crawl(person, each=3 if THOROUGH else 1, forms=THOROUGH).items():
        assert page.status_code in {200, 204, 302, 303, 409}, address
        if page.get("Content-Type", "").startswith("text/html"):
            assert "<odd" not in page.said, address
            assert "<script>x" not in page.said, address


@pytest.fixture
def walk(chance, demo):
    walk = Walk(demo, chance)
    yield walk
    print(*walk.story[-12:], f"Never done: {set(walk.actions) - set(walk.done)}", sep="\n")


def test_any_play_keeps_sheets_in_range_pages_whole_and_everything_undoable(walk, demo):
    campaign = demo.campaign
    for _ in range(STEPS):
        if walk.step():
            check_sheets(demo)

    # With no undoing along the way, each earlier state must come back in turn.
    history, undoing = [], [name for name in walk.actions if "undo" in name]
    for _ in range(STEPS // 2):
        before = campaign.events.latest("id").pk, documents(campaign)
        if walk.step(barred=undoing):
            check_sheets(demo)
            history.append(before)
        else:
            assert documents(campaign) == before[1]
    assert len(walk.done) > len(walk.actions) / 2

    check_pages(demo.gm)
    if THOROUGH:
        check_pages(demo.players[0])
    check_moving_house(demo)
    stored, told = documents(campaign), replayed(campaign.events.all())
    assert stored == {key: told[key] for key in stored}

    for mark, state in reversed(history):
        undo_back_to(demo, mark)
        assert documents(campaign) == state
    if THOROUGH:
        undo_back_to(demo, 0)
        assert documents(campaign) == {}


def test_undoing_any_entry_leaves_the_board_as_if_what_went_had_never_happened(walk, demo, chance):
    campaign, start = demo.campaign, demo.campaign.events.latest("id").pk
    for _ in range(STEPS // 10):
        for _ in range(8):
            walk.step()
        event = chance.choice(list(standing(campaign).filter(id__gt=start)))
        form = Undo(demo.gm.board, query={"event": event.public_id})
        demo.gm.do("undo", event=event, also=form.fingerprint())
        check_sheets(demo)
        assert documents(campaign) == {
            key: told
            for key, told in replayed(
                campaign.events.filter(undone=False).exclude(kind="undo")
            ).items()
            if not told.get("removed")
        }


def test_each_demo_comes_back_the_same_from_its_archive(demo):
    check_moving_house(demo)
