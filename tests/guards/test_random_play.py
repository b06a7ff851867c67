"""What holds after any sequence of actions, in every game."""

import warnings

import pytest
from django.db import transaction

from characters.sheets import sheet_kind
from sessions.features.archive.importing import import_campaign
from sessions.features.draws.last_draw import LastDraw
from sessions.frame.actions.undoing import Undo
from sessions.frame.journal.documents import document, split, with_side
from sessions.frame.journal.facts import KINDS
from sessions.models import Change
from tests.cast import everyone
from tests.factories import UserFactory
from tests.guards.crawling import crawl
from tests.guards.effort import THOROUGH
from tests.guards.walking import STAPLES, Walk
from tests.sessions.features.archive.files import exported, pack

STEPS = 200 if THOROUGH else 60
STEPS_AN_ACTION = 4
NEARLY_ALL = 0.9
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
    """Each character, piece and page that exists, as it is stored.

    The GM's card of the last draw only points at an entry, so no undo has to change it.
    """
    seats = {seat.pk: seat for seat in campaign.seats.all()}
    tables = campaign.characters, campaign.pieces.exclude(kind=LastDraw.kind), campaign.pages
    rows = [row for table in tables for row in table.filter(removed=False)]
    return {row.public_id: document(row, seats) for row in rows}


def replayed(events, start=(), but=()):
    """The same, from these events alone. Each change must start where the last one ended."""
    told = dict(start)
    changes = Change.objects.filter(event__in=events).exclude(target__in=but)
    for change in changes.order_by("event_id", "id"):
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


def never_created(campaign):
    """The documents that no event made, such as pages."""
    creations = Change.objects.filter(event__campaign=campaign, path="")
    created = set(creations.values_list("target", flat=True))
    return {key: one for key, one in documents(campaign).items() if key not in created}


def step(walk, barred=(), may_prepare=False):
    """The move, and the ids of what it prepared: changed with no event, so that no undo applies.

    Unless `may_prepare`, such a move is taken back as if it had been refused.
    """
    campaign = walk.group.campaign
    last, before = campaign.events.latest("id").pk, documents(campaign)
    with transaction.atomic():
        move = walk.step(barred)
        after = documents(campaign)
        changed = {key for key in before | after if before.get(key) != after.get(key)}
        assert move or not changed
        new_pages = {key for key in changed - before.keys() if "passages" in after[key]}
        prepared = changed if campaign.events.latest("id").pk == last else new_pages
        if prepared and not may_prepare:
            transaction.set_rollback(True)
            return None, set()
    return move, prepared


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
        gone = page.status_code == 404 and "This map is no longer available." in page.said
        assert gone or page.status_code in {200, 204, 302, 303, 409}, address
        if page.get("Content-Type", "").startswith("text/html"):
            assert "<odd" not in page.said, address
            assert "<script>x" not in page.said, address


@pytest.fixture
def walk(chance, demo, clock):
    walk = Walk(demo, chance, clock)
    yield walk
    print(*walk.story[-12:], f"Never done: {walk.never_done}", sep="\n")


def far_enough(walk):
    """A short walk ends on what it has done, so no seed is too unlucky for it."""
    if THOROUGH:
        return not walk.never_done or walk.tried.total() >= STEPS_AN_ACTION * len(walk.actions)
    assert walk.tried.total() < 20 * STEPS, "the walk is stuck"
    staples = STAPLES & walk.actions.keys()
    return len(walk.done) >= STEPS and staples <= walk.done.keys()


def check_breadth(walk):
    """The rarest moments may not come about. `test_reach.py` holds that their actions can."""
    if walk.never_done:
        warnings.warn(f"Never done in {walk.group.game}: {' '.join(walk.never_done)}", stacklevel=1)
    assert len(walk.done) >= NEARLY_ALL * len(walk.actions), walk.never_done


def test_any_play_keeps_sheets_in_range_pages_whole_and_everything_undoable(walk, demo):
    campaign = demo.campaign
    prepared = set(never_created(campaign))
    assert prepared.isdisjoint(character.public_id for character in demo.gm.board.party)
    while not far_enough(walk):
        move, more = step(walk, may_prepare=True)
        prepared |= more
        if move:
            check_sheets(demo)

    # With no undoing along the way, each earlier state must come back in turn.
    history, undoing = [], [name for name in walk.actions if "undo" in name]
    for _ in range(STEPS // 2):
        before = campaign.events.latest("id").pk, documents(campaign)
        if step(walk, barred=undoing)[0]:
            check_sheets(demo)
            history.append(before)
        else:
            assert documents(campaign) == before[1]
    assert walk.clock.ahead.days > 7

    check_pages(demo.gm)
    if THOROUGH:
        check_pages(demo.players[0])
    check_moving_house(demo)
    stored, told = documents(campaign), replayed(campaign.events.all(), but=prepared)
    assert stored == {key: stored[key] if key in prepared else told[key] for key in stored}

    for mark, state in reversed(history):
        undo_back_to(demo, mark)
        assert documents(campaign) == state
    if THOROUGH:
        undo_back_to(demo, 0)
        assert documents(campaign).keys() <= prepared
        check_breadth(walk)


def test_undoing_any_entry_leaves_the_board_as_if_what_went_had_never_happened(walk, demo, chance):
    campaign, start = demo.campaign, demo.campaign.events.latest("id").pk
    prepared = never_created(campaign)
    for _ in range(STEPS // 10):
        for _ in range(8):
            step(walk)
        while not (recent := list(standing(campaign).filter(id__gt=start))):
            step(walk)
        event = chance.choice(recent)
        form = Undo(demo.gm.board, query={"event": event.public_id})
        demo.gm.do("undo", event=event, also=form.fingerprint())
        check_sheets(demo)
        # What the journal never created starts from the demo's end, unless that was undone too.
        kept = campaign.events.filter(undone=False).exclude(kind="undo")
        told, stored = replayed(kept, but=prepared), documents(campaign)
        changes = Change.objects.filter(event__campaign=campaign)
        moot = changes.filter(event__undone=True, event__id__lte=start)
        moot = prepared.keys() & moot.values_list("target", flat=True)
        others = {*changes.values_list("target", flat=True)} - prepared.keys()
        told |= replayed(kept.filter(id__gt=start), prepared, but=others | moot)
        told |= {key: stored[key] for key in moot}
        assert stored == {key: one for key, one in told.items() if not one.get("removed")}


def test_each_demo_comes_back_the_same_from_its_archive(demo):
    check_moving_house(demo)
