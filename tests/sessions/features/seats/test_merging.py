"""Two seats become one, and all that belonged to either follows."""

import pytest

from campaigns import membership
from campaigns.games import GAMES
from campaigns.models import Seat
from sessions.features.archive.importing import import_campaign
from tests.cast import Person
from tests.factories import SeatFactory, UserFactory
from tests.guards.groups import Group, begin_draft
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.history.playing import assert_rebuilds_the_same, check, note, recap


def merge(gm, *seats, **fields):
    query = "&".join(f"seat={seat.public_id}" for seat in seats)
    return gm.client.post(f"{gm.url('merge-seats')}?{query}", {"name": "Alice", **fields})


@pytest.fixture
def again(campaign, alice):
    """Alice, under a second account."""
    return Person(SeatFactory(campaign=campaign, name="Alice (2)"))


def keep_the_second(gm, alice, again):
    assert merge(gm, alice.seat, again.seat, account=again.seat.public_id).status_code == 302


def show(gm, *readers):
    if not gm.pages:
        gm.do("write-page", heading="A letter")
    gm.do("show-page", page=gm.pages[0].id, readers=[r.seat for r in readers])
    return gm.log[0].id


@pytest.mark.usefixtures("asbel")
def test_characters_private_entries_pages_stars_and_presence_follow(gm, alice, again, bob):
    roll, private = check(alice, 4, 5), check(alice, 2, 3, visibility="private")
    show(gm, alice)
    word = note(again, "It is me")
    for person, entry in ((alice, roll), (alice, word), (again, word)):
        person.post("star", entry)
    screen = again.screen()
    assert private not in screen.receive()

    keep_the_second(gm, alice, again)

    assert private in screen.receive()
    assert private not in [entry.id for entry in bob.log]
    assert [character.name for character in again.board.playable] == ["Asbel"]
    assert [page.title for page in again.pages] == ["A letter"]
    told = recap(again).context["recap"]
    assert [(m.admirers, m.starred) for m in told.starred] == [(["Alice"], True)] * 2
    assert told.evening.came == ["Alice"]
    assert alice.get("table").status_code == 404
    assert_rebuilds_the_same(gm.campaign)


def test_the_presence_of_a_player_with_no_phone_follows(gm, bob, asbel):
    waiting = membership.add_seat(gm=gm.seat, name="Robert")
    gm.do("hand-over", character=asbel, seat=waiting)
    check(gm, 4, 5, character=asbel)
    merge(gm, waiting, bob.seat, name="Rob")
    assert recap(gm).context["recap"].evening.came == ["Gaby", "Rob"]
    assert_rebuilds_the_same(gm.campaign)


def test_an_undo_after_the_merger_gives_back_to_the_merged_seat(gm, alice, again, bob, asbel):
    gm.do("hand-over", character=asbel, seat=bob.seat)
    handing = gm.log[0].id
    show(gm, alice, again)
    taking_back = show(gm, bob)
    keep_the_second(gm, alice, again)
    for event in (handing, taking_back):
        gm.do("undo", event=event)
    assert again.board.playable == [asbel]
    assert gm.pages[0].readers == (again.seat.public_id,)


def test_a_character_in_the_making_follows(gm, alice, again):
    draft = begin_draft(alice, alice.seat, "Teto")
    again.get("create-character")
    keep_the_second(gm, alice, again)
    assert again.seat.drafts.get().answers == draft.answers


@pytest.mark.usefixtures("asbel")
def test_a_former_members_seat_joins_her_new_one_without_its_role(gm, alice, again):
    membership.set_role(gm=gm.seat, seat=alice.seat, role="gm")
    membership.leave(seat=alice.seat)
    merge(gm, alice.seat, again.seat)
    assert (again.board.seat.name, again.board.is_gm) == ("Alice", False)
    assert [character.name for character in again.board.playable] == ["Asbel"]


def test_a_waiting_gms_seat_brings_its_role_after_a_warning(gm, alice):
    waiting = SeatFactory(campaign=gm.campaign, name="Maud", role="gm", user=None)
    seats = [waiting.public_id, alice.seat.public_id]
    assert "see every secret" in gm.get("merge-seats", seat=seats).text
    merge(gm, waiting, alice.seat)
    assert alice.board.is_gm


def test_a_refused_merger_changes_nothing(gm, alice, again, bob, asbel):
    membership.set_role(gm=gm.seat, seat=bob.seat, role="gm")
    before = exported(gm.seat)
    for pair, fields, cause in (
        ((alice, again), {"name": "bob"}, "already has this name"),
        ((gm, alice), {}, "lose your own seat"),
        ((bob, alice), {}, "Withdraw their role first"),
    ):
        page = merge(gm, *(one.seat for one in pair), account=pair[1].seat.public_id, **fields)
        assert cause in page.text
    assert exported(gm.seat) == before


def test_only_two_seats_of_this_campaign_merge(gm, alice, outsider):
    for pair in ((alice.seat, alice.seat), (alice.seat, outsider.seat), ()):
        assert merge(gm, *pair, account=alice.seat.public_id).status_code == 302
    assert Seat.objects.count() == 3


@pytest.mark.parametrize("game", GAMES)
def test_after_an_import_nothing_names_the_old_seat_any_more(db, game):
    played = Group(game).play_demo()
    gm = Person(import_campaign(user=UserFactory(), file=pack(exported(played.gm.seat))))
    old = gm.campaign.seats.get(name="Alice")
    characters = list(old.characters.all())
    new = SeatFactory(campaign=gm.campaign, name="Alice (2)")
    merge(gm, old, new)
    assert list(new.characters.all()) == characters != []
    files = exported(gm.seat)
    assert [name for name, data in files.items() if old.public_id.encode() in data] == []
    assert exported(import_campaign(user=UserFactory(), file=pack(files))) == files
