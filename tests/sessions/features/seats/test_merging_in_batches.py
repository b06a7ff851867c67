"""A merger looks whole from its first transaction, whatever happens between its batches."""

import pytest

from campaigns import invitations, lifecycle, membership
from campaigns.models import Campaign, Seat
from campaigns.pictures import fields as picture_fields
from config.storage import schema
from rules import fukai
from sessions.features.archive.importing import import_campaign
from sessions.features.seats import merging
from sessions.features.story.drafting import Drafter
from sessions.frame.actions import performing
from sessions.frame.journal import reseating
from sessions.models import Event, Receipt
from tests.cast import Person
from tests.factories import SeatFactory, UserFactory, make_character
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.history.playing import assert_rebuilds_the_same, check, note, recap
from tests.sessions.features.story.test_fight_endings import endings, fell, miss
from tests.sessions.features.test_roster import picture


class Killed(BaseException):
    pass


def kill():
    raise Killed


class Scene:
    """Alice has rolled, aloud and in private, and handed Asbel to Bob and got him back."""

    def __init__(self, gm, alice, bob, asbel, monkeypatch):
        self.gm, self.alice, self.monkeypatch = gm, alice, monkeypatch
        self.again = Person(SeatFactory(campaign=gm.campaign, name="Alice (2)"))
        self.roll = check(alice, 4, 5)
        self.private = check(alice, 2, 3, visibility="private")
        self.word = note(alice, "It is me")
        for person in (alice, self.again):
            person.post("star", self.word)
        gm.do("hand-over", character=asbel, seat=bob.seat)
        self.handing = gm.log[0].id

    def merge(self, gap, happening):
        """With something that happens just before the batch of this number."""
        gaps = iter(range(100))
        locked = reseating.locked

        def late(campaign_id):
            if next(gaps) == gap:
                happening()
            return locked(campaign_id)

        self.monkeypatch.setattr(reseating, "locked", late)
        gm = self.gm.board.seat
        merging.merge_seats(gm=gm, kept=self.again.seat, gone=self.alice.seat, name="Alice")

    def merge_until_killed(self, gap):
        with pytest.raises(Killed):
            self.merge(gap, kill)

    def assert_finished(self):
        assert not Seat.with_absorbed.filter(pk=self.alice.seat.pk).exists()
        assert not Seat.objects.exclude(predecessor=None).exists()
        files, old = exported(self.gm.seat), self.alice.seat.public_id.encode()
        assert [name for name, data in files.items() if old in data] == []
        assert_rebuilds_the_same(self.gm.campaign)


@pytest.fixture
def scene(gm, alice, bob, asbel, monkeypatch):
    monkeypatch.setattr(reseating, "MOVED_AT_ONCE", 1)
    monkeypatch.setattr(reseating, "REWRITTEN_AT_ONCE", 1)
    monkeypatch.setattr(reseating, "PAUSE_SECONDS", 0)
    return Scene(gm, alice, bob, asbel, monkeypatch)


# Two changes name her seat, she made four events and owns one, and her seat's row goes last.
at_each_stage = pytest.mark.parametrize("gap", [0, 1, 3, 6, 7])


@at_each_stage
def test_it_looks_done_before_its_batches_are(scene, gm, alice, bob, gap):
    screens = [person.screen() for person in (scene.again, bob)]
    assert [scene.private in screen.receive() for screen in screens] == [False, False]
    scene.merge_until_killed(gap)
    assert [scene.private in screen.receive() for screen in screens] == [True, False]
    assert scene.private in [entry.id for entry in scene.again.log]
    assert scene.private not in [entry.id for entry in bob.log]
    assert alice.get("table").status_code == 404
    assert [seat.name for seat in gm.campaign.seats.all()] == ["Gaby", "Bob", "Alice"]
    assert alice.seat.public_id not in gm.get("members").text
    told = recap(scene.again).context["recap"]
    assert told.evening.came == ["Gaby", "Alice"]
    assert [moment.admirers for moment in told.starred] == [["Alice"]]
    story = Drafter(gm.board, gm.campaign.game_sessions.get()).draft
    assert any(scene.word in sentence.beat.entries for sentence in story.sentences)
    own = reseating.events_made_by(scene.again.board.seat).values_list("public_id", flat=True)
    assert {scene.roll, scene.private, scene.word} <= set(own)
    assert not reseating.events_made_by(bob.seat).exists()


