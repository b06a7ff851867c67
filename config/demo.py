"""The sample site of `veillee demo`: a campaign for each game, played through the real actions."""

from django.utils import translation
from django.utils.translation import gettext

from campaigns.founding import found_campaign
from campaigns.games import GAMES, game_module
from campaigns.models import Seat, User

PLAYERS = ("Camille", "Sacha", "Noa")


def populate(language: str) -> list[Seat]:
    """The first campaign's seats, the GM's first. The same accounts sit at every campaign."""
    with translation.override(language):
        host = User.objects.create_superuser(gettext("Game master"))
        players = [User.objects.create_user(name) for name in PLAYERS]
        tables = [_play(game, host, players, language) for game in GAMES]
    return tables[0]


def _play(game: str, host: User, users: list[User], language: str) -> list[Seat]:
    story = game_module("sessions", game, "demo")
    gm = found_campaign(user=host, name=str(story.NAME), game=game, language=language)
    players = [gm.campaign.seats.create(user=user, name=user.username) for user in users]
    story.play(gm, players)
    return [gm, *players]
