import sys
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.forms import model_to_dict
from django.utils import timezone

from campaigns.locking import locked
from campaigns.models import Campaign, Seat
from campaigns.statements import Select, insert
from rules import fukai
from sessions.models import Event
from tests.factories import make_character
from tests.sessions.games.fukai.conftest import FIGHTER


@Select
def seats_named(name, campaign_id):
    seats = Seat.objects.filter(campaign_id=campaign_id, removed=False, name=name)
    return seats.select_related("campaign", "user")


@Select
def events_of(campaign_id):
    return Event.objects.filter(campaign_id=campaign_id)


def test_each_call_gets_the_rows_of_its_own_arguments(alice, bob, outsider):
    assert seats_named("Alice", alice.campaign.pk) == [alice.seat]
    assert seats_named("Bob", alice.campaign.pk) == [bob.seat]
    assert seats_named("Alice", outsider.campaign.pk) == []
    assert seats_named.first("x' OR 1=1 -- %s", alice.campaign.pk) is None


def test_each_call_reads_the_database_again(alice):
    assert seats_named("Alice", alice.campaign.pk)
    Seat.objects.update(removed=True)
    assert not seats_named("Alice", alice.campaign.pk)


def test_related_rows_come_in_the_same_query(campaign, django_assert_num_queries):
    campaign.seats.create(name="Nobody yet")
    with django_assert_num_queries(1):
        [seat] = seats_named("Nobody yet", campaign.pk)
        assert (seat.campaign.created, seat.user) == (campaign.created, None)


def test_a_row_is_written_and_read_as_the_orm_would(alice):
    facts = {"text": "Épée 100%", "faces": [1, None]}
    event = Event(campaign=alice.campaign, seat=alice.seat, facts=facts, typed=True, revision=7)
    insert(event)
    [stored] = Event.objects.filter(veiled__isnull=True)
    [selected] = events_of(alice.campaign.pk)
    assert model_to_dict(selected) == model_to_dict(stored) == model_to_dict(event)
    assert selected.typed is True


def test_an_insert_meets_the_constraints(alice):
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(Seat(campaign=alice.campaign, user=alice.user, name="Again"))


def test_a_deleted_campaign_cannot_be_locked(db):
    with pytest.raises(Campaign.DoesNotExist), locked(404):
        pass


def test_an_expired_session_signs_nobody_in_and_ends_its_stream(alice, gm):
    screen = alice.screen()
    screen.receive()
    Session.objects.filter(pk=alice.client.session.session_key).update(
        expire_date=timezone.now() - timedelta(seconds=1)
    )
    gm.do("open-session")
    assert screen.receive().startswith("event: reload")
    assert alice.get("table").status_code == 302


def whole(row):
    """Every column with its type, and the same for each related row that came along."""
    columns = {f.attname: getattr(row, f.attname) for f in row._meta.concrete_fields}
    related = {name: one and whole(one) for name, one in row._state.fields_cache.items()}
    return type(row), {name: (type(v), v) for name, v in columns.items()}, related


def test_every_compiled_query_of_the_site_answers_as_the_orm_does(gm, alice, monkeypatch):
    compiled, answered = Select.__call__, set()

    def both_ways(select, *arguments):
        rows = compiled(select, *arguments)
        assert list(map(whole, rows)) == list(map(whole, select.query(*arguments)))
        answered.update([select] if rows else [])
        return rows

    monkeypatch.setattr(Select, "__call__", both_ways)
    hero = make_character(alice.board.seat, "Tess", fukai.create(FIGHTER, "attack"))
    screen = alice.screen()
    screen.receive()
    for _ in range(2):
        alice.do("note", text="Twice", token="the same")
    alice.do("check", dice=[3, 4], first="AGI", second="DEX")
    screen.receive()
    alice.do("check", dice=[1, 1], first="AGI", second="DEX")
    screen.receive()
    gm.do("ask", characters=[hero], first="AGI", second="DEX", secret=True)
    alice.do("check", dice=[3, 4], first="AGI", second="DEX")
    gm.do("condition", character=hero, dice=[6, 3], visibility="hidden")
    gm.do("ask-condition")
    gm.do("npc", label="Garde")
    gm.do("character-page", character=hero, heading="Tess")
    gm.do("show-page", page=gm.campaign.pages.get(), readers=["everyone"])
    gm.campaign.characters.update(hidden=False)
    guard = gm.campaign.characters.get(seat=None)
    assert gm.get("sheet", guard.public_id).status_code == 200
    assert gm.get("table").status_code == alice.get("table").status_code == 200
    ours = [m for name, m in sys.modules.items() if name.startswith(("campaigns", "sessions"))]
    everywhere = {one for module in ours for one in vars(module).values() if type(one) is Select}
    assert everywhere
    untried = everywhere - answered
    assert not [select.query.__name__ for select in untried]
