import random
from functools import cache
from types import SimpleNamespace

import factory
from django.contrib.auth.hashers import make_password

from campaigns.models import Campaign, Seat, User
from campaigns.tables import install_stock
from sessions.features.characters.roster import bring_in
from sessions.frame.journal.storage import playing

PASSWORD = "a long walk in the wind"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user {}".format)
    # Hashed once for all: a real server's hasher is slow on purpose.
    password = factory.Transformer(PASSWORD, transform=cache(make_password))


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Salt Road"
    game = "fukai"
    language = "en"

    @classmethod
    def _create(cls, model_class, *args, **kwargs):
        campaign = super()._create(model_class, *args, **kwargs)
        install_stock(campaign)
        return campaign


class SeatFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Seat

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Player {}".format)
    user = factory.SubFactory(UserFactory, username=factory.SelfAttribute("..name"))


def make_character(seat, name, sheet, *, npc=False, **columns):
    """A character of this seat's, or with `npc` one that this GM makes, through the journal."""
    with playing(seat) as play:
        return bring_in(play, name=name, sheet=sheet, seat=None if npc else seat, **columns)


def seeded_secrets(seed):
    source = random.Random(f"ids {seed}")
    return SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
