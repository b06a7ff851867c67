"""What is read before the lock is taken, while play goes on."""

import pytest

from campaigns import membership
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.seats import merging
from sessions.frame.actions import performing
from sessions.frame.actions.undoing import Undo
from sessions.frame.journal.bookmark import Bookmark
from sessions.models import Change
from tests.factories import make_character

SHEET = fukai.create({"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}, "attack")


@pytest.fixture
def meanwhile(monkeypatch):
    """Have something happen once, just before the lock is taken in this way."""

    def arrange(module, name, happening):
        take = getattr(module, name)

        def late(*arguments, **options):
            monkeypatch.setattr(module, name, take)
            happening()
            return take(*arguments, **options)

        monkeypatch.setattr(module, name, late)

    return arrange


@pytest.fixture
def hero(alice):
    return make_character(alice.seat, "Asbel", SHEET)


def wound(gm, hero):
    gm.do("affect", characters=hero, what="harm", pv=1)
    return gm.campaign.events.latest("id")


def undo_as_shown(gm, event):
    gm.do("undo", event=event, also=Undo(gm.board, query={"event": event.public_id}).fingerprint())


def test_an_undo_sees_a_dependent_that_came_while_it_waited(gm, hero, meanwhile):
    first = wound(gm, hero)
    meanwhile(performing, "playing", lambda: wound(gm, hero))
    with pytest.raises(Refusal, match="A later entry"):
        undo_as_shown(gm, first)
    assert gm.sheet(hero).pv == SHEET.pv - 2


def test_an_undo_keeps_its_dependents_through_an_unrelated_roll(gm, hero, meanwhile):
    first, _second = wound(gm, hero), wound(gm, hero)
    meanwhile(performing, "playing", lambda: gm.do("dice", notation="d6"))
    undo_as_shown(gm, first)
    assert gm.sheet(hero).pv == SHEET.pv
    assert gm.campaign.events.filter(undone=True).count() == 2


def test_an_undo_forgets_a_dependent_that_was_undone_while_it_waited(gm, hero, meanwhile):
    first, second = wound(gm, hero), wound(gm, hero)
    meanwhile(performing, "playing", lambda: gm.do("undo", event=second))
    gm.do("undo", event=first)
    assert gm.sheet(hero).pv == SHEET.pv


def test_a_merger_rewrites_what_was_played_while_it_waited(gm, alice, bob, hero, meanwhile):
    meanwhile(membership, "acting", lambda: make_character(alice.seat, "Mito", SHEET))
    merging.merge_seats(gm=gm.board.seat, kept=bob.seat, gone=alice.seat, name="Bob")
    created = Change.objects.filter(path="", character__isnull=False)
    assert [change.sides["after"]["seat"] for change in created] == [bob.seat.public_id] * 2


def test_a_merger_spoils_a_reading(gm, alice, bob, hero):
    bookmark, events = Bookmark(gm.board.campaign), gm.campaign.events.all()
    assert not bookmark.narrow(events, []).exists()
    merging.merge_seats(gm=gm.board.seat, kept=bob.seat, gone=alice.seat, name="Bob")
    assert bookmark.narrow(events, []).count() == events.count() > 0
