"""A campaign with much to tell. It runs inside `Server.run`, as `seeding` does."""

from itertools import cycle
from unittest.mock import patch

from django.db import transaction

from campaigns.models import Campaign
from sessions.frame.actions.performing import form_data, perform
from sessions.models import Page
from sessions.models.fireside import Card
from tests import filling
from tests.benchmarks.load import CHECK
from tests.benchmarks.seeding import furnish_tables

EVENTS = 100
"""In each session. A fifth of them are narration, with a link."""
WORDS = "The wind drops, and far away the lamps of [[Place {}]] come out one by one. "


def live(sessions, pages):
    """Every session is the same evening, after which each player has filled in a card."""
    furnish_tables()
    campaign = Campaign.objects.get()
    gm, *players = campaign.seats.select_related("campaign").order_by("id")
    with transaction.atomic():
        for number, player in zip(range(campaign.events.count(), EVENTS), cycle(players)):
            if number % 5:
                perform(player, "check", form_data(**CHECK))
            else:
                perform(gm, "note", form_data(text=WORDS.format(number // 5)))
        with patch.multiple(filling, SESSION=EVENTS, PATTERN=EVENTS):
            filling.fill(campaign, campaign.events.count() + EVENTS * (sessions - 1))
        Card.objects.bulk_create(
            Card(session=session, seat=player, voice="What a night. " * 20, wish="A duel.")
            for session in campaign.game_sessions.all()
            for player in players
        )
        Page.objects.bulk_create(
            Page(campaign=campaign, title=f"Page {number}", text=WORDS.format(number % 20) * 8)
            for number in range(pages)
        )