@at_each_stage
def test_the_next_start_finishes_it(scene, gap, monkeypatch):
    scene.merge_until_killed(gap)
    monkeypatch.setattr(schema.connection, "close", lambda: None)
    schema.bring_up_to_date()
    assert not Receipt.objects.filter(seat=scene.alice.seat.pk).exists()
    scene.assert_finished()


@at_each_stage
def test_a_roll_between_two_batches_does_not_wait(scene, bob, gap):
    def roll():
        check(bob, 4, 5)
        assert reseating.merger_under_way(bob.campaign.pk)

    scene.merge(gap, roll)
    assert recap(bob).context["recap"].evening.came == ["Gaby", "Bob", "Alice"]
    scene.assert_finished()


@at_each_stage
def test_undoing_between_two_batches(scene, gm, asbel, gap):
    def undo():
        for event in (scene.handing, scene.roll, scene.word):
            gm.do("undo", event=event)

    scene.merge(gap, undo)
    assert scene.again.board.playable == [asbel]
    assert recap(gm).context["recap"].evening.came == ["Gaby"]
    scene.assert_finished()


def test_an_undo_forgets_what_it_read_ahead_of_the_last_batches(scene, gm, asbel, monkeypatch):
    scene.merge_until_killed(0)
    playing = performing.playing

    def late(*arguments):
        reseating.finish_all_mergers()
        return playing(*arguments)

    monkeypatch.setattr(performing, "playing", late)
    gm.do("undo", event=scene.handing)
    assert scene.again.board.playable == [asbel]
    scene.assert_finished()


@at_each_stage
def test_an_export_between_two_batches_is_the_final_one(scene, gm, gap):
    taken = []
    scene.merge(gap, lambda: taken.append(exported(gm.seat)))
    assert taken == [exported(gm.seat)]
    assert exported(import_campaign(user=UserFactory(), file=pack(taken[0]))) == taken[0]
    scene.assert_finished()


@at_each_stage
def test_merging_again_between_two_batches(scene, gm, bob, gap):
    def merge():
        merging.merge_seats(gm=gm.board.seat, kept=bob.seat, gone=scene.again.seat, name="Bob")

    scene.merge(gap, merge)
    assert Event.objects.get(public_id=scene.roll).seat == bob.seat
    assert scene.private in [entry.id for entry in bob.log]
    assert [seat.name for seat in Seat.with_absorbed.all()] == ["Gaby", "Bob"]
    scene.assert_finished()


@at_each_stage
def test_deleting_the_campaign_between_two_batches(scene, gm, gap):
    scene.merge(gap, lambda: lifecycle.delete_campaign(gm=gm.seat, typed_name=gm.campaign.name))
    assert not Campaign.objects.exists()


def test_the_absorbed_seat_can_be_neither_claimed_nor_restored(scene, gm, alice):
    Seat.objects.filter(pk=alice.seat.pk).update(user=None)
    alice.seat.refresh_from_db()
    invitations.invite(gm=gm.seat, seat=alice.seat)
    scene.merge_until_killed(0)
    membership.restore_seat(gm=gm.seat, seat=alice.seat)
    assert not membership.waiting(gm.campaign).exists()
    assert not gm.campaign.invitations.exclude(seat=None).exists()


def test_an_upload_that_the_merger_overtakes_leaves_no_picture(scene, gm, alice, monkeypatch):
    reencode = picture_fields.reencode

    def slow(*arguments, **options):
        scene.merge_until_killed(0)
        return reencode(*arguments, **options)

    monkeypatch.setattr(picture_fields, "reencode", slow)
    response = alice.post("page-upload", upload=picture())
    assert [name for name in exported(gm.seat) if name.endswith(".webp")] == []
    assert response.status_code == 422


def test_a_lost_fight_stays_lost_though_its_player_has_since_handed_over(scene, gm, bob, asbel):
    gm.do("hand-over", character=asbel, seat=scene.alice.seat)
    gm.do("presence", present=[asbel])
    miss(gm, make_character(gm.board.seat, "Wolf", fukai.non_player(6), npc=True), asbel)
    fell(gm, asbel)
    gm.do("hand-over", character=asbel, seat=bob.seat)
    scene.merge_until_killed(0)
    assert endings(bob) == ["lost"]
