import factory

from campaigns.models import Campaign, Seat, User

PASSWORD = "a long walk in the wind"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user {}".format)
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "The Salt Road"
    game = "fukai"
    language = "en"


class SeatFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Seat

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Player {}".format)
    user = factory.SubFactory(UserFactory, username=factory.SelfAttribute("..name"))
