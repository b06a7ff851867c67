"""Tables to play at. It runs inside `Server.run`, on the site's own database."""

from dataclasses import replace
from fractions import Fraction
from itertools import cycle

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from campaigns.middleware import RENEWED
from campaigns.models import Campaign, User
from campaigns.tables import tables_of
from characters.models import Character
from rules import fukai
from rules.dice import Seeded
from sessions.features.notebook.saving import save_page
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.storage import playing
from sessions.frame.live.cursor import cursor_of
from sessions.games.fukai.travel.leg_fields import as_fields
from sessions.models import Event
from tests.benchmarks.load import CHECK, MARK
from tests.benchmarks.sites import SHORT
from tests.factories import CampaignFactory, make_character
from tests.filling import fill

DICE = {"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}
SHEET = fukai.create(DICE, "attack")
PLAYERS = ("Asbel", "Kushana", "Mito", "Teto", "Yupa")
CAST, PAGES = 8, 20


def seat_tables(count):
    """Campaigns of a GM and five signed-in players with a character each, in mid-session."""
    with transaction.atomic():
        return [_table() for _ in range(count)]


def _table():
    campaign = CampaignFactory()
    members = [_member(campaign, "Gaby", "gm")]
    members += [_member(campaign, name, "player") for name in PLAYERS]
    last = campaign.seats.select_related("campaign").last()
    perform(last, "check", form_data(**CHECK))
    campaign.refresh_from_db()
    cursor = cursor_of(campaign)
    return {"id": campaign.public_id, "key": campaign.pk, "cursor": cursor, "members": members}


def furnish_tables():
    """Give each party its talents, gear and an état, and each campaign a world and a journey."""
    for campaign in Campaign.objects.all():
        with transaction.atomic():
            _furnish(campaign)


def _furnish(campaign):
    tables = tables_of(campaign)
    party = campaign.characters.all()
    for character, kind in zip(party, cycle(fukai.CharacterType)):
        sheet = fukai.create_from(fukai.suggested_build(kind, tables), tables)
        status = {next(iter(tables.statuses)): fukai.Status()}
        character.sheet = replace(sheet, statuses=status, pv=40, max_pv=40)
        character.save()
    gm = campaign.seats.select_related("campaign").get(role="gm")
    with playing(gm) as play:
        for number in range(CAST):
            guard = Character(campaign=campaign, name=f"Guard {number}", hidden=number % 2)
            guard.sheet = fukai.non_player(6)
            guard.save()
        for number in range(PAGES):
            text = f"The road to [[Place {number + 1}]] is long. ||It is watched.|| " * 10
            save_page(play, title=f"Place {number}", text=text)
    route = as_fields([fukai.Leg("steppe", Fraction(5000))])
    perform(gm, "plan-journey", form_data(transport="mount", **route))


def _member(campaign, name, role):
    user = User(username=f"{name} {campaign.public_id}", may_create_campaigns=role == "gm")
    user.set_unusable_password()
    user.save()
    seat = campaign.seats.create(user=user, name=name, role=role)
    character = None if seat.is_gm else make_character(seat, name, SHEET).public_id
    return {"cookies": _cookies(user), "character": character}


def _cookies(user):
    """Those of a browser that has already opened a page today."""
    session = SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = "campaigns.signing_in.Accounts"
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session[RENEWED] = timezone.now().date().isoformat()
    session.create()
    return {
        settings.SESSION_COOKIE_NAME: session.session_key,
        settings.CSRF_COOKIE_NAME: get_random_string(32),
    }


def cursors():
    return {campaign.public_id: cursor_of(campaign) for campaign in Campaign.objects.all()}


def stored_marks():
    """The marks of the stored rolls, in the journal's order."""
    texts = Event.objects.order_by("id").values_list("facts__text", flat=True)
    return [int(found[1]) for text in texts if (found := MARK.search(str(text).encode()))]


def lengthen(total):
    """Bring the site's one campaign to `total` events: the same hundred real ones, repeated."""
    campaign, roller = Campaign.objects.get(), Seeded(1)
    players = cycle(campaign.seats.filter(role="player").select_related("campaign"))
    for number in range(campaign.events.count(), SHORT):
        data = form_data(**CHECK, purpose=f"To cross ford {number}")
        perform(next(players), "check", data, roller=roller)
    if total > SHORT:
        fill(campaign, total)
    assert campaign.events.count() == total


def lengths():
    return [campaign.events.count() for campaign in Campaign.objects.order_by("id")]


def route(name):
    return reverse(name, args=[Campaign.objects.earliest("id").public_id])
