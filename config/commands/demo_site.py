"""The sample site of `veillee demo`: a campaign for each game, played through the real actions."""

from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext

from campaigns.lifecycle import found_campaign
from campaigns.models import Campaign, Seat, User
from sessions.features.dates.demo import propose_evenings
from sessions.features.fireside.demo import gather_round
from sessions.frame.games import INSTALLED, Demo

PLAYERS = ("Camille", "Sacha", "Noa")
BETWEEN_EVENTS = timedelta(minutes=3)


def populate(language: str) -> list[Seat]:
    """The seats of the first game's campaign, the GM's first. The same accounts sit at every one.

    That campaign is founded last, since the newest heads the list and takes a sign-in link.
    """
    with translation.override(language):
        host = User.objects.create_superuser(gettext("Game master"))
        players = [User.objects.create_user(name) for name in PLAYERS]
        tables = [
            _play(game.key, game.demo, host, players, language)
            for game in reversed(INSTALLED.values())
            if game.demo
        ]
    return tables[-1]


def _play(game: str, story: Demo, host: User, users: list[User], language: str) -> list[Seat]:
    gm = found_campaign(user=host, name=str(story.name), game=game, language=language)
    players = [gm.campaign.seats.create(user=user, name=user.username) for user in users]
    story.play(gm, players)
    gather_round(gm, players)
    propose_evenings(gm, players)
    _spread_over_weeks(gm.campaign)
    return [gm, *players]


def _spread_over_weeks(campaign: Campaign) -> None:
    """The story was played in a second. Date it as weekly evenings, the last of which ends now."""
    events = list(campaign.events.order_by("-id"))
    clock, session = timezone.now(), events[0].session_id
    for event in events:
        if event.session_id and session and event.session_id != session:
            clock -= timedelta(weeks=1)
        session = event.session_id or session
        event.created = clock = clock - BETWEEN_EVENTS
    campaign.events.bulk_update(events, ["created"])
    for evening in campaign.game_sessions.all():
        times = [event.created for event in events if event.session_id == evening.pk]
        evening.started, evening.active = times[-1], times[0]
        evening.save()
